import type { Spec } from "@ctxrec/core";
import { Job, type Link } from "./job";
import type { Engine } from "./worker";
import type { Listing } from "./worker/catalogue";

type Reading = Awaited<ReturnType<Engine["read"]>>;

/** The open ratings, and the models that have been fitted to them. */
export interface World extends Reading {
  readonly id: number;
  readonly name: string;
  /** What to call an item. */
  readonly noun: string;
  readonly methods: readonly Listing[];
  /** The worker that read the ratings. */
  readonly worker: Link;
  fit(spec: Spec): Job<void>;
  close(): void;
}

/** Each holds a thread and a copy of the ratings. */
const MOST_FITS = 5;

let opened = 0;

export function openWorld(reading: Reading, reader: Job<unknown>): World {
  const fits = new Map<string, Job<void>>();
  const file = reading.upload?.sheets.find(({ role }) => role === "ratings")?.file;
  return {
    ...reading,
    id: opened++,
    name: file?.name ?? "Simulated cinema",
    noun: file ? "item" : "film",
    methods: reading.catalogue.filter(({ kind }) => kind === "estimator"),
    worker: reader.worker,
    fit(spec) {
      const key = JSON.stringify(spec);
      const job = fits.get(key) ?? new Job((worker, report) => worker.fit(reading.data, spec, report));
      // A Map keeps the order of insertion, so the one used longest ago comes first.
      fits.delete(key);
      fits.set(key, job);
      for (const [stale, old] of [...fits].slice(0, -MOST_FITS)) {
        fits.delete(stale);
        queueMicrotask(old.cancel);
      }
      return job;
    },
    close() {
      for (const job of [reader, ...fits.values()]) job.cancel();
    },
  };
}
