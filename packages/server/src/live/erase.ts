import { setTimeout as sleep } from "node:timers/promises";
import type { EventStore } from "@ctxrec/data";
import type { Pool } from "../threads/pool";

/** Several polls. A server that misses a `forget` entry has to load the model again. */
const NOTICE_MS = 1000;

/**
 * Takes forgotten users out of the kept model, and then their ids out of the entries, unless a refit still needs those.
 * Gives the position of the last of them.
 */
export async function erase(store: EventStore, pool: Pool): Promise<number> {
  const { forgot, erased, model } = (await store.changes()).state;
  if (erased >= forgot) return forgot;
  const notice = store.isShared && sleep(NOTICE_MS);
  const kept = model && model.forgot < forgot ? await store.loadModel() : undefined;
  if (kept) {
    const { users, state } = await store.forgotten(kept.record.forgot);
    // If no model can be saved in its place, the old one is deleted below.
    if (state.erased <= kept.record.forgot)
      await pool
        .without(kept.bytes, users)
        .then((bytes) => store.saveModel({ ...kept.record, forgot: Math.max(forgot, state.forgot) }, bytes))
        .catch(() => {});
  }
  await notice;
  const unlock = await store.lock();
  if (unlock || kept) await store.erase(forgot, { entries: unlock !== undefined }).finally(unlock);
  return forgot;
}
