import type { Dataset, Space } from "@ctxrec/data";
import type { Estimator } from "./estimator";
import type { Change, Model } from "./model";
import type { Plain } from "./plain";
import { defineKind, type Part } from "./plugin";
import type { Ranking } from "./ranking";
import type { Run } from "./run";

/** A ranking that stands beside an estimator's model, and is updated and saved with it. */
export interface RankerModel extends Ranking {
  /** `model` has already taken the change. */
  update(change: Change, model: Model): RankerModel;
  save(): Plain;
}

export interface RankerFitter {
  /** `base.model` was fitted on all of `data`. */
  fit(data: Dataset, run: Run, base: { estimator: Estimator; model: Model }): Promise<RankerModel>;
  restore(state: unknown, space: Space, model: Model): RankerModel;
}

/** Orders items by whether someone would choose them and like them. An estimator says only how much they would. */
export type Ranker = Part<"ranker"> & RankerFitter;

export const rankers = defineKind<"ranker", RankerFitter>("ranker");
export const defineRanker = rankers.define;
