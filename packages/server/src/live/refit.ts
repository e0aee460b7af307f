import type { Recommender } from "@ctxrec/core";
import type { Dataset, Entry, EventStore, ModelRecord, StoreContents } from "@ctxrec/data";
import { foldIn } from "./fold-in";

export type Fit = (data: Dataset) => Promise<Recommender>;

export interface Refitted extends Pick<StoreContents, "notes" | "position"> {
  /** Absent if the store has no events. */
  readonly record?: ModelRecord;
}

/**
 * The entries after a position, until `isEnough` says so. Nothing if some of those that forget a user are gone, since a
 * model from that position would keep them.
 */
export async function entriesAfter(
  store: EventStore,
  position: number,
  isEnough: (to: number, last: number) => boolean,
) {
  const entries: Entry[] = [];
  for (let after = position; ; ) {
    const { state, to, entries: page } = await store.changes(after);
    if (state.erased > after) return undefined;
    entries.push(...page);
    if (isEnough(to, state.position)) return { entries, to, state };
    after = to;
    await new Promise(setImmediate);
  }
}

/** Fits a model to all of a store, and keeps it there. The caller holds the store's lock. */
export async function refit(store: EventStore, fit: Fit, recipe: string): Promise<Refitted> {
  const start = Date.now();
  const { data, notes, withdrawn, position } = await store.read();
  if (!data) return { notes, position };
  let model = await fit(data);
  if (withdrawn.length > 0) model = model.update({ withdraw: withdrawn });
  const time = Date.now();
  let record = { recipe, time, duration: time - start, rows: data.size, fitted: position, position };
  // The store refuses a model from before a user was forgotten.
  while (!(await store.saveModel(record, await model.save()))) {
    const since = await entriesAfter(store, record.position, (to, last) => to >= last);
    if (!since || since.state.forgot <= record.position)
      throw new Error("another process has changed the model meanwhile");
    const folded = foldIn(model, since.entries);
    // An estimator that cannot forget must start again without them.
    if (folded.missed.length > 0) return refit(store, fit, recipe);
    model = folded.model;
    record = { ...record, position: since.to };
  }
  return { notes, position, record };
}
