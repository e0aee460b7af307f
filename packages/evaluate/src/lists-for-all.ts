import { type List, load, type Query, type Recommender, type RecommendOptions } from "@ctxrec/core";
import { InputError, USER } from "@ctxrec/data";
import type { Executor } from "./executor";
import type { Worksite } from "./jobs";

export type UserList = List<string> & { readonly user: string };

export interface ListsOrder {
  readonly users: readonly string[];
  readonly query: Pick<Query, "item" | "context">;
}

type Inputs = readonly [model: Uint8Array, options: RecommendOptions<string>];

const opened = new WeakMap<Uint8Array, Promise<Recommender>>();

export async function runLists(
  { users, query }: ListsOrder,
  [model, options]: Inputs,
  site: Worksite,
): Promise<UserList[]> {
  if (!site.registry) throw new InputError("lists for all users need an executor with a registry, to open the model");
  const opening = opened.get(model) ?? load(model.slice(), site.registry);
  opened.set(model, opening);
  const rows = users.map((user) => ({ ...query, user }));
  return Array.from((await opening).recommendTable(rows, options), (list, k) => ({ user: users[k], ...list }));
}

const USERS_A_JOB = 500;
/** Enough to keep many workers busy, and few enough that finished lists do not pile up behind a slow reader. */
const JOBS_AHEAD = 64;

/** The lists of `recommendAll`, in its order, made in batches by an executor's workers. */
export async function* listsForAll(
  recommender: Recommender,
  executor: Executor,
  query: ListsOrder["query"] = {},
  options: RecommendOptions<string> = {},
): AsyncGenerator<UserList[]> {
  // One list made here refuses a bad query before the model travels.
  recommender.recommendAll(query, options).next();
  const inputs = [await recommender.save(), options] as const;
  const users = recommender.space.dimensions[USER].members.filter((id) => id !== "");
  const ahead: Promise<UserList[]>[] = [];
  for (let from = 0; from < users.length; from += USERS_A_JOB) {
    const lists = executor.run({ task: "lists", users: users.slice(from, from + USERS_A_JOB), query }, inputs);
    // A fault is thrown when its turn comes.
    lists.catch(() => {});
    if (ahead.push(lists) === JOBS_AHEAD) yield* ahead.splice(0, 1);
  }
  yield* ahead;
}
