import { createRegistry, defineEstimator, definePlugin, estimators } from "@ctxrec/core";
import { simulate } from "@ctxrec/testing";
import { expect, test } from "vitest";
import * as z from "zod";
import { cellMeans, lowCodes } from "../fixtures/estimators";
import { byRow, givenTest, rmse, tune } from "../index";
import { pointsIn, searchSpaceOf } from "./search-space";

const data = simulate({ rows: 2500, signal: 2 });
const splits = { outer: givenTest({ rows: 500 }), inner: byRow({ folds: 2 }) };

test("the search leaves a hopeless setting, and confirms the gain on held-out rows", async () => {
  const build = (point) => cellMeans({ shrink: 1e6, ...point });
  const { best, candidates, heldOut } = await tune(build, data, { ...splits, over: { shrink: [5, 1e4] } });
  expect(best.toJSON().shrink).toBe(5);
  expect(candidates.map(({ point }) => point)).toEqual([{ shrink: 5 }, { shrink: 1e4 }, {}]);
  expect(heldOut).toMatchObject({ rows: 500, gain: { significant: true, value: heldOut.given - heldOut.best } });
});

test("changing only the test ratings moves neither the search nor any prediction", async () => {
  async function search(ratings) {
    const predictions = {};
    const onPredictions = ({ estimator, estimate, liked }) =>
      void Object.assign(predictions, { [estimator]: [estimate, liked] });
    const over = { shrink: { min: 1, max: 500 }, context: [0, 1] };
    const { candidates } = await tune(cellMeans, { ...data, ratings }, { ...splits, over, trials: 4, onPredictions });
    expect(Object.keys(predictions).length).toBeGreaterThan(0);
    return { candidates, predictions };
  }
  expect(await search(data.ratings.map((rating, row) => (row < 2000 ? rating : 100 - rating)))).toEqual(
    await search(data.ratings),
  );
});

test("lists make a grid; ranges are drawn on a log scale, within their ends", () => {
  expect(pointsIn({ a: [1, 2], b: ["x", "y"] }, undefined, 1).map(({ a, b }) => a + b)).toEqual([
    "1x",
    "1y",
    "2x",
    "2y",
  ]);
  const draws = pointsIn({ a: { min: 0.01, max: 100 } }, 400, 1).map(({ a }) => a);
  expect(Math.min(...draws)).toBeGreaterThanOrEqual(0.01);
  expect(Math.max(...draws)).toBeLessThanOrEqual(100);
  expect(draws.filter((a) => a < 1).length / draws.length).toBeCloseTo(0.5, 0.8);
  expect(
    pointsIn({ k: { min: 1, max: 3, integer: true } }, 10, 1)
      .map(({ k }) => k)
      .sort(),
  ).toEqual([1, 2, 3]);
});

test("a bad search is refused before any fit", async () => {
  const many = Array.from({ length: 40 }, (_, k) => k);
  expect(() => pointsIn({ a: many, b: many }, undefined, 1)).toThrow("1600 points and the limit is 1000");
  await expect(tune(cellMeans, data, { over: { shrnk: [1] } })).rejects.toThrow('Did you mean "shrink"');
});

test("the default space holds just the options that declare one, nested ones too", () => {
  const wrapper = defineEstimator({
    id: "wrapper",
    options: z.strictObject({
      base: estimators.slot,
      sweeps: z.int().min(2).max(100_000).default(100),
      factors: z
        .int()
        .min(0)
        .meta({ tune: [0, 64] })
        .optional(),
      rate: z
        .number()
        .default(0.5)
        .meta({ tune: [0, 1] }),
      kernel: z
        .enum(["flat", "bell"])
        .default("flat")
        .meta({ tune: ["flat", "bell"] }),
    }),
    create: ({ base }) => base,
  });
  expect(
    searchSpaceOf(wrapper({ base: cellMeans() }), createRegistry([definePlugin("own", [wrapper, cellMeans])])),
  ).toEqual({
    "base.shrink": { min: 1, max: 100, integer: false },
    factors: { min: 0, max: 64, integer: true },
    rate: { min: 0, max: 1, integer: false },
    kernel: ["flat", "bell"],
  });
});

test("a search makes its lists with the ranker, and options for lists make NDCG decide", async () => {
  const options = { ...splits, over: { context: [0, 1] }, lists: 30, listOptions: { minRatings: 1 } };
  const [plain, ranked] = [
    await tune(cellMeans, data, options),
    await tune(cellMeans, data, { ...options, ranker: lowCodes() }),
  ];
  const distinct = ({ candidates }) => new Set(candidates.map(({ value }) => value)).size;
  expect([ranked.by, ranked.ranker.toJSON().use, distinct(ranked)]).toEqual(["ndcg", "low", 1]);
  expect(distinct(plain)).toBeGreaterThan(1);
  await expect(tune(cellMeans, data, { ...options, by: rmse() })).rejects.toThrow("need a metric of lists");
});
