interface Stoppable {
  readonly state: { readonly status: string };
  cancel(): void;
}

/** Each holds a thread and a copy of the ratings. */
const MOST_IDLE = 3;

/** The fits of one set of ratings, by their specs. One that nothing shows is stopped, or kept a while if it is done. */
export class Fits<J extends Stoppable> {
  readonly #fits = new Map<string, { job: J; holders: number }>();

  constructor(private readonly start: (key: string) => J) {}

  /** The fit, which is started if need be, and how to let go of it. */
  hold(key: string): { job: J; release(): void } {
    const fit = this.#fits.get(key) ?? { job: this.start(key), holders: 0 };
    fit.holders++;
    // A Map keeps the order of insertion, so the one used longest ago comes first.
    this.#fits.delete(key);
    this.#fits.set(key, fit);
    const release = () => {
      fit.holders--;
      // Whatever takes it over in the same render holds it by then.
      queueMicrotask(() => this.#sweep());
    };
    return { job: fit.job, release };
  }

  close(): void {
    for (const { job } of this.#fits.values()) job.cancel();
    this.#fits.clear();
  }

  #sweep(): void {
    const idle = [...this.#fits].filter(([, { holders }]) => holders === 0);
    const kept = idle.filter(([, { job }]) => job.state.status === "done").slice(-MOST_IDLE);
    for (const entry of idle) {
      if (kept.includes(entry)) continue;
      this.#fits.delete(entry[0]);
      entry[1].job.cancel();
    }
  }
}
