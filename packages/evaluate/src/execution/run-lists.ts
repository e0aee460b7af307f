import { type List, type ListBatch, load, type Query, type RecommendOptions, type Registry } from "@ctxrec/core";
import { listsIn } from "@ctxrec/core/internal";
import { InputError, type Schema, type Table } from "@ctxrec/data";
import type { WorkerEnvironment } from "./worker-environment";

export type UserList = List<string> & { readonly user: string };

/** Positions among all the lists that are asked for. */
export interface ListsJob {
  readonly from: number;
  readonly to: number;
}

/** A worker gets the whole table, since how a column is read may depend on any of its rows. */
export interface ListsRequest {
  readonly asked: { readonly all: Pick<Query, "item" | "context"> } | { readonly rows: Omit<Table, "locate"> };
  readonly options: RecommendOptions<string> & { readonly schema?: Schema };
}

type Inputs = readonly [model: Uint8Array, request: ListsRequest];
type Batch = ListBatch<List<string>>;

const opened = new WeakMap<ListsRequest, { model: Uint8Array; batch: Promise<Batch> }>();

async function open([model, { asked, options }]: Inputs, registry: Registry): Promise<Batch> {
  const recommender = await load(model.slice(), registry);
  const locate = (row: number) => `row ${row + 1}`;
  return recommender.recommendBatch("rows" in asked ? { rows: { ...asked.rows, locate } } : asked, options);
}

export async function runLists(
  { from, to }: ListsJob,
  inputs: Inputs,
  worker: WorkerEnvironment,
): Promise<List<string>[]> {
  if (!worker.registry) throw new InputError("lists for all users need an executor with a registry, to open the model");
  const [model, request] = inputs;
  const known = opened.get(request);
  const batch = known?.model === model ? known.batch : open(inputs, worker.registry);
  opened.set(request, { model, batch });
  return [...listsIn(await batch, from, to)];
}
