import { type List, type ListBatch, load, type Query, type RecommendOptions, type Registry } from "@ctxrec/core";
import { listsIn } from "@ctxrec/core/internal";
import { InputError } from "@ctxrec/data";
import type { WorkerEnvironment } from "./worker-environment";

export type UserList = List<string> & { readonly user: string };

/** Positions among all the lists that are asked for. */
export interface ListsJob {
  readonly from: number;
  readonly to: number;
}

export interface ListsRequest {
  readonly all: Pick<Query, "item" | "context">;
  readonly options: RecommendOptions<string>;
}

type Inputs = readonly [model: Uint8Array, request: ListsRequest];
type Batch = ListBatch<List<string>>;

const opened = new WeakMap<ListsRequest, { model: Uint8Array; batch: Promise<Batch> }>();

async function open([model, { all, options }]: Inputs, registry: Registry): Promise<Batch> {
  return (await load(model.slice(), registry)).recommendBatch({ all }, options);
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
