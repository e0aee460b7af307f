import { stat } from "node:fs/promises";
import { readModelFile } from "@ctxrec/core/node";
import { InputError, isInputError } from "@ctxrec/data";
import { say } from "@ctxrec/data/internal";
import { counter, gauge } from "./http/metrics";
import type { Pool } from "./threads/pool";

const POLL_MS = 250;

export interface WatchOptions {
  /** Called after each new model file: with the fault if it was refused, and the old model kept. */
  readonly onSwap?: (error?: Error) => void;
}

async function versionOf(path: string): Promise<string> {
  const found = await stat(path, { bigint: true }).catch(() => undefined);
  return found ? `${found.ino} ${found.size} ${found.ctimeNs}` : "missing";
}

/** Keeps the latest good model from a path. It polls, which also sees swapped links and network disks. */
export async function watchModel(path: string, pool: Pool, { onSwap }: WatchOptions) {
  let loadedAt = 0;
  async function load(): Promise<void> {
    await pool.load(await readModelFile(path)).catch((error) => {
      throw isInputError(error) ? new InputError(say`${path}: ${error.parts}`) : error;
    });
    loadedAt = Date.now();
  }

  // The version is always read before the file, so a change during a load is seen at the next look.
  let version = await versionOf(path);
  await load();
  const swaps = { loaded: 0, refused: 0 };
  let looking = false;

  const timer = setInterval(async () => {
    if (looking) return;
    looking = true;
    const [last, latest] = [version, await versionOf(path)];
    version = latest;
    const error = latest === last ? undefined : await load().catch((error: Error) => error);
    looking = false;
    if (latest === last) return;
    swaps[error ? "refused" : "loaded"]++;
    onSwap?.(error ?? undefined);
  }, POLL_MS).unref();

  return {
    close: async () => clearInterval(timer),
    metrics: () =>
      counter("ctxrec_model_swaps_total", "New model files, by what became of them.", swaps) +
      gauge("ctxrec_model_loaded_timestamp_seconds", "When the model was loaded.", loadedAt / 1000),
  };
}
