// Keeps the threads' model equal to the store's last fit plus every entry since, whichever server wrote them.
import type { Changes, EventStore, ModelRecord, StoreState } from "@ctxrec/data";
import type { Pool } from "../threads/pool";
import { Backlog } from "./backlog";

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
  readonly backlog = new Backlog(
    (entries) => this.pool.apply(entries),
    () => this.isRefitting(),
  );
  state: StoreState = { position: 0, lastEvent: 0, reshaped: 0, forgot: 0, erased: 0 };
  /** The model that the threads loaded. */
  record?: ModelRecord;
  /** Every entry up to here has gone to the backlog. Undefined while there is no model to fold any into. */
  #position?: number;
  /** A user was forgotten here, and the entry was gone before this server read it. */
  #unseen = 0;
  /** The threads hold no user who was forgotten up to here, whether or not this server read the entry. */
  #clean = 0;

  constructor(
    private readonly store: EventStore,
    private readonly pool: Pool,
    private readonly isRefitting: () => boolean,
  ) {}

  /** Passes on what is new in these changes. False if there is a gap before them. */
  accept({ state, from, to, entries }: Changes): boolean {
    if (state.position >= this.state.position) this.state = state;
    const reached = this.#position;
    if (reached === undefined) return true;
    if (from > reached) return false;
    if (state.erased > reached) this.#unseen = state.erased;
    this.backlog.add(entries.filter(({ position }) => position > reached));
    this.#position = Math.max(reached, to);
    return true;
  }

  /** Reads all that was committed before this call, or as much as the backlog has room for. */
  async catchUp(): Promise<void> {
    for (let goal: number | undefined; ; await new Promise(setImmediate)) {
      const changes = await this.store.changes(this.backlog.isFull ? undefined : this.#position);
      this.accept(changes);
      goal ??= changes.state.position;
      if ((this.#position ?? goal) >= goal || this.backlog.isFull) return;
    }
  }

  /** Loads the store's model if it is another fit, or if this server's may hold a forgotten user. Call one at a time. */
  async adopt(): Promise<void> {
    const { record, state } = this;
    const isTainted = record !== undefined && this.#unseen > this.#clean;
    if (!isTainted && (!state.model || state.model.time === record?.time)) return;
    const kept = await this.store.loadModel();
    if (!kept) return isTainted ? this.drop() : undefined;
    const { fitted, forgot } = kept.record;
    if (this.#position === undefined || !record || isTainted) {
      // The entries that this server has kept may hold that user too, so it reads them again.
      await this.drop();
      await this.pool.load(kept.bytes, fitted);
      [this.#position, this.#clean] = [fitted, forgot];
      await this.catchUp();
    } else {
      await this.pool.load(kept.bytes, fitted);
      // Not sooner, since threads answer from the old model until then.
      this.backlog.dropUpTo(fitted);
      this.#position = Math.max(this.#position, fitted);
    }
    this.record = kept.record;
  }

  /** Stops answering from the model. */
  async drop(): Promise<void> {
    if (this.#position === undefined) return;
    this.record = this.#position = undefined;
    this.backlog.dropUpTo(Infinity);
    await this.pool.load(undefined);
  }
}
