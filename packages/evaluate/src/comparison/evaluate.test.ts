import { biases, mean, popularity } from "@ctxrec/baselines";
import { train } from "@ctxrec/core";
import { selectRows } from "@ctxrec/data";
import { simulate } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { cellMeans, faulty, lowCodes, registry } from "../fixtures/estimators";
import { byRow, evaluate, givenFolds, givenTest, inProcess, ndcg, precision, resultRows, rmse } from "../index";
import { foldData } from "../trials/fold-data";
import { nameAll } from "../trials/methods";

const data = simulate({ rows: 3000, signal: 2 });
const quick = { splitters: [byRow({ folds: 2 })], lists: 20 };
const find = ({ splits }, name) => splits[0].results.find(({ estimator }) => estimator === name);

test("figures are pooled over the rows, not averaged over the folds", async () => {
  const tiny = { ...simulate({ rows: 4 }), ratings: Float64Array.of(1, 2, 3, 5) };
  const evaluation = await evaluate([mean()], tiny, { splitters: [givenFolds({ folds: [0, 1, 1, 1] })] });
  // Fold 0 answers 10/3 for a 1; fold 1 answers 1 for a 2, a 3 and a 5.
  expect(find(evaluation, "mean").metrics.rmse).toBeCloseTo(Math.sqrt((49 / 9 + 1 + 4 + 16) / 4), 10);
});

test("a failing estimator or metric is reported, a declining one gets the fallback, and the rest finish", async () => {
  const broken = { ...rmse(), toJSON: () => ({ use: "broken" }), measure: () => JSON.parse("{") };
  const estimators = [faulty({ how: "throw" }), faulty({ how: "decline" }), biases()];
  const evaluation = await evaluate(estimators, data, quick);
  expect(evaluation.splits[0].results.at(-1)).toMatchObject({ error: "no luck", metrics: { rmse: null } });
  expect(find(evaluation, "faulty how=decline").metrics).toMatchObject({
    answered: 0,
    rmse: find(evaluation, "biases").metrics.rmse,
  });
  const [row] = resultRows(await evaluate([mean()], data, { ...quick, metrics: [broken] }));
  expect(row).toMatchObject({
    rmse: expect.any(Number),
    broken: null,
    error: expect.stringContaining("metric broken"),
  });
});

test("an estimator with the very same estimates is marked, and is no rival", async () => {
  const wrapper = { ...cellMeans(), toJSON: () => ({ use: "wrapper", base: cellMeans().toJSON() }) };
  const evaluation = await evaluate([wrapper, { estimator: cellMeans(), ranker: lowCodes() }, mean()], data, quick);
  expect(find(evaluation, "wrapper")).toMatchObject({ sameAs: "cells", gain: find(evaluation, "cells").gain });
  expect(evaluation.splits[0].advice).toContain("cells is clearly the best");
});

test("classifiers are compared by the z-test on their own calls", async () => {
  const saying = (use, every) => ({
    ...mean(),
    toJSON: () => ({ use }),
    fit: () => ({
      score: ({ size }) => new Float64Array(size),
      liked: ({ size }) => new Uint8Array(size).map((_, row) => +(row % every === 0)),
    }),
  });
  const evaluation = await evaluate([saying("half", 2), saying("all", 1)], data, { ...quick, zTests: true });
  const liked = find(evaluation, "all").metrics.precision * data.size;
  const share = find(evaluation, "half").metrics.recall;
  const pooled = (1 + share) / 2;
  expect(evaluation.splits[0].zTests.find(({ metric }) => metric === "recall")).toMatchObject({
    first: "all",
    second: "half",
    z: expect.closeTo((1 - share) / Math.sqrt((pooled * (1 - pooled) * 2) / liked), 6),
  });
});

test("a model that only ranks has list metrics and no RMSE; a log is ranked by NDCG", async () => {
  const { metrics } = find(await evaluate([popularity(), mean()], data, quick), "popularity");
  expect(metrics).toMatchObject({ rmse: null, precision: null, interval_coverage: null, ndcg: expect.any(Number) });
  const log = simulate({ rows: 2000, implicit: true });
  const evaluation = await evaluate([popularity()], log, quick);
  expect(evaluation.by.id).toBe("ndcg");
  expect(find(evaluation, "popularity").metrics.ndcg).toBeGreaterThan(0.02);
  await expect(evaluate([biases()], log)).rejects.toThrow('"biases" needs ratings');
});

test("liked follows the classifiers' likedShare, and where they differ each keeps its own", async () => {
  const ratings = data.ratings.map((_, row) => row);
  const yesMan = (likedShare) => ({
    ...mean(),
    likedShare,
    toJSON: () => ({ use: "yes", likedShare }),
    fit: () => ({ score: ({ size }) => new Float64Array(size), liked: ({ size }) => new Uint8Array(size).fill(1) }),
  });
  const run = (shares, more) => evaluate(shares.map(yesMan), { ...data, ratings }, { ...quick, ...more });
  // Whoever likes everything has the share of likes for a precision.
  const precisions = async (shares) =>
    resultRows(await run(shares))
      .map((row) => Math.round(10 * row.precision) / 10)
      .sort();
  expect(await precisions([0.6])).toEqual([0.6]);
  expect((await run([0.6])).likedShare).toBe(0.6);
  expect(await precisions([0.1, 0.6])).toEqual([0.1, 0.6]);
  await expect(run([0.1, 0.6], { by: precision() })).rejects.toThrow("differ in likedShare");
});

test("lists are those that a trained recommender serves, with its ranker and options", async () => {
  const { members: users } = data.space.dimensions[0];
  const { members: items } = data.space.dimensions[1];
  const listOptions = { deny: items.slice(0, 3), minRatings: 2, met: "anywhere" };
  const outcomes = [];
  const spy = { ...ndcg(), toJSON: () => ({ use: "spy" }), measure: (outcome) => void outcomes.push(outcome) };
  const options = { splitters: [givenTest({ rows: 500 })], metrics: [spy], lists: 20, ranker: lowCodes(), listOptions };
  await evaluate([cellMeans()], data, options);
  const [measured] = outcomes;
  const training = selectRows(data, [...Array(2500).keys()]);
  const recommender = await train(cellMeans(), foldData(training, Int32Array.from(Array(2500).keys()), []).train, {
    ranker: lowCodes(),
  });
  expect(measured.lists).toHaveLength(20);
  for (const { row, items: listed } of measured.lists) {
    const { results } = recommender.recommend({ user: users[measured.test.codes[0][row]] }, listOptions);
    expect(Array.from(listed, (item) => items[item])).toEqual(results.map(({ item }) => item));
  }
});

test("it names the best method for estimates and for lists, and what the list options cost", async () => {
  const methods = [mean(), { estimator: mean(), ranker: lowCodes() }, popularity(), biases()];
  const plain = await evaluate(methods, data, { ...quick, lists: 300 });
  const [{ leaderboards, advice }] = plain.splits;
  expect(leaderboards.map(({ purpose, placings }) => [purpose, placings.length])).toEqual([
    ["estimates", 3],
    ["lists", 4],
  ]);
  const best = resultRows(plain).toSorted((a, b) => b.ndcg - a.ndcg)[0];
  expect(advice).toMatch(/^For estimates, biases is clearly the best/);
  expect(advice).toContain(`For lists, ${best.estimator} `);

  const listOptions = { deny: data.space.dimensions[1].members.slice(0, 10) };
  const filtered = await evaluate([popularity()], data, { ...quick, lists: 300, listOptions });
  const [{ metrics, plainLists }] = filtered.splits[0].results;
  expect(plainLists.ndcg).toBe(find(plain, "popularity").metrics.ndcg);
  expect(filtered.splits[0].advice).toContain(
    `take NDCG from ${plainLists.ndcg.toFixed(4)} to ${metrics.ndcg.toFixed(4)}`,
  );
  expect(metrics.novelty).toBeGreaterThan(plainLists.novelty);
});

test("progress rises to one, the result is plain data, and the hash follows the ratings", async () => {
  const seen = [];
  const options = { ...quick, executor: inProcess(registry), onProgress: (fraction) => seen.push(fraction) };
  const evaluation = await evaluate([cellMeans()], data, options);
  expect(seen).toEqual(seen.toSorted());
  expect(seen.at(-1)).toBeCloseTo(1);
  expect(structuredClone(evaluation)).toEqual(evaluation);
  const hashOf = async (from) => (await evaluate([mean()], from, quick)).data.hash;
  expect(await hashOf(structuredClone(data))).toBe(evaluation.data.hash);
  expect(await hashOf({ ...data, ratings: data.ratings.with(0, 9) })).not.toBe(evaluation.data.hash);
});

test("an abort stops it", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort(new Error("stop")) };
  await expect(evaluate([mean(), biases()], data, options)).rejects.toThrow("stop");
});

test("one row is refused with the cause, and equal ratings give finite figures", async () => {
  await expect(evaluate([mean()], simulate({ rows: 1 }))).rejects.toThrow("no rows to train on");
  const flat = await evaluate([cellMeans(), mean()], { ...data, ratings: data.ratings.map(() => 3) }, quick);
  const numbers = (value) => (typeof value === "object" && value ? Object.values(value).flatMap(numbers) : [value]);
  expect(numbers(flat).filter(Number.isNaN)).toEqual([]);
  expect(find(flat, "mean").metrics.rmse).toBe(0);
});

test("namesakes are told apart by the options that differ", () => {
  const names = nameAll(
    [cellMeans(), mean(), cellMeans({ shrink: 2 }), cellMeans()].map((estimator) => ({ estimator })),
  ).map(({ name }) => name);
  expect(names).toEqual(["cells shrink=10", "mean", "cells shrink=2"]);
});
