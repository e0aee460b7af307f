// The other side of the server's threads, and of its process for refits.
import { isMainThread, parentPort, workerData } from "node:worker_threads";
import type { Plugins } from "@ctxrec/core";
import type { EventStore } from "@ctxrec/data";
import { type Fit, refit } from "../live/refit";
import { createReplica, replyFor } from "./replica";

export interface WorkerParts {
  readonly plugins: Plugins;
  /** With a store. */
  readonly fit?: Fit;
  readonly openStore?: () => Promise<EventStore>;
}

/** Call this at the top of the module that `serve` gets as `worker`. `setUp` gets that option's `data`. */
export function runWorker<Data>(setUp: (data: Data) => WorkerParts | Promise<WorkerParts>): void {
  if (!isMainThread) {
    const plugins = (async () => (await setUp(workerData.data)).plugins)();
    const run = createReplica(plugins, workerData);
    parentPort?.on("message", async (task) => parentPort?.postMessage(await run(task)));
    return;
  }
  // Ctrl-C reaches this process too, and the server would take its end for a failure.
  process.on("SIGINT", () => {});
  // The server has died, and with it the lock.
  process.on("disconnect", () => process.exit());
  process.once("message", async ({ data, recipe }: { data: Data; recipe: string }) => {
    const run = async () => {
      const { fit, openStore } = await setUp(data);
      if (!fit || !openStore) throw new TypeError("with a store, the worker must give fit and openStore");
      return { result: await refit(await openStore(), fit, recipe) };
    };
    process.send?.(await run().catch(replyFor), () => process.exit());
  });
}
