import type { Registry } from "@ctxrec/core";
import { LRUCache } from "lru-cache";
import { type Job, runJob } from "./jobs";
import { deserialiseInput, KEPT_INPUTS, type SerialisedInput } from "./serialised-input";

export interface Delivery {
  readonly job: Job;
  readonly serialised: readonly SerialisedInput[];
  readonly settings: unknown;
}

/** The default export of a pool's worker module. Its jobs can use only the plugins of this registry. */
export function jobHandler<Settings>(
  registryFor: (settings: Settings) => Registry | Promise<Registry>,
): (delivery: Delivery) => Promise<unknown> {
  const kept = new LRUCache<string, object, Uint8Array>({
    max: KEPT_INPUTS,
    memoMethod: (_hash, _stale, { context }) => deserialiseInput(context),
  });
  let loading: Registry | Promise<Registry> | undefined;
  return async ({ job, serialised, settings }) => {
    loading ??= registryFor(settings as Settings);
    const registry = await loading;
    const inputs = serialised.map(({ hash, bytes }) => kept.memo(hash, { context: bytes }));
    return runJob(job, inputs as never, { registry, resolve: registry.resolve, run: { threads: 1 } });
  };
}
