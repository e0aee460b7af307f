import type { Cells, Dataset, Space } from "@ctxrec/data";
import type { Reason } from "../reasons/reason";
import type { Estimator } from "./estimator";
import type { Change, Model, Plain, Summary } from "./model";
import { defineKind, type Part } from "./plugin";
import type { Run } from "./run";

/** What fitting a ranker returns. A question is a batch of one cell, whose item is ignored. */
export interface Ranking {
  /**
   * The eligible items most worth scoring, the most promising first. There are `count` of them unless fewer are
   * eligible, and a larger count only adds to the end.
   */
  candidates(question: Cells, count: number, eligible: (item: number) => boolean): Int32Array;
  /** The log of each item's odds of being chosen and liked, up to a constant, whatever the other items are. */
  relevance(question: Cells, items: Int32Array): Float64Array;
  /** Why the item of this one cell stands where it does, the weightiest reason first. */
  explain?(cell: Cells): Reason[];
  /** As `Model.similar`, and preferred to it. */
  similar?(dimension: number, member: number): Float64Array;
  /** How alike some items are to one, from 0 to 1, at a cost that does not grow with the catalogue. */
  similarity?(item: number, others: Int32Array): Float64Array;
  describe?(): Summary[];
}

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
