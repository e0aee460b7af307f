import type { Registry, RunOptions } from "@ctxrec/core";

/** What a worker brings to a job. A job names parts and never code, so only the worker's own plugins can run. */
export interface WorkerEnvironment {
  readonly resolve: Registry["resolve"];
  readonly registry?: Registry;
  readonly run: Pick<RunOptions, "signal" | "threads">;
}
