import { countCodes, type Dataset, ITEM, type Space } from "@ctxrec/data";
import { sumByCode } from "@ctxrec/stats";
import type { Estimator } from "../plugin/estimator";
import type { Model } from "../plugin/model";
import type { Ranker, RankerModel } from "../plugin/ranker";
import { type Run, stepOf } from "../plugin/run";
import { type History, historyOf } from "../update/history";
import { type Fallback, fitFallback } from "./answers";

/** How one dimension's members occurred in training. */
export interface Tally {
  readonly counts: Int32Array;
  /** For a `number` dimension, the sum of the numbers in each band. Their mean stands for the band as a target. */
  readonly sums?: Float64Array;
}

/** A model with all that is kept of its training rows. It speaks in codes; the Recommender adds the ids. */
export interface Fitted {
  readonly space: Space;
  readonly model: Model;
  /** The ranker that stands beside the model, if any. */
  readonly ranking?: RankerModel;
  readonly fallback: Fallback;
  readonly tallies: readonly Tally[];
  readonly history: History;
  /** What a query's own ratings add to the history, which is too large to copy for each query. */
  readonly visit?: History;
}

export function talliesOf({ space, codes, values }: Dataset): Tally[] {
  return space.dimensions.map(({ type, members }, d) => ({
    counts: countCodes(codes[d], members.length),
    ...(d > ITEM && type === "number" && { sums: sumByCode(values[d] as Float64Array, codes[d], members.length) }),
  }));
}

export function fittedOf(estimator: Estimator, model: Model, data: Dataset): Fitted {
  const fallback = fitFallback(estimator, data);
  return { space: data.space, model, fallback, tallies: talliesOf(data), history: historyOf(data) };
}

/** The step of `train` that evaluation shares: the estimator, and then any ranker beside it. */
export async function fit(estimator: Estimator, data: Dataset, run: Run, ranker?: Ranker): Promise<Fitted> {
  const model = await estimator.fit(data, ranker ? stepOf(run, 0, 0.5) : run);
  const ranking = await ranker?.fit(data, stepOf(run, 0.5, 1), { estimator, model });
  return { ...fittedOf(estimator, model, data), ranking };
}
