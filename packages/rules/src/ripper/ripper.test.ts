import { dataset, load, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { selectRows } from "@ctxrec/data";
import { createRandom, likedLabels, likedThresholds, validationSplit } from "@ctxrec/stats";
import { cinema, cinemaRows, simulate } from "@ctxrec/testing";
import { describe, expect, test } from "vitest";
import plugin, { ripper } from "../index";

const rulesOf = (model, id = "rules") => model.describe().find((table) => table.id === id).rows;

/** Everyone rates 30 of 80 films: 5 where `loves` holds and 2 elsewhere, with one rating in twenty the other way. */
function world(loves) {
  const random = createRandom(1);
  const genres = ["Animation", "Drama", "Horror"];
  const items = Array.from({ length: 80 }, (_, k) => ({
    item: `film${k}`,
    title: `Title ${k}`,
    genres: `${genres[k % 3]}|${k % 2 ? "Long" : "Short"}`,
  }));
  const ratings = Array.from({ length: 120 }, (_, user) =>
    random
      .shuffle([...items.keys()])
      .slice(0, 30)
      .map((item) => {
        const companion = random.uniform() < 0.5 ? "kids" : "alone";
        const loved = loves({ user, item, genre: genres[item % 3], companion }) !== random.uniform() < 0.05;
        return { user: `person${user}`, item: `film${item}`, companion, rating: loved ? 5 : 2 };
      }),
  ).flat();
  const unrated = [
    { item: "cartoon", title: "New cartoon", genres: "Animation|Short" },
    { item: "slasher", title: "New slasher", genres: "Horror|Short" },
  ];
  return dataset(ratings, { items: [...items, ...unrated] });
}

describe("where people love animation with the kids", async () => {
  const model = await train(
    ripper(),
    world(({ genre, companion }) => genre === "Animation" && companion === "kids"),
  );
  const ask = (item, companion) => ({ user: "person3", item, context: { companion } });

  test("says so in a sentence, with its coverage and precision", () => {
    const [first, last] = rulesOf(model);
    expect(first.rule.replace("liked if ", "").split(" and ").sort()).toEqual([
      "companion is kids",
      "genres has Animation",
    ]);
    expect(Math.abs(first.coverage - 1 / 6)).toBeLessThan(0.04);
    expect(Math.abs(first.precision - 0.95)).toBeLessThan(0.05);
    expect(last.rule).toBe("otherwise not liked");
  });

  test("scores by the rule's precision, and explains by the rule that fired", () => {
    const [{ rule, precision }] = rulesOf(model);
    const { liked, estimate, text, reasons } = model.explain(ask("film0", "kids"));
    expect(liked).toBe(true);
    expect(estimate).toBeCloseTo(precision, 3);
    expect(text).toContain(rule);
    expect(reasons[0].conditions).toContainEqual({
      feature: "attribute",
      name: "companion",
      operator: "is",
      value: "kids",
    });
    expect(model.explain(ask("film0", "alone"))).toMatchObject({
      liked: false,
      text: expect.stringContaining("no rule holds"),
    });
  });

  test("judges an item that nobody has rated by its attributes", () => {
    expect(model.explain(ask("cartoon", "kids"))).toMatchObject({
      liked: true,
      text: expect.stringContaining("nobody has rated"),
    });
    expect(model.predict(ask("cartoon", "alone")).liked).toBe(false);
    expect(model.predict(ask("slasher", "kids")).liked).toBe(false);
  });

  test("answers alike from its file, and after an update that adds a hundred genres", async () => {
    const items = Array.from({ length: 100 }, (_, k) => ({ item: `extra${k}`, genres: `Genre ${k}|Short` }));
    const updated = model.update({ ratings: [{ user: "zoe", item: "extra0", rating: 5 }], items });
    const loaded = await load(await updated.save(), [plugin]);
    expect(loaded.describe()).toEqual(model.describe());
    expect(loaded.explain(ask("film0", "kids"))).toEqual(updated.explain(ask("film0", "kids")));
  });
});

describe.each(["collaborative", "content", "hybrid"])(
  "where two camps love different films, with %s features",
  async (features) => {
    const data = world(({ user, item }) => item % 8 === user % 2 || item === 7);
    const model = await train(ripper({ features, negativeTests: false }), data);

    test("an explanation names no other user, though its evidence may", () => {
      const reasons = data.space.dimensions[1].members.flatMap(
        (item) => model.explain({ user: "person0", item }).reasons,
      );
      expect(JSON.stringify(reasons.map(({ evidence: _, ...shown }) => shown))).not.toMatch(/person\d/);
      expect(
        reasons.some(({ text, evidence }) => text.includes("a certain user") && /user person\d/.test(evidence[0].rule)),
      ).toBe(true);
    });

    test("rules name items by their titles", () => {
      const text = rulesOf(model)
        .map(({ rule }) => rule)
        .join();
      expect(text).toMatch(features === "hybrid" ? /the user liked/ : /the user liked Title \d/);
      expect(text).not.toContain("film");
    });
  },
);

test("hybrid features tell a genre's admirers apart", async () => {
  const model = await train(
    ripper({ features: "hybrid" }),
    world(({ user, genre }) => genre === (user % 4 === 0 ? "Animation" : "Drama")),
  );
  expect(
    rulesOf(model)
      .map(({ rule }) => rule)
      .join(),
  ).toMatch(/the user liked (many|hardly any) Animation items/);
});

describe("on held-out ratings of the simulated cinema", () => {
  const all = cinema();
  const split = validationSplit(all, { seed: 7, share: 0.25 });
  const [training, held] = [split.training, split.validation].map((rows) => selectRows(all, rows));
  const truth = likedLabels(likedThresholds(all), held, held.ratings);
  const count = (flags) => flags.reduce((sum, flag) => sum + flag, 0);
  async function measure(options) {
    const said = (await ripper(options).fit(training, createRun())).liked(held);
    const hits = count(said.map((flag, row) => flag & truth[row]));
    return { precision: hits / count(said), recall: hits / count(truth) };
  }

  test("the recall floor holds, and a lower one buys precision", async () => {
    const [strict, loose] = [await measure({}), await measure({ minRecall: 0.75 })];
    expect(strict.recall).toBeGreaterThan(0.27);
    expect(loose.recall).toBeGreaterThan(0.69);
    expect(strict.precision).toBeGreaterThan(loose.precision + 0.05);
    expect(loose.precision).toBeGreaterThan(1.5 * (count(truth) / held.size));
  });

  test("a sample of the examples still gives good rules", async () => {
    expect((await measure({ maxExamples: 1500 })).precision).toBeGreaterThan(2 * (count(truth) / held.size));
  });
});

test("learns no rules from ratings that are pure noise", async () => {
  const random = createRandom(1);
  const shape = simulate({ rows: 6000, users: 60, items: 200 });
  const model = await train(ripper(), { ...shape, ratings: shape.ratings.map(random.uniform) });
  expect(rulesOf(model).map(({ rule }) => rule)).toEqual(["otherwise not liked"]);
});

test("where all ratings are equal, everything is liked", async () => {
  const shape = simulate({ rows: 300, users: 20, items: 30 });
  const model = await train(ripper(), { ...shape, ratings: shape.ratings.map(() => 4) });
  expect(model.predict({ user: "user1", item: "item1" }).liked).toBe(true);
});

test("where pairs repeat, rules for known pairs use the user's own earlier ratings", async () => {
  const random = createRandom(1);
  const pairs = Array.from({ length: 800 }, (_, k) => ({
    user: k % 40,
    item: Math.floor(k / 40),
    rating: random.uniform() < 0.25 ? 5 : 2,
  }));
  const rows = pairs.flatMap((pair) => ["Mon", "Tue", "Wed"].map((day) => ({ ...pair, day })));
  const model = await train(ripper(), dataset(rows));
  const { liked } = model.predictTable(pairs.map(({ user, item }) => ({ user, item })));
  expect([...liked]).toEqual(pairs.map(({ rating }) => Number(rating === 5)));
  expect(rulesOf(model, "known-pair-rules")[0].rule).toContain("this item");
  expect(rulesOf(model).map(({ rule }) => rule)).toEqual(["otherwise not liked"]);
});

test("a question with one of three contexts still gets the films that suit it", async () => {
  const { ratings, users, items } = cinemaRows();
  const model = await train(ripper(), dataset(ratings, { users, items }));
  const family = new Set(items.filter(({ genres }) => genres.includes("Family")).map(({ item }) => item));
  const withKids = (user) => model.recommend({ user, context: { companion: "kids" } }, { liked: true }).results;
  expect(users.filter(({ user }) => withKids(user).length === 0)).toEqual([]);
  const sets = users.slice(0, 20).flatMap(({ user }) => withKids(user));
  expect(sets.length).toBeGreaterThan(60);
  expect(sets.filter(({ item }) => family.has(item)).length / sets.length).toBeGreaterThan(
    3 * (family.size / items.length),
  );
});

test("still answers once every user is forgotten", async () => {
  const data = simulate({ rows: 300, users: 5, items: 80 });
  const model = (await train(ripper(), data)).update({ forget: data.space.dimensions[0].members });
  expect(model.predict({ user: "user1", item: "item1" }).estimate).toBeGreaterThanOrEqual(0);
});

describe.each(["contextual", "hybrid"])("after a small update, with %s features", async (features) => {
  const data = world(({ user, genre }) => genre === (user % 2 ? "Animation" : "Drama"));
  const model = await train(ripper({ features, minRecall: 0.8 }), data);
  const films = Array.from({ length: 60 }, (_, k) => `film${k}`);
  const fanOf = (genre, user) =>
    films.slice(0, 24).map((item, k) => ({ user, item, companion: "kids", rating: k % 3 === genre ? 5 : 2 }));
  const likedGenres = (of, user) =>
    new Set(
      films.flatMap((item, k) =>
        k >= 24 && of.predict({ user, item, context: { companion: "kids" } }).liked ? k % 3 : [],
      ),
    );

  test("a new user is judged by their own ratings, in the file too", async () => {
    const updated = model.update({ ratings: [...fanOf(0, "zoe"), ...fanOf(1, "yan")] });
    const loaded = await load(await updated.save(), [plugin]);
    for (const each of [updated, loaded])
      expect(["zoe", "yan"].map((user) => [...likedGenres(each, user)])).toEqual([[0], [1]]);
  });

  test("an item's first rating takes it from the rules for new items", () => {
    const updated = model.update({ ratings: [{ user: "person1", item: "cartoon", rating: 5 }] });
    const texts = [model, updated].map((each) => each.explain({ user: "person3", item: "cartoon" }).text);
    expect(texts.map((text) => text.includes("nobody has rated"))).toEqual([true, false]);
  });
});

test("a new title does not change the word that a rule tests for", async () => {
  const items = Array.from({ length: 80 }, (_, k) => ({
    item: k,
    title: `${k % 4 === 1 ? "Dragon" : "Plain"} tale ${k}`,
  }));
  const ratings = items.flatMap(({ item }) =>
    [0, 1, 2, 3, 4, 5].map((user) => ({ user, item, rating: item % 4 === 1 ? 5 : 2 })),
  );
  const model = await train(ripper({ features: "content", negativeTests: false }), dataset(ratings, { items }));
  const updated = model.update({ items: [{ item: 0, title: "Some other words" }] });
  expect(rulesOf(updated, "new-item-rules")[0].rule).toBe('liked if title has the word "dragon"');
});

test("a context left out is averaged over its values as often as they occur", async () => {
  const rows = Array.from({ length: 2000 }, (_, k) => ({ user: k % 21, item: k % 101, late: k % 5 === 0 }));
  const data = dataset(
    rows.map(({ late, ...row }) => ({ ...row, delivery: late ? "late" : "on time", rating: late ? 1 : 5 })),
  );
  const model = await train(ripper(), data);
  const at = (delivery) => model.predict({ user: 1, item: 2, context: { delivery } });
  expect(at("on time").estimate - at("late").estimate).toBeGreaterThan(0.9);
  expect(at(undefined)).toMatchObject({
    liked: true,
    estimate: expect.closeTo(0.2 * at("late").estimate + 0.8 * at("on time").estimate, 3),
  });
});
