import { type List, load, type Query, type Recommender, type RecommendOptions } from "@ctxrec/core";
import { InputError } from "@ctxrec/data";
import type { WorkerEnvironment } from "./worker-environment";

export type UserList = List<string> & { readonly user: string };

export interface ListsJob {
  readonly users: readonly string[];
  readonly query: Pick<Query, "item" | "context">;
}

type Inputs = readonly [model: Uint8Array, options: RecommendOptions<string>];

const opened = new WeakMap<Uint8Array, Promise<Recommender>>();

export async function runLists(
  { users, query }: ListsJob,
  [model, options]: Inputs,
  worker: WorkerEnvironment,
): Promise<UserList[]> {
  if (!worker.registry) throw new InputError("lists for all users need an executor with a registry, to open the model");
  const opening = opened.get(model) ?? load(model.slice(), worker.registry);
  opened.set(model, opening);
  const rows = users.map((user) => ({ ...query, user }));
  return Array.from((await opening).recommendTable(rows, options), (list, k) => ({ user: users[k], ...list }));
}
