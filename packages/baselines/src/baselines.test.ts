import { dataset, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { selectCells } from "@ctxrec/data";
import { project } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import { simulate } from "@ctxrec/testing";
import { describe, expect, test } from "vitest";
import { biases, mean, mf, popularity, regression } from "./index";

const range = (count) => [...Array(count).keys()];

// Two camps of users, each of which likes the items of its own parity. Biases can see none of it.
const truth = (user, item) => (user % 2 === item % 2 ? 4 : 2);
const random = createRandom(1);
const cells = range(60).flatMap((user) => range(50).map((item) => ({ user, item, held: random.uniform() < 0.4 })));
const rows = cells.flatMap(({ held, user, item }) =>
  held ? [] : [{ user, item, rating: truth(user, item) + 0.3 * random.normal() }],
);
const camps = dataset(rows);
const unseen = cells.flatMap(({ held, user, item }) => (held ? [{ user, item }] : []));

function errorOf(recommender) {
  const { estimate } = recommender.predictTable(unseen);
  return Math.sqrt(
    unseen.reduce((sum, { user, item }, k) => sum + (estimate[k] - truth(user, item)) ** 2, 0) / unseen.length,
  );
}

const few = dataset([
  { user: "a", item: "x", rating: 1 },
  { user: "b", item: "x", rating: 2 },
  { user: "b", item: "y", rating: 6 },
]);

test("the mean takes in new ratings exactly", async () => {
  const recommender = await train(mean(), few);
  const updated = recommender.update({ ratings: [{ user: "c", item: "y", rating: 5 }] });
  expect([recommender, updated].map((each) => each.predict({ user: "a", item: "y" }).estimate)).toEqual([3, 3.5]);
});

test("popularity ranks by the number of users", async () => {
  const { results } = (await train(popularity(), few)).recommend({});
  expect(results).toEqual([
    { item: "x", score: 2 },
    { item: "y", score: 1 },
  ]);
});

test("biases use only the levels that are named, and suggest one for a slip", async () => {
  const data = simulate({ rows: 1000 });
  const recommender = await train(biases({ levels: ["genre"] }), data);
  const estimate = (user, item) => recommender.predict({ user, item }).estimate;
  expect(estimate("user0", "item0")).toBe(estimate("user1", "item6"));
  expect(estimate("user0", "item0")).not.toBe(estimate("user0", "item1"));
  await expect(train(biases({ levels: ["itme"] }), data)).rejects.toThrow('Did you mean "item"');
});

describe.each([
  ["mf", mf(), 0.2],
  ["regression", regression(), 0.35],
])("%s", (_, estimator, limit) => {
  test("finds tastes that biases miss", async () => {
    expect(errorOf(await train(biases(), camps))).toBeGreaterThan(0.95);
    expect(errorOf(await train(estimator, camps))).toBeLessThan(limit);
  });

  test("explains with effects that add up to the score", async () => {
    const model = await estimator.fit(camps, createRun());
    const cell = selectCells(camps, [7]);
    expect(model.explain(cell).reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(model.score(cell)[0], 9);
  });

  test("is the same on a projection as on the rows that it merged", async () => {
    const data = simulate({ rows: 1500, repeats: 0.5 });
    const [whole, projected] = [
      await estimator.fit(data, createRun()),
      await estimator.fit(project(data, [0, 1]), createRun()),
    ];
    expect(projected.score(data)).toEqual(whole.score(data));
  });
});

describe("mf", () => {
  test("finds the items of the same camp alike", async () => {
    const { results } = (await train(mf(), camps)).similar({ item: 3 });
    expect(results.map(({ item }) => Number(item) % 2)).toEqual(Array(10).fill(1));
  });

  test("places a cold-start user in a camp from a few ratings", async () => {
    const ratings = range(8).map((item) => ({ item, rating: truth(0, item) }));
    const { results } = (await train(mf(), camps)).recommend({ ratings });
    expect(results.map(({ item }) => Number(item) % 2)).toEqual(Array(10).fill(0));
  });

  test("uses no more factors than asked", async () => {
    const { tables, width } = (await mf({ factors: 3, penalty: 0.01 }).fit(camps, createRun())).save().state;
    expect(new Set(tables[0].map((value, k) => (value === 0 ? 0 : k % width)))).toEqual(new Set([0, 1, 2]));
  });

  test("remembers a pair whose repeated ratings agree", async () => {
    const quirks = range(400).map((k) => ({ user: k % 20, item: Math.floor(k / 20), rating: 3 + random.normal() }));
    const repeated = quirks.flatMap((row) => ["Mon", "Sat"].map((day) => ({ ...row, day })));
    const recommender = await train(mf(), dataset(repeated));
    for (const { rating, ...pair } of quirks.slice(0, 20))
      expect(recommender.predict(pair).estimate).toBeCloseTo(rating, 4);
  });
});
