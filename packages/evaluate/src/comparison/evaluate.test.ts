import { biases, mean, popularity } from "@ctxrec/baselines";
import { createRandom } from "@ctxrec/stats";
import { simulate } from "@ctxrec/testing";
import { describe, expect, test } from "vitest";
import { cellMeans, faulty, registry } from "../fixtures/estimators";
import { byRow, evaluate, givenFolds, inProcess, resultRows, rmse } from "../index";
import { withPlaceboContexts } from "../trials/placebo";
import { nameAll } from "./methods";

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
  const evaluation = await evaluate([wrapper, cellMeans(), mean()], data, quick);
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

describe("the verdict", () => {
  const judge = (from) => evaluate([cellMeans(), mean()], from, { ...quick, metrics: [rmse()] });

  test("finds a planted context, and names the one that the estimator reads", async () => {
    const evaluation = await judge(data);
    const [{ contexts, segments, advice }] = evaluation.splits;
    expect(evaluation.verdict.answer).toBe("context helps");
    expect(contexts.gains.find(({ name }) => name === data.space.dimensions[2].name).significant).toBe(true);
    expect(find(evaluation, "mean").gain).toBeUndefined();
    expect(advice).toContain("cells is clearly the best");

    const parts = segments.results.filter(({ level }) => level === data.space.dimensions[2].name);
    const pooled = parts.reduce((sum, { cases, metric }) => sum + cases * metric ** 2, 0) / data.size;
    expect(Math.sqrt(pooled)).toBeCloseTo(find(evaluation, "cells").metrics.rmse, 10);
  });

  test.each([1, 2, 3])("is no evidence on shuffled contexts (seed %i)", async (seed) => {
    const random = createRandom(seed);
    const codes = data.codes.map((column, dimension) => (dimension < 2 ? column : random.shuffle(column.slice())));
    expect((await judge({ ...data, codes })).verdict.answer).toBe("no evidence");
  });

  test("is not fooled by an estimator that merely suffers without context columns", async () => {
    const needy = {
      ...cellMeans(),
      fit: (from, run) =>
        from.codes.length > 2 ? cellMeans().fit(from, run) : { score: ({ size }) => new Float64Array(size) },
    };
    const noise = simulate({ rows: 3000, signal: 0, repeats: 0.8 });
    expect((await evaluate([needy], noise, { ...quick, metrics: [rmse()] })).verdict.answer).toBe("no evidence");
  });

  test("has a placebo that keeps the ratings and one row a cell", () => {
    const repeated = simulate({ rows: 2000, repeats: 0.8 });
    const placebo = withPlaceboContexts(repeated, 1);
    expect([placebo.ratings, ...placebo.codes.slice(0, 2)]).toEqual([repeated.ratings, ...repeated.codes.slice(0, 2)]);
    const cells = Array.from(placebo.ratings, (_, row) => placebo.codes.map((codes) => codes[row]).join());
    expect(new Set(cells).size).toBe(repeated.size);
    const unchanged = placebo.codes[2].filter((code, row) => code === repeated.codes[2][row]).length;
    expect(unchanged / repeated.size).toBeLessThan(0.4);
  });

  test("is no evidence on pure noise, and not tested without contexts", async () => {
    expect((await judge(simulate({ rows: 3000, signal: 0 }))).verdict.headline).toBe("No evidence that context helps");
    expect((await judge(simulate({ rows: 500, contexts: [] }))).verdict.answer).toBe("not tested");
    expect((await evaluate([faulty({ how: "throw" })], data, quick)).verdict.answer).toBe("not tested");
  });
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
  const names = nameAll([cellMeans(), mean(), cellMeans({ shrink: 2 }), cellMeans()]).map(({ name }) => name);
  expect(names).toEqual(["cells shrink=10", "mean", "cells shrink=2"]);
});
