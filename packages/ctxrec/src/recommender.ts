import * as core from "@ctxrec/core";
import type { AsyncRows, AttributeTables, Rows, Schema } from "@ctxrec/data";
import { defaultSpec, methodOf, registryWith } from "./defaults";
import type { ColumnsOf, ContextsIn, Dataset, Recommender } from "./names";

type Options<Users, Items, Others> = Schema & {
  readonly users?: Users;
  readonly items?: Items;
  readonly attributes?: Others & AttributeTables<Rows | AsyncRows>["attributes"];
};

type Read<R, Users, Items, Others> = Dataset<ContextsIn<R, Users>, ColumnsOf<Items | Others[keyof Others]>> & {
  readonly notes: readonly string[];
};

/** Rows or columns into a Dataset. Roles and types are inferred, and `notes` says how. A cursor gives a promise. */
export const dataset = core.dataset as {
  <R extends Rows, Users extends Rows = never, Items extends Rows = never, Others = object>(
    rows: R,
    options?: Options<Users, Items, Others>,
  ): Read<R, Users, Items, Others>;
  <
    R extends AsyncRows,
    Users extends Rows | AsyncRows = never,
    Items extends Rows | AsyncRows = never,
    Others = object,
  >(
    rows: R,
    options?: Options<Users, Items, Others>,
  ): Promise<Read<R, Users, Items, Others>>;
};

/** Fits what `ctxrec fit` does: `bayes` and the ranker for ratings, and `implicit` for a log. */
export function train<Context extends string = string, Attribute extends string = string>(
  data: Dataset<Context, Attribute>,
  options?: core.TrainOptions,
): Promise<Recommender<Context, Attribute>>;
/** Fits this estimator alone, unless `options` adds a ranker. */
export function train<Context extends string = string, Attribute extends string = string>(
  estimator: core.Estimator,
  data: Dataset<Context, Attribute>,
  options?: core.TrainOptions,
): Promise<Recommender<Context, Attribute>>;
export async function train(first: Dataset | core.Estimator, ...rest: unknown[]): Promise<core.Recommender> {
  if (typeof first === "function" || (first as core.Estimator)?.fit !== undefined)
    return core.train(first as core.Estimator, ...(rest as [Dataset, core.TrainOptions?]));
  const data = first as Dataset;
  if (!data?.space) throw new core.InputError("give a Dataset. Make one with dataset(rows), or await dataset(cursor)");
  const { estimator, ranker } = methodOf(registryWith([]), defaultSpec(data.space));
  return core.train(estimator, data, { ranker, ...(rest[0] as core.TrainOptions) });
}

/** Opens what `save` gave. Only a model that was fitted with a plugin of your own needs `plugins`. */
export const load = <Context extends string = string, Attribute extends string = string>(
  bytes: Uint8Array | ArrayBuffer,
  plugins: readonly core.Plugin[] = [],
) => core.load(bytes, registryWith(plugins)) as Promise<Recommender<Context, Attribute>>;
