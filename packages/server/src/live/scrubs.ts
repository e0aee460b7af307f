// When to rewrite the store's files after users are erased. Writes wait for it, so a large store does it seldom.
import type { EventStore, StoreState } from "@ctxrec/data";

const QUICK_MS = 1000;
const RETRY_MS = 60_000;

/** At once if the last was quick. Otherwise they take a hundredth of the time, and each serves all the erasures before it. */
export function isScrubDue({ erased, scrubbed }: Pick<StoreState, "erased" | "scrubbed">, now: number): boolean {
  const { position = 0, time = 0, duration = 0 } = scrubbed ?? {};
  return erased > position && (duration < QUICK_MS || now - time >= 100 * duration);
}

export class Scrubs {
  #running?: Promise<void>;
  #retryAt = 0;

  /** `onEnd` hears of each, with the fault if it failed. */
  constructor(
    private readonly store: EventStore,
    private readonly onEnd: (error?: Error) => void,
  ) {}

  isDue(state: StoreState): boolean {
    return Date.now() >= this.#retryAt && isScrubDue(state, Date.now());
  }

  /** Scrubs if that is due, and it can take the lock. */
  start(state: StoreState): void {
    if (!this.isDue(state)) return;
    this.#running ??= this.#run()
      .catch((error: Error) => {
        this.#retryAt = Date.now() + RETRY_MS;
        this.onEnd(new Error(`deleted users' bytes are not yet cleared from the store: ${error.message}`));
      })
      .finally(() => (this.#running = undefined));
  }

  async close(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    const { store } = this;
    const unlock = await store.lock();
    if (!unlock) return;
    try {
      // Another server may just have finished.
      if (this.isDue((await store.changes()).state)) await store.scrub();
    } finally {
      await unlock();
    }
    this.onEnd();
  }
}
