import { mean } from "@ctxrec/baselines";
import { perCell } from "@ctxrec/core";
import { createRandom } from "@ctxrec/stats";
import { simulate } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { cellMeans, faulty } from "../fixtures/estimators";
import { byRow, byTime, evaluate, rmse } from "../index";

const data = simulate({ rows: 3000, signal: 2 });
const quick = { splitters: [byRow({ folds: 2 })], lists: 20 };
const find = ({ splits }, name) => splits[0].results.find(({ estimator }) => estimator === name);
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

test("is no evidence on pure noise, and not tested without contexts", async () => {
  expect((await judge(simulate({ rows: 3000, signal: 0 }))).verdict.headline).toBe("No evidence that context helps");
  expect((await judge(simulate({ rows: 500, contexts: [] }))).verdict.answer).toBe("not tested");
  expect((await evaluate([faulty({ how: "throw" })], data, quick)).verdict.answer).toBe("not tested");
});

test("is not tested if no method uses the context", async () => {
  expect((await evaluate([mean()], data, quick)).verdict).toMatchObject({
    answer: "not tested",
    reasons: ["On the row split, no method used the context."],
  });
});

test("says so when it follows one method and another gained", async () => {
  // Half the users rate three higher. Only the leader knows, and the context merely jolts it.
  const byUser = (ratings) => ratings.map((rating, row) => rating + 3 * (data.codes[0][row] % 2));
  const from = { ...data, ratings: byUser(data.ratings) };
  const users = data.space.dimensions[0].members;
  const leader = {
    ...mean(),
    toJSON: () => ({ use: "leader" }),
    fit: ({ space }) => ({
      score: perCell(
        ([user, , context = 0]) => 3.4 + 3 * (users.indexOf(space.dimensions[0].members[user]) % 2) + context / 1e6,
      ),
    }),
  };
  const { verdict } = await evaluate([leader, cellMeans()], from, { ...quick, metrics: [rmse()] });
  expect(verdict.answer).toBe("no evidence");
  expect(verdict.reasons[0]).toMatch(/It does help cells \(\d\.\d%\), but the verdict follows leader/);
});

test("tests time only on a split that follows it", async () => {
  const timed = simulate({ rows: 6000, signal: 3, contexts: [3], timestamps: true });
  const names = timed.space.dimensions.slice(2).map(({ name }) => name);
  const options = { metrics: [rmse()], splitters: [byRow({ folds: 2 }), byTime()] };
  const { splits, verdict } = await evaluate([cellMeans()], timed, options);
  expect(splits.map(({ testedContexts }) => testedContexts)).toEqual([[names[0]], names]);
  expect(splits[1].contexts.gains.map(({ name, significant }) => [name, significant])).toEqual([
    [names[0], true],
    [names[1], false],
  ]);
  expect(verdict.reasons[0]).toContain("context other than time");
});
