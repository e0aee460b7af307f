import type { Cells, Dataset, Space, Unknown } from "@ctxrec/data";
import type { Estimator } from "../plugin/estimator";
import type { Model } from "../plugin/model";
import type { Ranker, RankerModel } from "../plugin/ranker";
import { type Run, stepOf } from "../plugin/run";
import { type History, historyOf } from "../update/history";
import { type Tally, talliesOf } from "../update/tallies";
import { withUnrated } from "../update/unrated";
import { type Fallback, fitFallback } from "./fallback";

/** A model with all that is kept of its training rows. It speaks in codes; the Recommender adds the ids. */
export interface Fitted {
  readonly space: Space;
  readonly model: Model;
  /** The ranker that stands beside the model, if any. */
  readonly ranking?: RankerModel;
  readonly fallback: Fallback;
  readonly tallies: readonly Tally[];
  readonly history: History;
  /** The rows that came without a rating, where the others have one. */
  readonly unrated?: History;
  /** Items that no list may give. */
  readonly withdrawn: ReadonlySet<number>;
}

/** One row of a batch of cells, and the model to put it to. */
export interface Question {
  readonly fitted: Fitted;
  readonly cells: Cells;
  readonly row: number;
  /** What was given, and had no ratings in training. */
  readonly unknown: readonly Unknown[];
  /** Whether it names a member of this dimension, known or not. */
  gives(dimension: number): boolean;
}

export function fittedOf(estimator: Estimator, model: Model, data: Dataset): Fitted {
  const fallback = fitFallback(estimator, data);
  return {
    space: data.space,
    model,
    fallback,
    tallies: talliesOf(data),
    history: historyOf(data),
    unrated: withUnrated(undefined, data),
    withdrawn: new Set(),
  };
}

/** The step of `train` that evaluation shares: the estimator, and then any ranker beside it. */
export async function fit(estimator: Estimator, data: Dataset, run: Run, ranker?: Ranker): Promise<Fitted> {
  const model = await estimator.fit(data, ranker ? stepOf(run, 0, 0.5) : run);
  const ranking = await ranker?.fit(data, stepOf(run, 0.5, 1), { estimator, model });
  return { ...fittedOf(estimator, model, data), ranking };
}

/** For one question's model: an estimate never asks for the ranking, and so does not pay for it. */
export function withLazyRanking(fitted: Fitted, make: () => RankerModel | undefined): Fitted {
  let ranking: RankerModel | undefined;
  return {
    ...fitted,
    get ranking() {
      ranking ??= make();
      return ranking;
    },
  };
}
