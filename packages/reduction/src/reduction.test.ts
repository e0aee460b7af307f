import { biases, mean, mf, popularity } from "@ctxrec/baselines";
import { dataset, defineEstimator, load, perCell, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { createRandom } from "@ctxrec/stats";
import { cinema, simulate } from "@ctxrec/testing";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { reduction } from "./index";
import { discoveries } from "./winners";

const range = (count) => [...Array(count).keys()];
const segmentsOf = (recommender) => recommender.describe().find(({ id }) => id === "segments").rows;
const namesOf = (recommender) => segmentsOf(recommender).map(({ segment }) => segment);
const custom = (fit) =>
  defineEstimator({ id: "custom", description: "", options: z.strictObject({}), create: () => ({ fit }) })();

describe("by hand", () => {
  const rows = ["a x Sat home 5", "a x Sat out 3", "b x Sat home 1", "b y Sun home 5", "a y Mon out 1", "c y Mon out 2"]
    .map((row) => row.split(" "))
    .map(([user, item, day, place, rating]) => ({ user, item, day, place, rating: Number(rating) }));
  const days = ["Sat", "Sun", "Mon", "Tue"].map((day) => ({ day, kind: day[0] === "S" ? "weekend" : "workday" }));
  const data = dataset(rows, { attributes: { day: days } });
  const ask = async (options, context) => {
    const recommender = await train(reduction({ base: mean(), ...options }), data);
    const { estimate, source } = recommender.predict({ user: "c", item: "x", context });
    expect(recommender.predictTable([{ user: "c", item: "x", ...context }]).source).toEqual([source]);
    return [expect.closeTo(estimate), source];
  };

  test("equation 3 selects the context and averages the ratings that fall into one cell", async () => {
    expect([(4 + 1) / 2, "day is Sat"]).toEqual(await ask({ segments: "exact" }, { day: "Sat" }));
    expect([(5 + 1) / 2, "day is Sat and place is home"]).toEqual(
      await ask({ segments: "exact" }, { day: "Sat", place: "home" }),
    );
  });

  test("an exact context without ratings falls back on everything", async () => {
    expect([(4 + 1 + 5 + 1 + 2) / 5, "all ratings"]).toEqual(
      await ask({ segments: "exact" }, { day: "Sun", place: "out" }),
    );
  });

  test("a thin or unseen value rolls up its hierarchy", async () => {
    const options = { segments: "generalised", minRatings: 2 };
    expect([2.5, "day is Sat"]).toEqual(await ask(options, { day: "Sat" }));
    expect([(4 + 1 + 5) / 3, "day.kind is weekend"]).toEqual(await ask(options, { day: "Sun" }));
    expect([1.5, "day.kind is workday"]).toEqual(await ask(options, { day: "Tue" }));
  });

  test("any two dimensions can be kept", async () => {
    const fitted = [];
    const spy = custom((data) => {
      fitted.push(data);
      return { score: perCell(([item, place]) => 1 + item + 2 * place) };
    });
    const recommender = await train(reduction({ base: spy, keep: ["place", "item"] }), data);
    const seen = fitted.at(-1);
    expect(seen.space.dimensions.map(({ name }) => name)).toEqual(["item", "place"]);
    expect([...seen.ratings]).toEqual([3, 3, 5, 1.5]);
    expect(recommender.predict({ item: "y", context: { place: "out" } }).estimate).toBe(4);
  });

  test("where a segment's model declines, the whole cube's answers and is named", async () => {
    const shy = custom(({ size }) => ({ score: perCell(() => (size < 5 ? Number.NaN : 2)) }));
    expect([2, "all ratings"]).toEqual(await ask({ base: shy, segments: "exact" }, { day: "Sat" }));
  });

  test("an update reaches only the segments that hold it, and survives saving", async () => {
    const recommender = await train(reduction({ base: mean(), segments: "exact" }), data);
    const updated = recommender.update({ ratings: [{ user: "d", item: "z", day: "Sun", place: "home", rating: 2 }] });
    const loaded = await load(await updated.save(), [reduction, mean]);
    const estimates = ["Sun", "Sat"].map((day) => loaded.predict({ user: "a", item: "x", context: { day } }).estimate);
    expect(estimates).toEqual([3.5, 2.5]);
  });

  test.each([[["user", "item"]], [["item", "place"]]])(
    "on %j, an update moves the cells' averages as a refit does",
    async (keep) => {
      const estimator = reduction({ base: mean(), segments: "exact", by: ["day"], keep });
      const added = [
        { ...rows[0], rating: 1 },
        { ...rows[0], day: "Mon", rating: 4 },
        { ...rows[2], place: "out", rating: 5 },
      ];
      const first = await load(await (await train(estimator, data)).update({ ratings: added }).save(), [
        reduction,
        mean,
      ]);
      const refitted = await train(estimator, dataset([...rows, ...added].filter(({ user }) => user !== "c")));
      for (const context of [{}, { day: "Sat" }, { day: "Mon" }])
        expect(first.update({ forget: ["c"] }).predict({ item: "x", context }).estimate).toBeCloseTo(
          refitted.predict({ item: "x", context }).estimate,
          6,
        );
    },
  );

  test("a segment follows new attributes, and goes with a value that only a forgotten user had", async () => {
    const users = [..."abc"].map((user) => ({ user, town: user === "c" ? "Nowhere" : "Leeds" }));
    const estimator = reduction({ base: mean(), segments: "generalised", by: ["town"], minRatings: 1 });
    const recommender = await train(estimator, dataset(rows, { users }));
    const moved = recommender.update({ users: [{ user: "a", town: "Nowhere" }] });
    expect(moved.predict({ user: "a", item: "x" }).source).toBe("user.town is Nowhere");
    expect(namesOf(recommender.update({ forget: ["c"] }))).toEqual(["user.town is Leeds", "all ratings"]);
  });

  test.each([
    [{ keep: ["user", "plaec"] }, 'Did you mean "place"'],
    [{ keep: ["user", "user"] }, "two different dimensions"],
    [{ by: ["day.knid"] }, 'Did you mean "day.kind"'],
    [{ segments: "exact", rivals: [biases()] }, "only discovered segments"],
    [{ rivals: [popularity()] }, "only ranks"],
  ])("%j is refused", async (options, message) => {
    await expect(ask(options, {})).rejects.toThrow(message);
  });
});

describe("discovery", () => {
  /** 3,000 ratings, with an effect planted by a function of the row. */
  function planted(effect) {
    const { normal, below } = createRandom(3);
    const rows = range(3000).map((k) => {
      const row = { user: k % 100, item: Math.floor(k / 100), day: "abc"[below(3)], mood: "xyz"[below(3)] };
      return { ...row, rating: 3 + effect(row) + 0.5 * normal() };
    });
    return dataset(rows, { users: range(100).map((user) => ({ user, age: user < 30 ? "young" : "old" })) });
  }
  const flip = (item) => (item % 2 ? 0.6 : -0.6);

  test("finds a planted segment, and none inside it", async () => {
    const data = planted(({ item, day }) => (day === "a" ? flip(item) : 0));
    const [first, ...rest] = segmentsOf(await train(reduction({ base: biases() }), data));
    expect(first).toMatchObject({
      segment: "day is a",
      size: data.ratings.filter((_, row) => data.space.dimensions[2].members[data.codes[2][row]] === "a").length,
    });
    // The whole model misses two thirds of the effect there: an RMSE of √(0.5² + 0.4²), against 0.5.
    expect(first.gain).toBeCloseTo(1 - 0.5 / Math.hypot(0.5, 0.4), 1);
    expect(rest.filter(({ segment }) => segment.includes("day is a"))).toEqual([]);
  });

  test("finds a conjunction, and tries it before the segments that hold it", async () => {
    const data = planted(({ item, day, mood }) => (day === "a" && mood === "x" ? 2 * flip(item) : 0));
    const recommender = await train(reduction({ base: biases() }), data);
    const { estimate, source } = recommender.explain({ user: 1, item: 1, context: { day: "a", mood: "x" } });
    expect(source).toBe("day is a and mood is x");
    expect(estimate).toBeCloseTo(4.2, 0);
  });

  test("finds segments of users", async () => {
    const data = planted(({ user, item }) => (user < 30 ? flip(item) : 0));
    expect(namesOf(await train(reduction({ base: biases(), attributes: true }), data))).toContain("user.age is young");
  });

  test("chooses an estimator for each segment", async () => {
    const data = planted(({ item, day }) => ({ a: flip(item), b: 1, c: -1 })[day]);
    const rows = segmentsOf(await train(reduction({ base: mean(), rivals: [biases()], by: ["day"] }), data));
    expect(rows.find(({ segment }) => segment === "day is a").estimator).toBe("biases");
    expect(rows.map(({ estimator }) => estimator).slice(0, -1)).toContain("mean");
  });

  test.each([1, 2, 3])("finds nothing in noise (seed %i)", async (seed) => {
    const noise = simulate({ rows: 2000, signal: 0, seed });
    expect(namesOf(await train(reduction({ base: biases() }), noise))).toEqual(["all ratings"]);
  });

  test("a gain that three heavy users alone show is no discovery", async () => {
    const { normal, below } = createRandom(3);
    const rows = range(60).flatMap((user) =>
      range(user < 3 ? 900 : 10).map((item) => ({ user, item, day: "ab"[below(2)] })),
    );
    const data = dataset(
      rows.map((row) => ({ ...row, rating: 3 + (row.user < 3 && row.day === "a" ? 1 : 0) + 0.5 * normal() })),
    );
    const names = namesOf(await train(reduction({ base: biases(), falseDiscoveryRate: 0.01 }), data));
    expect(names).toEqual(["all ratings"]);
  });

  test("without a winner it is its base", async () => {
    const data = simulate({ rows: 600, signal: 0, repeats: 0.5 });
    const [base, reduced] = [await mf().fit(data, createRun()), await reduction({ base: mf() }).fit(data, createRun())];
    expect(reduced.score(data)).toEqual(base.score(data));
  });

  test("finds the cinema's kids, and its genres when asked", async () => {
    const data = cinema({ users: 80 });
    const names = namesOf(await train(reduction({ base: biases(), by: ["companion", "genres"] }), data));
    expect(names).toContain("companion is kids");
    expect(names.some((name) => name.includes("item.genres is"))).toBe(true);
  });

  test("judges an estimator that only ranks by its order of the items", async () => {
    const log = simulate({ rows: 3000, users: 1000, items: 30, skew: 0, implicit: true });
    const names = namesOf(await train(reduction({ base: popularity() }), log));
    expect(names).toEqual(expect.arrayContaining(range(4).map((value) => `context0 is value${value}`)));
  });

  test.each(["discovered", "generalised", "exact"])("a dozen contexts keep %s segments bounded", async (segments) => {
    let rows = 0;
    const counting = custom(({ size }) => {
      rows += size;
      return { score: perCell(() => 3) };
    });
    await train(
      reduction({ base: counting, segments }),
      simulate({ rows: 3000, contexts: Array(12).fill(5), repeats: 0 }),
    );
    expect(rows / 3000).toBeLessThan(60);
  });
});

test("Benjamini and Hochberg's step-up keeps a p that a later one vouches for", () => {
  // The limits are 0.01, 0.02, 0.03, 0.04 and 0.05.
  const tests = [0.029, 0.5, 0.001, 0.025, 0.045].map((p) => ({ p }));
  expect(discoveries(tests, 0.05).map(({ p }) => p)).toEqual([0.001, 0.025, 0.029]);
});
