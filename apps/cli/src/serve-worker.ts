import { train } from "@ctxrec/core";
import { runWorker } from "@ctxrec/server/node";
import { defaultMethod, type EstimatorFlags, resolveMethod } from "./flags/estimator";
import type { RunFlags } from "./flags/run";
import { loadRegistry } from "./plugins";

export interface WorkerData extends EstimatorFlags, RunFlags {
  readonly urls: readonly string[];
  readonly store?: string;
}

runWorker(async ({ urls, store = "", estimator: named, seed, threads, ...flags }: WorkerData) => {
  const registry = await loadRegistry(urls);
  return {
    plugins: registry,
    openStore: async () => (await import("@ctxrec/store")).openStore(store, { create: false }),
    fit(data) {
      const { estimator, ranker } =
        named === undefined ? defaultMethod(registry, data.space, flags) : resolveMethod(registry, named, flags);
      return train(estimator, data, { ranker, seed, threads });
    },
  };
});
