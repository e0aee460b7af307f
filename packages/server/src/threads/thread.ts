import { Worker } from "node:worker_threads";
import type { Plugins } from "@ctxrec/core";
import { Refusal } from "../http/refusal";
import { createReplica, type ReplicaOptions, type Reply, type Results, resultOf, type Task } from "./replica";

/** A module that calls `runWorker`, and plain data for it. Functions cannot pass to another thread or process. */
export interface WorkerModule {
  readonly url: URL;
  readonly data?: unknown;
}

export interface ThreadOptions extends ReplicaOptions {
  readonly plugins?: Plugins;
  readonly worker?: WorkerModule;
  /** In seconds. */
  readonly timeLimit: number;
}

interface Sent {
  readonly kind: Task["kind"];
  settle(reply: Reply): void;
}

/** A replica in a thread of its own or, with no module to start one from, in this one. */
export class Thread {
  readonly #sent: Sent[] = [];
  readonly #post: (task: Task) => void;
  readonly #worker?: Worker;
  readonly #timeLimit: number;
  #timer?: NodeJS.Timeout;
  #ended = false;

  /** `onEnd` hears of a thread that has died, with the fault, or was stopped for a query past the time limit. */
  constructor(
    { worker, plugins = [], exposeUsers, isLive, timeLimit }: ThreadOptions,
    private readonly onEnd: (fault?: Error) => void,
  ) {
    this.#timeLimit = timeLimit;
    if (!worker) {
      const run = createReplica(plugins, { exposeUsers, isLive });
      this.#post = (task) => run(task).then((reply) => this.#receive(reply));
      return;
    }
    const thread = new Worker(worker.url, { workerData: { data: worker.data, exposeUsers, isLive } });
    thread.on("message", (reply) => this.#receive(reply));
    thread.on("error", (error) => this.#end(error));
    thread.on("exit", (code) => this.#end(new Error(`a thread that answers ended with ${code}`)));
    this.#post = (task) => thread.postMessage(task);
    this.#worker = thread;
  }

  /** How many of its unfinished tasks are of this kind. */
  count(kind: Task["kind"]): number {
    return this.#sent.reduce((sum, sent) => sum + Number(sent.kind === kind), 0);
  }

  get ended(): boolean {
    return this.#ended;
  }

  async send<T extends Task>(task: T): Promise<Results[T["kind"]]> {
    if (this.#ended) throw new Refusal(503, "the server is restarting a thread. Try again");
    const reply = new Promise<Reply>((settle) => {
      this.#post(task);
      if (this.#sent.push({ kind: task.kind, settle }) === 1) this.#startClock();
    });
    return resultOf(await reply) as Results[T["kind"]];
  }

  async stop(): Promise<void> {
    this.#ended = true;
    clearTimeout(this.#timer);
    for (const { settle } of this.#sent.splice(0))
      settle({ status: 503, refused: "the server stopped a thread. Try again" });
    await this.#worker?.terminate();
  }

  #receive(reply: Reply): void {
    clearTimeout(this.#timer);
    this.#sent.shift()?.settle(reply);
    this.#startClock();
  }

  /** A query's time counts from when the thread reaches it. Nothing but ending the thread can interrupt it. */
  #startClock(): void {
    if (!this.#worker || this.#sent[0]?.kind !== "answer") return;
    this.#timer = setTimeout(() => {
      const refused = `the request passed the limit of ${this.#timeLimit} seconds. Ask for less at a time`;
      this.#sent.shift()?.settle({ status: 400, refused });
      this.#end();
    }, 1000 * this.#timeLimit);
  }

  #end(fault?: Error): void {
    if (this.#ended) return;
    if (fault) this.#sent.shift()?.settle({ fault });
    void this.stop();
    this.onEnd(fault);
  }
}
