import type { Recommender } from "@ctxrec/core";
import type { Dataset, EventStore, ModelRecord, StoreContents } from "@ctxrec/data";
import { without } from "./fold-in";

export type Fit = (data: Dataset) => Promise<Recommender>;

export interface Refitted extends Pick<StoreContents, "notes" | "position"> {
  /** Absent if the store has no events. */
  readonly record?: ModelRecord;
}

/** Fits a model to all of a store, and keeps it there. The caller holds the store's lock. */
export async function refit(store: EventStore, fit: Fit, recipe: string): Promise<Refitted> {
  const start = Date.now();
  const { data, notes, withdrawn, position } = await store.read();
  if (!data) return { notes, position };
  let model = await fit(data);
  if (withdrawn.length > 0) model = model.update({ withdraw: withdrawn });
  const time = Date.now();
  let record = { recipe, time, duration: time - start, rows: data.size, fitted: position, forgot: position };
  // The store refuses a model that would bring back a user who was forgotten meanwhile.
  while (!(await store.saveModel(record, await model.save()))) {
    const { users, state } = await store.forgotten(record.forgot);
    if (users.length === 0 || state.erased > record.forgot)
      throw new Error("another process changed the model meanwhile");
    if (!model.canUpdate) return refit(store, fit, recipe);
    model = without(model, users);
    record = { ...record, forgot: state.forgot };
  }
  return { notes, position, record };
}
