import type { Part, Registry, RunOptions } from "@ctxrec/core";
import pLimit from "p-limit";
import { type Job, runJob, type Tasks } from "./jobs";

/** Where jobs run: here, on a pool of threads, or on other machines. */
export interface Executor {
  /**
   * `job` is small and JSON. `inputs` are the large values that it reads, which travel to each worker once however many
   * jobs name them, so never change one after passing it.
   */
  run<T extends keyof Tasks>(job: Job<T>, inputs: Tasks[T]["inputs"]): Promise<Tasks[T]["result"]>;
  /** Drops the jobs that are left and frees the threads or connections. */
  close(): Promise<void>;
}

/** A fault of the executor itself. It stops an evaluation, where an estimator's fault is only reported. */
export class ExecutorError extends Error {
  override readonly name = "ExecutorError";
}

/** Runs jobs in turn on this thread, with the parts of a registry or with just those given. */
export function inProcess(
  known: Registry | readonly Part[],
  { signal, threads }: Pick<RunOptions, "signal" | "threads"> = {},
): Executor {
  const inTurn = pLimit(1);
  const closed = new AbortController();
  const run = { threads, signal: AbortSignal.any(signal ? [signal, closed.signal] : [closed.signal]) };
  const resolve: Registry["resolve"] =
    "resolve" in known
      ? known.resolve
      : (kind, spec) =>
          kind.slot.parse(
            known.find((part) => part.kind === kind.name && JSON.stringify(part) === JSON.stringify(spec)),
          );
  return {
    run: (job, inputs) =>
      inTurn(async () => {
        // A message that cancels, or a repaint, needs a turn of the event loop.
        await new Promise((resume) => setTimeout(resume));
        run.signal.throwIfAborted();
        return runJob(job, inputs, { resolve, run, registry: "resolve" in known ? known : undefined });
      }),
    close: async () => closed.abort(),
  };
}
