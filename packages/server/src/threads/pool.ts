// Threads that each hold a copy of one model. All take the same batches in the same order, so all answer alike.
import { availableParallelism } from "node:os";
import type { Entry } from "@ctxrec/data";
import { sizeMetric } from "../http/app";
import { counter } from "../http/metrics";
import { type Body, mayBeSlow } from "../http/queries";
import { Refusal } from "../http/refusal";
import type { Progress } from "./replica";
import { Thread, type ThreadOptions } from "./thread";

export interface PoolOptions extends ThreadOptions {
  readonly threads?: number;
  onError(error: unknown): void;
}

/** A model file and the batches since, from which a thread can always start again. */
interface Source {
  readonly bytes?: Uint8Array;
  /** The model has the entries up to this position already. */
  readonly fitted: number;
  /** `last` is the highest position in a batch. */
  readonly batches: { readonly json: string; readonly last: number }[];
}

interface Waiting {
  readonly since: number;
  ask(thread: Thread): void;
  refuse(error: Error): void;
}

/** Each holds the model, and past this many the thread that reads the requests cannot feed them. */
const MOST_THREADS = 8;
const RESTART_MS = 1000;

/** Threads then copy the bytes for themselves, and this one does not wait for that. */
function shared(bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

export class Pool {
  progress: Progress = { missed: 0, ms: 0 };
  readonly #options: PoolOptions;
  readonly #threads: Thread[];
  readonly #queues: Record<"quick" | "slow", Waiting[]> = { quick: [], slow: [] };
  /** The threads that are on a query that may be slow. */
  readonly #slow = new Set<Thread>();
  readonly #ends = { timeout: 0, fault: 0 };
  #source: Source = { fitted: 0, batches: [] };
  #next?: Source;
  #closed = false;

  constructor(options: PoolOptions) {
    this.#options = options;
    const { worker, threads = Math.max(2, Math.min(MOST_THREADS, availableParallelism())) } = options;
    this.#threads = Array.from({ length: worker ? threads : 1 }, (_, place) => this.#start(place));
  }

  /**
   * Changes the model, half of the threads at a time, while the others answer. If it is bad, the old one stays. The new
   * one takes the entries after `fitted` that the old one had. Without a model, they are dropped.
   */
  async load(bytes?: Uint8Array, fitted = 0): Promise<void> {
    const batches = this.#source.batches.filter(({ last }) => bytes && last > fitted);
    const next = { bytes: bytes && shared(bytes), fitted, batches };
    this.#next = next;
    const busiest = this.#slowFirst();
    const first = this.#source.bytes ? busiest.slice(0, Math.ceil(busiest.length / 2)) : busiest;
    const outcomes = await Promise.allSettled(first.map((thread) => this.#loadOn(thread, next)));
    this.#next = undefined;
    const loaded = outcomes.find((outcome) => outcome.status === "fulfilled");
    if (!loaded && outcomes[0]?.status === "rejected") throw outcomes[0].reason;
    this.#source = next;
    this.progress = loaded?.value ?? this.progress;
    const rest = this.#threads.filter((thread) => outcomes[first.indexOf(thread)]?.status !== "fulfilled");
    await Promise.allSettled(rest.map((thread) => this.#loadOn(thread, next)));
  }

  /** Every query that a thread gets from now on sees these, which are in order. Resolves when the first thread has taken them. */
  async apply(entries: readonly Entry[]): Promise<Progress | undefined> {
    const [batch, source] = [JSON.stringify(entries), this.#source];
    for (const each of [source, this.#next]) each?.batches.push({ json: batch, last: entries.at(-1)?.position ?? 0 });
    const applied = this.#threads.map((thread) =>
      thread.send({ kind: "apply", batch }).finally(() => this.#dispatch()),
    );
    // Only a thread's end fails this, and the next one starts from the same batches.
    const progress = await Promise.any(applied).catch(() => undefined);
    if (progress && source === this.#source) this.progress = progress;
    return progress;
  }

  /** `prepare` runs when a thread is free, so that what it applies serves all the queries that waited meanwhile. */
  answer(path: string, body: Body, prepare?: () => void): Promise<string> {
    const isSlow = mayBeSlow(body);
    return new Promise((resolve, refuse) => {
      const ask = (thread: Thread) => {
        prepare?.();
        if (isSlow) this.#slow.add(thread);
        thread
          .send({ kind: "answer", path, body })
          .then(resolve, refuse)
          .finally(() => {
            if (isSlow) this.#slow.delete(thread);
            this.#dispatch();
          });
      };
      this.#queues[isSlow ? "slow" : "quick"].push({ since: performance.now(), ask, refuse });
      this.#dispatch();
    });
  }

  /** A model file without these users. */
  without(bytes: Uint8Array, users: readonly string[]): Promise<Uint8Array> {
    const [thread = this.#threads[0]] = this.#slowFirst();
    return thread.send({ kind: "without", bytes, users }).finally(() => this.#dispatch());
  }

  metrics(): string {
    const help = "Threads that were started again, by what ended the last.";
    return sizeMetric(this.progress.shape?.count ?? 0) + counter("ctxrec_thread_restarts_total", help, this.#ends);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all(this.#threads.map((thread) => thread.stop()));
  }

  /** Long tasks go to the threads that ordinary lists cannot use anyway. */
  #slowFirst(): Thread[] {
    const living = this.#threads.filter(({ ended }) => !ended);
    return living.sort((a, b) => Number(this.#slow.has(b)) - Number(this.#slow.has(a)));
  }

  #start(place: number): Thread {
    return new Thread(this.#options, (fault) => {
      this.#ends[fault ? "fault" : "timeout"]++;
      if (fault) this.#options.onError(fault);
      const restart = () => {
        if (this.#closed) return;
        this.#threads[place] = this.#start(place);
        this.#loadOn(this.#threads[place], this.#source).catch(() => {});
      };
      setTimeout(restart, fault ? RESTART_MS : 0).unref();
    });
  }

  #loadOn(thread: Thread, { bytes, fitted, batches }: Source): Promise<Progress> {
    return thread
      .send({ kind: "load", bytes, fitted, batches: batches.map(({ json }) => json) })
      .finally(() => this.#dispatch());
  }

  /** Gives the oldest queries to free threads. Those that may be slow never get the last one. */
  #dispatch(): void {
    const { quick, slow } = this.#queues;
    const tooOld = performance.now() - 1000 * this.#options.timeLimit;
    for (const queue of [quick, slow])
      while (queue[0]?.since < tooOld) queue.shift()?.refuse(new Refusal(503, "the server is busy. Try again"));
    if (quick.length + slow.length === 0) return;
    const ready = this.#threads.filter(
      (thread) => !thread.ended && thread.count("load") + thread.count("without") === 0,
    );
    const least = Math.min(...ready.map((thread) => thread.count("apply")));
    // One that is catching up after a slow query is not free.
    const free = ready.filter((thread) => thread.count("answer") === 0 && thread.count("apply") <= least + 1);
    free.sort((a, b) => a.count("apply") - b.count("apply"));
    while (free.length > 0) {
      const hasRoom = this.#threads.length === 1 || this.#slow.size < ready.length - 1;
      const isSlowNext = hasRoom && slow[0]?.since < (quick[0]?.since ?? Infinity);
      // Each kind keeps to its own end. When they swap threads, ordinary lists wait several times as long.
      const [thread] = free.splice(isSlowNext ? -1 : 0, 1);
      (isSlowNext ? slow : quick).shift()?.ask(thread);
    }
  }
}
