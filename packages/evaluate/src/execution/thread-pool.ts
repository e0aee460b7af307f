import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { type Executor, ExecutorError } from "./executor";
import type { Delivery } from "./job-handler";
import { serialiseInput } from "./serialised-input";

export interface PoolOptions {
  /** The module that each thread loads. Its default export is a `jobHandler`. */
  readonly worker: URL;
  /** Passed to that handler, such as the plugins to load. */
  readonly settings?: unknown;
  /** Default: one for each core. */
  readonly threads?: number;
}

/** Runs one job at a time on each thread. A thread that dies fails its own job and is replaced. */
export function threadPool({ worker, settings, threads = availableParallelism() }: PoolOptions): Executor {
  const pool = new Piscina<Delivery>({
    filename: worker.href,
    minThreads: threads,
    maxThreads: threads,
    atomics: "disabled",
    recordTiming: false,
  });
  // A thread that dies between jobs has cost nobody anything.
  pool.on("error", () => {});
  let closed = false;
  return {
    async run(job, inputs) {
      try {
        // A part among the options, such as a re-ranker, travels as its spec.
        return await pool.run({
          job: JSON.parse(JSON.stringify(job)),
          serialised: inputs.map(serialiseInput),
          settings,
        });
      } catch (error) {
        throw closed ? new ExecutorError("the thread pool was closed") : error;
      }
    },
    close() {
      closed = true;
      return pool.destroy();
    },
  };
}
