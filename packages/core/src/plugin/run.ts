/** What a fit gets beside its options. */
export interface Run {
  readonly seed: number;
  /** The most threads to use. The result must not depend on it. */
  readonly threads: number;
  /** Await this between steps. It reports progress from 0 to 1, and rejects once the fit is cancelled. */
  tick(fraction: number): Promise<void>;
}

export interface RunOptions {
  /** Default: 1. */
  readonly seed?: number;
  /** Default: one for each core. */
  readonly threads?: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

const PAUSE_EVERY_MS = 100;

export function createRun({ seed = 1, threads = Infinity, signal, onProgress }: RunOptions = {}): Run {
  let paused = performance.now();
  return {
    seed,
    threads,
    async tick(fraction) {
      onProgress?.(fraction);
      // Signals and messages arrive only when the event loop gets a turn.
      if (performance.now() - paused > PAUSE_EVERY_MS) {
        await new Promise((resume) => setTimeout(resume));
        paused = performance.now();
      }
      signal?.throwIfAborted();
    },
  };
}

/** A run for one step of a longer job, whose progress fills the stretch from `from` to `to`. */
export function stepOf(run: Run, from: number, to: number): Run {
  return { ...run, tick: (fraction) => run.tick(from + fraction * (to - from)) };
}
