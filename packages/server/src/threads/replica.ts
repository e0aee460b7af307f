import { load, type Plugins, type Recommender } from "@ctxrec/core";
import { sharedSpaceOf } from "@ctxrec/core/internal";
import { type Entry, InputError, isInputError, type Message } from "@ctxrec/data";
import { type Body, QUERIES } from "../http/queries";
import { Refusal } from "../http/refusal";
import { foldIn, without } from "../live/fold-in";
import { withNewContexts } from "../live/new-contexts";
import { type Shape, shapeOf } from "../live/plausible";

export interface ReplicaOptions {
  readonly exposeUsers: boolean;
  /** Whether the model follows a store, which may come to have contexts that it lacks. */
  readonly isLive: boolean;
}

/** What a replica is told to do. A batch is a list of entries as JSON, which is cheap to keep and to pass around. */
export type Task =
  | { readonly kind: "load"; readonly bytes?: Uint8Array; readonly fitted: number; readonly batches: readonly string[] }
  | { readonly kind: "apply"; readonly batch: string }
  | { readonly kind: "answer"; readonly path: string; readonly body: Body }
  | { readonly kind: "without"; readonly bytes: Uint8Array; readonly users: readonly string[] };

export interface Progress {
  readonly shape?: Shape;
  /** The position of the last entry that the model could not take, or 0. */
  readonly missed: number;
  /** How long the last batch took. */
  readonly ms: number;
}

export interface Results {
  load: Progress;
  apply: Progress;
  answer: string;
  without: Uint8Array;
}

/** Passing between threads strips an error of its class, so a failure is data. */
export type Reply =
  | { readonly result: Results[Task["kind"]] }
  | { readonly refused: Message | string; readonly status?: Refusal["status"] }
  | { readonly fault: unknown };

export function replyFor(error: unknown): Reply {
  if (error instanceof Refusal) return { refused: error.parts, status: error.status };
  if (isInputError(error)) return { refused: error.parts ?? error.message };
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  return { fault: Object.assign(new Error(message), { stack }) };
}

export function resultOf(reply: Reply): unknown {
  if ("result" in reply) return reply.result;
  if ("fault" in reply) throw reply.fault;
  throw reply.status ? new Refusal(reply.status, reply.refused) : new InputError(reply.refused);
}

const NO_EVENTS = "the store has no events yet";

/** One copy of the model. It does its tasks in order, so a query sees every batch that was sent before it. */
export function createReplica(plugins: Plugins | Promise<Plugins>, { exposeUsers, isLive }: ReplicaOptions) {
  let model: Recommender | undefined;
  let [fitted, missed] = [0, 0];

  function apply(batch: readonly Entry[]): Progress {
    const start = performance.now();
    const entries = batch.filter(({ position }) => position > fitted);
    if (model && entries.length > 0) {
      const folded = foldIn(model, entries);
      model = folded.model;
      missed = Math.max(missed, folded.missed);
    }
    return { shape: model && shapeOf(model), missed, ms: performance.now() - start };
  }

  function answer(path: string, body: Body): object {
    const route = QUERIES.find((route) => route.path === path) as (typeof QUERIES)[number];
    const current = model;
    if (current) {
      const ask = (asked: Body) => route.answer(current, asked, exposeUsers);
      return isLive ? withNewContexts(sharedSpaceOf(current), body, ask) : ask(body);
    }
    route.check(body);
    if (!("n" in route.request.shape)) throw new Refusal(503, NO_EVENTS);
    return { results: [], unknown: [], empty: { cause: "no-events", text: NO_EVENTS } };
  }

  async function run(task: Task): Promise<Results[Task["kind"]]> {
    if (task.kind === "answer") return JSON.stringify(answer(task.path, task.body));
    if (task.kind === "apply") return apply(JSON.parse(task.batch));
    if (task.kind === "without") return without(await load(task.bytes, await plugins), task.users).save();
    model = task.bytes && (await load(task.bytes, await plugins));
    [fitted, missed] = [task.fitted, 0];
    const progress = apply(
      task.batches.flatMap((batch): Entry[] => JSON.parse(batch)).sort((a, b) => a.position - b.position),
    );
    // A first list builds indexes. No request should wait for that, or be timed on it.
    await run({
      kind: "answer",
      path: "/recommend",
      body: { user: model && sharedSpaceOf(model).dimensions[0].members[0] },
    }).catch(() => {});
    return progress;
  }

  let last: Promise<unknown> = Promise.resolve();
  return (task: Task): Promise<Reply> => {
    const reply = last.then(() => run(task)).then((result) => ({ result }), replyFor);
    last = reply;
    return reply;
  };
}
