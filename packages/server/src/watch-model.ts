import { stat } from "node:fs/promises";
import type { Plugins, Recommender } from "@ctxrec/core";
import { loadFile } from "@ctxrec/core/node";
import { metric } from "./http/metrics";

const POLL_MS = 250;

export interface WatchOptions {
  readonly plugins: Plugins;
  /** Called after each new model file: with the fault if it was refused, and the old model kept. */
  readonly onSwap?: (error?: Error) => void;
}

async function versionOf(path: string): Promise<string> {
  const found = await stat(path, { bigint: true }).catch(() => undefined);
  return found ? `${found.ino} ${found.size} ${found.ctimeNs}` : "missing";
}

/** Keeps the latest good model from a path. It polls, which also sees swapped links and network disks. */
export async function watchModel(path: string, { plugins, onSwap }: WatchOptions) {
  // The version is always read before the file, so a change during a load is seen at the next look.
  let version = await versionOf(path);
  let current: Recommender = await loadFile(path, plugins);
  let loadedAt = Date.now();
  let [swapped, refused] = [0, 0];
  let looking = false;

  async function swap(): Promise<Error | undefined> {
    try {
      current = await loadFile(path, plugins);
      loadedAt = Date.now();
      swapped++;
      return undefined;
    } catch (error) {
      refused++;
      return error as Error;
    }
  }

  const timer = setInterval(async () => {
    if (looking) return;
    looking = true;
    const [last, latest] = [version, await versionOf(path)];
    version = latest;
    const error = latest === last ? undefined : await swap();
    looking = false;
    if (latest !== last) onSwap?.(error);
  }, POLL_MS).unref();

  return {
    current: () => current,
    stop: () => clearInterval(timer),
    metrics: () =>
      metric("ctxrec_model_swaps_total", "counter", "New model files, by what became of them.", [
        ['{result="loaded"}', swapped],
        ['{result="refused"}', refused],
      ]) +
      metric("ctxrec_model_loaded_timestamp_seconds", "gauge", "When the model was loaded.", [["", loadedAt / 1000]]),
  };
}
