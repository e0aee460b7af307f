import { proxy, type Remote, wrap } from "comlink";
import { given } from "../files/given";
import { faultOf } from "../words/fault";
import type { Start } from "../worker";
import type { Engine } from "../worker/engine";

export type Link = Remote<Engine>;

export type JobState<T> =
  | { readonly status: "running"; readonly progress?: number }
  | { readonly status: "done"; readonly value: T }
  | { readonly status: "failed"; readonly message: string }
  | { readonly status: "cancelled" };

/** Work on a thread of its own. Cancelling ends the thread, so it works even on a plugin that never reports progress. */
export class Job<T> {
  state: JobState<T> = { status: "running" };
  /** Once the job is done, it answers questions until the job is cancelled. */
  worker!: Link;
  #thread?: Worker;
  readonly #listeners = new Set<() => void>();

  constructor(private readonly work: (worker: Link, report: (fraction: number) => void) => Promise<T>) {
    this.start();
  }

  start = (): void => {
    const thread = new Worker(new URL("../worker/index.ts", import.meta.url), { type: "module" });
    const update = (state: JobState<T>) => {
      if (this.#thread !== thread || this.state.status !== "running") return;
      if (state.status === "failed") thread.terminate();
      this.#set(state);
    };
    thread.onerror = ({ message }) =>
      update({ status: "failed", message: message ?? "The worker could not be loaded. Is the server still running?" });
    this.#thread = thread;
    this.#set({ status: "running" });
    const report = proxy((progress: number) => update({ status: "running", progress }));
    const run = async () => {
      const worker = await wrap<Start>(thread)((await given).plugins);
      if (this.#thread === thread) this.worker = worker;
      return this.work(worker, report);
    };
    run().then(
      (value) => update({ status: "done", value }),
      (error) => update({ status: "failed", message: faultOf(error).message }),
    );
  };

  cancel = (): void => {
    this.#thread?.terminate();
    this.#set({ status: "cancelled" });
  };

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  #set(state: JobState<T>): void {
    this.state = state;
    for (const listener of this.#listeners) listener();
  }
}
