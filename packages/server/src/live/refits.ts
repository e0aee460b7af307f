// When to refit, and where.
import { fork } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import type { EventStore, ModelRecord, StoreState } from "@ctxrec/data";
import { type Reply, resultOf } from "../threads/replica";
import type { WorkerModule } from "../threads/thread";
import { type Fit, type Refitted, refit } from "./refit";

export interface RefitOptions {
  /** Fits a model in this thread, where there is no `worker`. */
  readonly fit?: Fit;
  readonly worker?: WorkerModule;
  /** Any text that changes with the method. A server that starts with another than its model's refits at once. */
  readonly recipe?: string;
  /** How many changes call for a refit. Default: a tenth of the rows of the last. */
  readonly refitAfter?: number;
  /** Called after each of this server's refits: with the fault if it failed, and the old model was kept. */
  readonly onRefit?: (outcome: Refitted | Error) => void;
}

/** A round figure: all the refits of a growing store then cost eleven times the last, and a replayed shop's lists lost nothing. */
const SHARE = 0.1;
const [SECOND, MINUTE] = [1000, 60_000];

/** Refits take at most half of the time when much has changed, and a hundredth when little has. */
export function isDue(model: ModelRecord, position: number, now: number, refitAfter = SHARE * model.rows): boolean {
  const isMuch = position - model.fitted >= refitAfter;
  const rest = isMuch ? Math.max(SECOND, model.duration) : Math.max(MINUTE, 100 * model.duration);
  return position > model.fitted && now - model.time >= rest;
}

/** A process and not a thread: it can yield the cores, it gives its memory back, and it can run out of it alone. */
async function refitApart(
  { url, data }: WorkerModule,
  recipe: string,
  isUrgent: boolean,
  signal: AbortSignal,
): Promise<Refitted> {
  const child = fork(url, { serialization: "advanced", signal, killSignal: "SIGKILL" });
  let reply: Reply | undefined;
  child.on("message", (message) => (reply = message as Reply));
  child.once("spawn", () => {
    try {
      if (!isUrgent) setPriority(child.pid as number, constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // Some sandboxes forbid it, and the refit then competes for the cores.
    }
  });
  child.send({ data, recipe });
  const [code, killedBy] = await once(child, "close");
  if (!reply) throw new Error(`its process ended with ${killedBy ?? code}${killedBy ? ", as for lack of memory" : ""}`);
  return resultOf(reply) as Refitted;
}

export class Refits {
  readonly counts = { done: 0, failed: 0 };
  /** The last position at which the store was found to have no events. */
  emptyAt = 0;
  readonly #stop = new AbortController();
  #running?: Promise<void>;
  #failures = 0;
  #retryAt = 0;

  constructor(
    private readonly store: EventStore,
    private readonly options: RefitOptions,
  ) {}

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Whether the last failed, and it is too soon to try again. */
  get isResting(): boolean {
    return Date.now() < this.#retryAt;
  }

  /** Refits if it can take the lock, and `isNeeded` still holds then: another server may just have finished. */
  start(isNeeded: (state: StoreState) => boolean, isUrgent: boolean): void {
    if (this.isResting || this.#running) return;
    this.#running = this.#run(isNeeded, isUrgent)
      .catch((error: Error) => {
        if (this.#stop.signal.aborted) return;
        this.counts.failed++;
        this.#retryAt = Date.now() + Math.min(5 * MINUTE, SECOND * 2 ** this.#failures++);
        this.options.onRefit?.(error);
      })
      .finally(() => (this.#running = undefined));
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#running;
  }

  async #run(isNeeded: (state: StoreState) => boolean, isUrgent: boolean): Promise<void> {
    const { store, options } = this;
    const unlock = await store.lock();
    if (!unlock) return;
    try {
      if (!isNeeded((await store.changes()).state)) return;
      const { worker, fit, recipe = "" } = options;
      const outcome = await (worker
        ? refitApart(worker, recipe, isUrgent, this.#stop.signal)
        : refit(store, fit as Fit, recipe));
      if (!outcome.record) this.emptyAt = outcome.position;
      else this.counts.done++;
      this.#failures = 0;
      // Users who were forgotten during the fit had to stay in the entries until now.
      const { forgot, erased } = (await store.changes()).state;
      const clean = Math.min(forgot, outcome.record?.forgot ?? 0);
      if (clean > erased) await store.erase(clean, { entries: true });
      options.onRefit?.(outcome);
    } finally {
      await unlock();
    }
  }
}
