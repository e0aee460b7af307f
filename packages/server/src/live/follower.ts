// Keeps the threads' model equal to the store's last fit plus every entry since, whichever server wrote them.
import type { Changes, Entry, EventStore, ModelRecord, StoreState } from "@ctxrec/data";
import type { Pool } from "../threads/pool";
import { entriesAfter } from "./refit";

/** Runs tasks one at a time, in order. */
export function inTurn() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(task: () => Promise<T>): Promise<T> => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

export class Follower {
  state: StoreState = { position: 0, lastEvent: 0, reshaped: 0, forgot: 0, erased: 0 };
  /** The model that the threads loaded. */
  record?: ModelRecord;
  /** They have been sent every entry up to here. */
  position = 0;
  /** A user was forgotten here, and the entry was gone before this server read it. */
  #unseen = 0;
  /** While a model is being fetched, the entries that have come meanwhile. */
  #meanwhile?: Entry[];
  readonly #inTurn = inTurn();

  constructor(
    private readonly store: EventStore,
    private readonly pool: Pool,
  ) {}

  /** Whether the threads' model may hold a user whom another server has forgotten. */
  get isTainted(): boolean {
    return this.record !== undefined && this.#unseen > this.record.position;
  }

  /** Passes on what is new in these changes. False if there is a gap before them. */
  accept({ state, from, to, entries }: Changes): boolean {
    if (state.position >= this.state.position) this.state = state;
    if (from > this.position) return false;
    if (state.erased > this.position) this.#unseen = state.erased;
    const fresh = entries.filter(({ position }) => position > this.position);
    this.pool.apply(fresh);
    this.#meanwhile?.push(...fresh);
    this.position = Math.max(this.position, to);
    return true;
  }

  /** Reads all that was committed before this call. */
  async catchUp(): Promise<void> {
    let goal: number | undefined;
    do {
      // With no model, there is nothing to fold the entries into.
      const wantsEntries = () => this.record ?? this.#meanwhile;
      const changes = await this.store.changes(wantsEntries() ? this.position : undefined);
      if (!wantsEntries()) this.position = Math.max(this.position, changes.from);
      this.accept(changes);
      goal ??= changes.state.position;
      await this.pool.room();
      if (this.position < goal) await new Promise(setImmediate);
    } while (this.position < goal);
  }

  /** Loads the store's model if it is another fit, or this server's can no longer be trusted. */
  adopt(): Promise<void> {
    return this.#inTurn(async () => {
      const { model } = this.state;
      if (!this.isTainted && (!model || model.time === this.record?.time)) return;
      const kept = await this.store.loadModel();
      if (!kept) return this.isTainted ? this.#load() : undefined;
      await this.catchUp();
      const reached = this.position;
      this.#meanwhile = [];
      try {
        const since = await entriesAfter(this.store, kept.record.position, (to) => to >= reached);
        if (since)
          await this.#load(kept, since.entries.filter(({ position }) => position <= reached).concat(this.#meanwhile));
      } finally {
        this.#meanwhile = undefined;
      }
    });
  }

  /** Stops answering from a model that the store has had to delete. */
  drop(): Promise<void> {
    return this.#inTurn(() => this.#load());
  }

  /** Replaces a kept model from before this position by this server's, which has forgotten the users up to it. */
  saveFrom(forgot: number): Promise<void> {
    return this.#inTurn(async () => {
      const { record, position, state } = this;
      if (!record || this.isTainted || (state.model?.position ?? 0) >= forgot) return;
      const bytes = await this.pool.save();
      if (bytes) await this.store.saveModel({ ...record, position }, bytes);
      await this.catchUp();
    });
  }

  async #load(kept?: { record: ModelRecord; bytes: Uint8Array }, entries?: readonly Entry[]): Promise<void> {
    await this.pool.load(kept?.bytes, entries);
    this.record = kept?.record;
  }
}
