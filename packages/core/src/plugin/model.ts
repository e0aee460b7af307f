import type { Cells, Dataset } from "@ctxrec/data";
import type { Reason } from "../reasons/reason";
import type { Plain, Summary } from "./plain";
import type { Ranking } from "./ranking";

/** New ratings, and users to forget. */
export interface Change {
  /**
   * May be empty. Its space is the model's own, with any new members and attribute values appended, and any
   * new attributes of known members. The rows come oldest first, and none repeats what the model knows.
   */
  readonly added: Dataset;
  /** The known rows that leave, with their old ratings: those that `added` replaces, and all of the forgotten users. */
  readonly removed: Dataset;
  /** The other known rows of the users in `added`. Here and in `removed`, a file of format 1 has NaN for ratings. */
  readonly kept: Dataset;
  /** These users' codes stay in use, and the model must then answer for them as for an unknown user. */
  readonly forget: readonly number[];
  /** For each dimension, the known members whose attributes are replaced. */
  readonly redescribed?: readonly (readonly number[])[];
}

export interface Interval {
  readonly low: Float64Array;
  readonly high: Float64Array;
  /** What `score` gives for the same cells, where working out the ends has yielded that too. */
  readonly scores?: Float64Array;
}

/** What fitting returns. Any code in a cell may be UNKNOWN, or a member that had no ratings. */
export interface Model {
  /** One score for each cell, unclamped, whatever else is in the batch. NaN declines, and the fallback answers. */
  score(cells: Cells): Float64Array;
  /** An interval that holds the rating itself with this probability. */
  interval?(cells: Cells, probability: number): Interval;
  /** 1 for liked, 0 for not. */
  liked?(cells: Cells): Uint8Array;
  /** Names the part of the model that answers each cell, such as a segment. */
  source?(cells: Cells): string[];
  /** Explains a batch of one cell. */
  explain?(cell: Cells): Reason[];
  /** How alike each member of the user or item dimension is to this one. Higher is closer; NaN is no opinion. */
  similar?(dimension: number, member: number): Float64Array;
  describe?(): Summary[];
  /** From a model that is its own ranker, whose `score` is then the relevance. */
  readonly ranking?: Ranking;
  /** Folds in a change without a refit, and leaves this model as it was. A query with ratings calls it, so keep it quick. */
  update?(change: Change): Model;
  /** From a model that keeps all its rows. They let a file of format 1, whose history has no ratings, replace one. */
  rows?(): Dataset;
  /** The state from which the estimator's `restore` makes this model again. */
  save?(): Plain;
}

/** Lifts a function of one cell into `Model.score`. It gets the cell's codes: `([user, item, ...contexts]) => …`. */
export function perCell(score: (codes: readonly number[]) => number): Model["score"] {
  return ({ size, codes }) => {
    const scores = new Float64Array(size);
    const cell = codes.map(() => 0);
    for (let row = 0; row < size; row++) {
      for (let dimension = 0; dimension < cell.length; dimension++) cell[dimension] = codes[dimension][row];
      scores[row] = score(cell);
    }
    return scores;
  };
}

interface Wrapper extends Partial<Model> {
  /** Wraps the inner model after its update. Without this, `update` is not forwarded. */
  rewrap?(updated: Model, change: Change): Model;
  /** The wrapper's state around the inner model's. Without this, `save` is not forwarded. */
  state?(saved: Plain): Plain;
}

/** For a model that wraps another: the inner one's methods, but for those that the wrapper gives or sets to undefined. */
export function wrapModel(inner: Model, { rewrap, state, ...own }: Wrapper): Model {
  const forwarded: Record<string, unknown> = {};
  for (let from = inner; from && from !== Object.prototype; from = Object.getPrototypeOf(from)) {
    for (const name of Object.getOwnPropertyNames(from)) {
      const member = (inner as unknown as Record<string, unknown>)[name];
      if (name !== "constructor" && typeof member === "function") forwarded[name] ??= member.bind(inner);
    }
  }
  const { update, save, ...rest } = forwarded as unknown as Model;
  return {
    ...rest,
    ...(update && rewrap && { update: (change) => rewrap(update(change), change) }),
    ...(save && state && { save: () => state(save()) }),
    ...own,
  };
}
