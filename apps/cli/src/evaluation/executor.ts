import { availableParallelism } from "node:os";
import type { Dataset } from "@ctxrec/data";
import type { Executor } from "@ctxrec/evaluate";
import { threadPool } from "@ctxrec/evaluate/node";
import { openQueue, type QueueFlags } from "../flags/queue";
import type { RunFlags } from "../flags/run";
import { type Watch, withProgress } from "../output/progress";
import { roomForThreads } from "../thread-room";

const BYTES_A_ROW = 300;

/** The bundle is one flat folder, so the threads' entry stands beside whichever file holds this code. */
export const poolOf = (plugins: readonly string[], threads: number): Executor =>
  threadPool({ worker: new URL("job-thread.js", import.meta.url), settings: plugins, threads });

/** Each thread holds a whole fit, so on large data memory runs out before the cores do. */
function usualThreads({ size }: Dataset): number {
  return Math.max(1, Math.min(availableParallelism(), roomForThreads(BYTES_A_ROW * size)));
}

/** Runs a task's jobs on the queue if there is one, else on threads, under a progress bar. */
export async function withExecutor<T>(
  label: string,
  { data, plugins, flags }: { data: Dataset; plugins: readonly string[]; flags: QueueFlags & RunFlags },
  task: (run: Watch & { executor: Executor }) => Promise<T>,
): Promise<T> {
  const threads = flags.threads ?? usualThreads(data);
  const executor = flags.queue === undefined ? poolOf(plugins, threads) : await openQueue(flags.queue);
  return withProgress(label, (watch) => task({ ...watch, executor }).finally(() => executor.close()));
}
