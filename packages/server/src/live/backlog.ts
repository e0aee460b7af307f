// Entries that are committed and not yet in the model. As a rule a query first has all of them folded in. But a store
// takes events faster than a model does. In such a flood a query waits only for its own users' events and for changes
// to users and items, and the rest go in when there is time, or with the next fit.
import type { Entry } from "@ctxrec/data";
import { idKey, sessionUser } from "@ctxrec/data/internal";
import type { Body } from "../http/queries";
import type { Progress } from "../threads/replica";

/** Entries wait this long for others, unless a query comes first. */
const GATHER_MS = 50;
/** In the background, work and rest take turns of about this length, since queries wait for the work. */
const STEP_MS = 10;
/** The most work that a query waits for. */
const FLOOD_MS = 2000;
/** Some 300 MB. */
const MOST_ENTRIES = 1_000_000;
/** In a smaller batch, the time is mostly that of any update. */
const ENOUGH_TO_TIME = 50;

/** The users whom a query is about, as the store names them. It goes by a body that is not yet checked. */
function askersOf({ user, users, session, queries }: Body): string[] {
  const inQueries = Array.isArray(queries) ? queries.map((query) => query?.user) : [];
  const textsIn = (ids: unknown[]) =>
    ids.flatMap((id) => (typeof id === "string" || typeof id === "number" ? idKey(`${id}`) : []));
  return [...textsIn([user, users, inQueries].flat()), ...textsIn([session]).map(sessionUser)];
}

export class Backlog {
  size = 0;
  #events = new Map<string, Entry[]>();
  #others: Entry[] = [];
  #isFlooded = false;
  /** Starts between what the default models for logs and for ratings were measured to take. */
  #msPerEntry = 0.2;
  #arrived = 0;
  #timer?: NodeJS.Timeout;

  /** `fold` sends a batch to the model, and must not reject. */
  constructor(
    private readonly fold: (entries: readonly Entry[]) => Promise<Progress | undefined>,
    private readonly isRefitting = () => false,
  ) {}

  get isFull(): boolean {
    return this.size > MOST_ENTRIES;
  }

  add(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry.kind === "forget") this.#take([entry.id]);
      if (entry.kind !== "event") this.#others.push(entry);
      else if (!this.#events.get(entry.user)?.push(entry)) this.#events.set(entry.user, [entry]);
    }
    this.size += entries.length;
    this.#arrived += entries.length;
    this.#isFlooded ||= this.size * this.#msPerEntry > FLOOD_MS;
    if (this.size > 0) this.#timer ??= setTimeout(() => this.#step(), GATHER_MS).unref();
  }

  /** Sends what this query must see. */
  async flush(query: Body = {}): Promise<void> {
    if (this.size > 0) await this.#send(this.#take(this.#isFlooded ? askersOf(query) : this.#events.keys()));
  }

  /** For a new fit, given all the entries that it lacks: drops the others, and gives those that were already sent. */
  rebase(lacking: readonly Entry[]): Entry[] {
    const waiting = new Set([...this.#events.values(), this.#others].flat().map(({ position }) => position));
    [this.size, this.#events, this.#others] = [0, new Map(), []];
    const arrived = this.#arrived;
    this.add(lacking.filter(({ position }) => waiting.has(position)));
    this.#arrived = arrived;
    this.#isFlooded &&= this.size > 0;
    return lacking.filter(({ position }) => !waiting.has(position));
  }

  /** Removes and gives these users' events, stopping once there are enough. */
  #take(users: Iterable<string>, enough = Infinity): Entry[] {
    const taken: Entry[] = [];
    for (const user of users) {
      if (taken.length >= enough) break;
      for (const entry of this.#events.get(user) ?? []) taken.push(entry);
      this.#events.delete(user);
    }
    this.size -= taken.length;
    return taken;
  }

  async #send(events: Entry[]): Promise<void> {
    this.size -= this.#others.length;
    const batch = events.concat(this.#others.splice(0)).sort((a, b) => a.position - b.position);
    this.#isFlooded &&= this.size > 0;
    if (batch.length === 0) return;
    const progress = await this.fold(batch);
    if (progress && events.length >= ENOUGH_TO_TIME)
      this.#msPerEntry = (this.#msPerEntry + progress.ms / batch.length) / 2;
  }

  async #step(since = performance.now() - GATHER_MS): Promise<void> {
    const start = performance.now();
    // While the model cannot keep up anyway, the cores do more good taking writes and fitting.
    const isLosing = this.#isFlooded && (this.isRefitting() || this.#arrived * this.#msPerEntry > start - since);
    this.#arrived = 0;
    await this.#send(
      isLosing
        ? []
        : this.#take(
            this.#events.keys(),
            this.#isFlooded ? Math.max(ENOUGH_TO_TIME, STEP_MS / this.#msPerEntry) : Infinity,
          ),
    );
    this.#timer =
      this.size > 0
        ? setTimeout(() => this.#step(start), this.#isFlooded && !isLosing ? STEP_MS : GATHER_MS).unref()
        : undefined;
  }
}
