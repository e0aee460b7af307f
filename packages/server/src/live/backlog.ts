// Entries that are committed and not yet in the model. As a rule a query first has all of them folded in. But a store
// takes events faster than a model does. In such a flood a query waits only for its own users' events and for changes
// to users and items, and the rest go in when there is time, or with the next fit.
import type { Entry } from "@ctxrec/data";
import { idKey, sessionUser } from "@ctxrec/data/internal";
import type { Body } from "../http/queries";
import type { Progress } from "../threads/replica";

/** Entries wait this long for others, unless a query comes first. The background works about as long at a time. */
const GATHER_MS = 50;
/** In a flood it works only this long, since queries would nearly always find it at work. */
const STEP_MS = 10;
/** Every thread folds in every entry. With more of their time than this, writes and lists would lack the cores. */
const SHARE = 0.5;
/** How much work beyond that share makes a flood. So this is also about the most that a query waits for. */
const FLOOD_MS = 1000;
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
  /** The users that a session's events name. The model may take one, such as "guest", for no user at all. */
  #signedIn = new Map<string, Set<string>>();
  #others: Entry[] = [];
  #isFlooded = false;
  /** Starts between what the default models for logs and for ratings were measured to take. */
  #msPerEntry = 0.2;
  /** A leaky bucket: the work that has come, less `SHARE` of the time that has passed. */
  #excess = { ms: 0, at: 0 };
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
    const ms = this.#excessMs() + entries.length * this.#msPerEntry;
    this.#excess = { ms: Math.min(ms, FLOOD_MS + GATHER_MS), at: performance.now() };
    this.#isFlooded ||= ms > FLOOD_MS;
    this.#keep(entries);
  }

  /** Sends what this query must see. */
  async flush(query: Body = {}): Promise<void> {
    const own = () => askersOf(query).flatMap((asker) => [asker, ...(this.#signedIn.get(asker) ?? [])]);
    if (this.size > 0) await this.#send(this.#take(this.#isFlooded ? own() : this.#events.keys()));
  }

  /** Once every thread has a fit up to here. */
  dropUpTo(fitted: number): void {
    const kept: Entry[] = [];
    for (const entries of [this.#others, ...this.#events.values()])
      for (const entry of entries) if (entry.position > fitted) kept.push(entry);
    [this.size, this.#events, this.#signedIn, this.#others] = [0, new Map(), new Map(), []];
    this.#keep(kept);
    this.#isFlooded &&= this.size > 0;
  }

  #excessMs(): number {
    return Math.max(0, this.#excess.ms - SHARE * (performance.now() - this.#excess.at));
  }

  #keep(entries: readonly Entry[]): void {
    if (this.size === 0) this.#signedIn.clear();
    for (const entry of entries) {
      if (entry.kind === "forget") this.#take([entry.id]);
      if (entry.kind !== "event") {
        this.#others.push(entry);
        continue;
      }
      if (!this.#events.get(entry.user)?.push(entry)) this.#events.set(entry.user, [entry]);
      const session = entry.row.user && entry.row.session && sessionUser(`${entry.row.session}`);
      if (session) this.#signedIn.set(session, (this.#signedIn.get(session) ?? new Set<string>()).add(entry.user));
    }
    this.size += entries.length;
    if (this.size > 0) this.#timer ??= setTimeout(() => this.#step(), GATHER_MS).unref();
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

  async #step(): Promise<void> {
    // A full backlog would refuse writes.
    const isUrgent = this.size > MOST_ENTRIES / 2;
    // While the model cannot keep up anyway, the cores do more good taking writes and fitting.
    const isLosing = this.#isFlooded && !isUrgent && (this.isRefitting() || this.#excessMs() > FLOOD_MS);
    const enough = Math.max(ENOUGH_TO_TIME, (this.#isFlooded ? STEP_MS : GATHER_MS) / this.#msPerEntry);
    const start = performance.now();
    await this.#send(isLosing ? [] : this.#take(this.#events.keys(), enough));
    const rest = Math.max(this.#isFlooded && !isLosing ? 0 : GATHER_MS, (performance.now() - start) * (1 / SHARE - 1));
    this.#timer = this.size > 0 ? setTimeout(() => this.#step(), isUrgent ? 0 : rest).unref() : undefined;
  }
}
