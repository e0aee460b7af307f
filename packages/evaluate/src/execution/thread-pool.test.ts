import { pathToFileURL } from "node:url";
import { biases } from "@ctxrec/baselines";
import { simulate } from "@ctxrec/testing";
import { afterAll, expect, test } from "vitest";
import { bundle, withoutTimes } from "../fixtures/bundle";
import { cellMeans, faulty } from "../fixtures/estimators";
import { byRow, evaluate } from "../index";
import { threadPool } from "../node";

const worker = pathToFileURL(`${bundle(`${import.meta.dirname}/../fixtures/thread.ts`)}/thread.cjs`);
const executor = threadPool({ worker, threads: 2 });
afterAll(() => executor.close());

const data = simulate({ rows: 2000 });
const options = { splitters: [byRow({ folds: 2 })], lists: 20 };

test("two threads give the figures of one", async () => {
  const estimators = [cellMeans(), biases()];
  const pooled = await evaluate(estimators, data, { ...options, executor });
  expect(pooled.splits[0].results.map(({ error }) => error)).toEqual([undefined, undefined]);
  expect(withoutTimes(pooled)).toBe(withoutTimes(await evaluate(estimators, data, options)));
});

test("a worker module that cannot load fails the jobs, and does not hang", async () => {
  const broken = threadPool({ worker: new URL("missing.cjs", worker), threads: 1 });
  const { splits } = await evaluate([biases()], data, { ...options, executor: broken }).finally(() => broken.close());
  expect(splits[0].results[0].error).toContain("missing.cjs");
});

test("a plugin that kills its thread is reported, and the others finish", async () => {
  const { splits } = await evaluate([faulty({ how: "exit" }), biases()], data, { ...options, executor });
  expect(splits[0].results).toMatchObject([
    { estimator: "biases", metrics: { rmse: expect.any(Number) } },
    { estimator: "faulty", error: expect.stringContaining("exited with code: 3") },
  ]);
});
