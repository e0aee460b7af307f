import type { Estimator, Registry, RunOptions, Spec } from "@ctxrec/core";
import { unknownName } from "@ctxrec/data";
import { runFold } from "./fold";
import { runLists } from "./lists-for-all";

/** What a worker brings to a job. A job names estimators and never code, so only the worker's own plugins can run. */
export interface Worksite {
  resolve(spec: Spec): Estimator;
  readonly registry?: Registry;
  readonly run: Pick<RunOptions, "signal" | "threads">;
}

const TASKS = { fold: runFold, lists: runLists };

export type Tasks = {
  [T in keyof typeof TASKS]: {
    order: Parameters<(typeof TASKS)[T]>[0];
    inputs: Parameters<(typeof TASKS)[T]>[1];
    result: Awaited<ReturnType<(typeof TASKS)[T]>>;
  };
};

export type Job<T extends keyof Tasks = keyof Tasks> = { readonly task: T } & Tasks[T]["order"];

export async function runJob<T extends keyof Tasks>(
  job: Job<T>,
  inputs: Tasks[T]["inputs"],
  site: Worksite,
): Promise<Tasks[T]["result"]> {
  if (!Object.hasOwn(TASKS, job.task)) throw unknownName("task", job.task, Object.keys(TASKS));
  return TASKS[job.task](job as never, inputs as never, site) as Promise<never>;
}
