import type { Estimator, Registry, RunOptions, Spec } from "@ctxrec/core";

/** What a worker brings to a job. A job names estimators and never code, so only the worker's own plugins can run. */
export interface WorkerEnvironment {
  resolve(spec: Spec): Estimator;
  readonly registry?: Registry;
  readonly run: Pick<RunOptions, "signal" | "threads">;
}
