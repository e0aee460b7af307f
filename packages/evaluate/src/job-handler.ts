import { estimators, type Registry } from "@ctxrec/core";
import { LRUCache } from "lru-cache";
import { type Job, runJob } from "./jobs";
import { KEPT_INPUTS, type Parcel, unpack } from "./parcel";

export interface Delivery {
  readonly job: Job;
  readonly parcels: readonly Parcel[];
  readonly settings: unknown;
}

/** The default export of a pool's worker module. Its jobs can use only the plugins of this registry. */
export function jobHandler<Settings>(
  registryFor: (settings: Settings) => Registry | Promise<Registry>,
): (delivery: Delivery) => Promise<unknown> {
  const kept = new LRUCache<string, object, Uint8Array>({
    max: KEPT_INPUTS,
    memoMethod: (_hash, _stale, { context }) => unpack(context),
  });
  let loading: Registry | Promise<Registry> | undefined;
  return async ({ job, parcels, settings }) => {
    loading ??= registryFor(settings as Settings);
    const registry = await loading;
    const inputs = parcels.map(({ hash, bytes }) => kept.memo(hash, { context: bytes }));
    const resolve = (spec: unknown) => registry.resolve(estimators, spec);
    return runJob(job, inputs as never, { registry, resolve, run: { threads: 1 } });
  };
}
