import { biases, popularity } from "@ctxrec/baselines";
import { describe, expect, test } from "vitest";
import { points, ratings, shop, trained } from "../../test/shop";
import { dataset, train } from "..";

const model = await trained();

describe("predict", () => {
  test("gives the estimate and its interval, within the training scale", () => {
    const context = { day: " sat ", Companion: "kids" };
    expect(model.predict({ user: "ana", item: "alien", context })).toEqual({
      estimate: 3.875,
      low: 3.375,
      high: 4.375,
      unknown: [],
    });
    expect(model.predict({ user: "cy", item: "big" })).toMatchObject({ estimate: 5, low: 1, high: 5 });
  });

  test("flags what had no ratings, even when it has attributes", () => {
    expect(model.predict({ user: "dee", item: "new", context: { companion: "kidz", day: null } }).unknown).toEqual([
      { dimension: "companion", value: "kidz", suggestion: "kids" },
      { dimension: "user", value: "dee" },
      { dimension: "item", value: "new" },
    ]);
  });

  test("where the model declines, biases answer, and nothing narrows the scale", async () => {
    const query = { user: "ana", item: "up", context: { day: "Sat" } };
    const expected = (await train(biases(), shop())).predict(query).estimate;
    const declining = await trained({ up: null });
    expect(declining.predict(query)).toEqual({ estimate: expected, low: 1, high: 5, source: "fallback", unknown: [] });
    expect(declining.predictTable([query, { item: "heat" }]).declined).toEqual(Uint8Array.of(1, 0));
  });

  test("in a list of queries, one asker's ratings reach no other's answer", async () => {
    const fitted = await train(biases(), shop());
    const queries = [{ item: "up", ratings: [{ item: "alien", rating: 1 }] }, { item: "up" }];
    expect(fitted.predict(queries)).toEqual(queries.map((query) => fitted.predict(query)));
  });

  test("in a log, popularity answers, and a query needs no contexts", async () => {
    const log = dataset(ratings.map(({ rating, ...event }) => event));
    const declining = await train(points({ changes: { ben: null } }), log);
    expect(declining.predict({ user: "ben", item: "alien" }).estimate).toBe(2 / 3);
    expect(declining.predict({ user: "cy", item: "big" }).estimate).toBe(7);
    expect(declining.recommend({ user: "ben" }).results.map(({ item }) => item)).toEqual(["up", "jaws", "big"]);
  });

  test("ids are kept apart, digit for digit", async () => {
    const users = [7, "007", "9007199254740993", "9007199254740992", "__proto__", "a,b"];
    const changes = { 7: 1, "007": 2, "9007199254740993": 3, "9007199254740992": 4 };
    const rows = users.map((user, k) => ({ user, item: `film ${k}`, rating: k }));
    const odd = await train(points({ changes }), dataset(rows));
    const asked = ["7", 7, "007", 9007199254740993n, "9007199254740992"];
    expect(asked.map((user) => odd.predict({ user }).estimate)).toEqual([1, 1, 2, 3, 4]);
    expect(odd.recommend({ user: "__proto__" }).results.map(({ item }) => item)).not.toContain("film 4");
    expect(odd.predict({ user: "constructor" }).unknown).toHaveLength(1);
  });

  test("a table gives what each of its rows gives", () => {
    const queries = ["ana", "dee", "zed", null].flatMap((user) =>
      ["up", "new", "gone"].flatMap((item) => ["Sat", "Mon", null].map((day) => ({ user, item, context: { day } }))),
    );
    const { estimate, low, high, unknownAt } = model.predictTable(queries);
    expect(
      queries.map((_, row) => ({ estimate: estimate[row], low: low[row], high: high[row], unknown: unknownAt(row) })),
    ).toEqual(queries.map((query) => model.predict(query)));
    expect(model.predictTable([]).estimate).toHaveLength(0);
    expect(model.predict(queries)).toEqual(queries.map((query) => model.predict(query)));
    expect(model.predict([])).toEqual([]);
  });
});

describe("explain", () => {
  test("gives the reasons in words, and they add up to the estimate after clamping", () => {
    const { estimate, reasons, text } = model.explain({ user: "ben", item: "big" });
    expect(text).toBe("-0.50: ben\n+7.00: big\n-1.50: kept within the rating scale");
    expect(reasons.reduce((sum, { effect }) => sum + effect, 0)).toBe(estimate);
  });

  test("explains the fallback when that answered", async () => {
    const { estimate, reasons, source } = (await trained({ up: null })).explain({ user: "ana", item: "up" });
    expect(source).toBe("fallback");
    expect(reasons.reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(estimate, 12);
  });
});

describe("similar", () => {
  test("without the model's help, is the cosine of who met what", () => {
    const half = expect.closeTo(Math.SQRT1_2, 12);
    expect(model.similar({ item: "alien" }).results).toEqual([
      { item: "up", label: "Up", score: half },
      { item: "heat", label: "Heat", score: half },
    ]);
    expect(model.similar({ item: "alien" }, { where: { genres: "Crime" } }).results).toMatchObject([{ item: "heat" }]);
    expect(model.similar({ user: "ana" }).results).toEqual([{ user: "ben", score: 0.5 }]);
  });

  test("flags an unknown id, and wants just one", () => {
    expect(model.similar({ item: "gone" })).toEqual({
      results: [],
      empty: expect.objectContaining({ cause: "unknown" }),
      unknown: [{ dimension: "item", value: "gone" }],
    });
    expect(() => model.similar({ user: "ana", item: "up" })).toThrow("either an item or a user");
  });
});

describe("train", () => {
  test("names what is wrong with its arguments", async () => {
    await expect(train(biases, shop())).rejects.toThrow("call the factory");
    await expect(train(biases(), ratings)).rejects.toThrow("dataset(rows)");
    await expect(train(biases(), dataset([{ user: 1, item: 2 }]))).rejects.toThrow('"biases" needs ratings');
    await expect(train(biases(), shop(), { seed: 0.5 })).rejects.toThrow("whole number");
  });

  test("reports progress, and stops when cancelled", async () => {
    const seen = [];
    await train(popularity(), shop(), { onProgress: (fraction) => seen.push(fraction) });
    expect([seen[0], seen.at(-1)]).toEqual([0, 1]);
    await expect(train(biases(), shop(), { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
  });

  test("one row is enough", async () => {
    const lone = await train(biases(), dataset([{ user: "a", item: "b", rating: 0 }]));
    expect(lone.predict({ user: "x", item: "y" }).estimate).toBe(0);
    expect(lone.recommend({ user: "a" }).results).toEqual([]);
  });
});
