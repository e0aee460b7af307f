import type { Dataset, Space } from "@ctxrec/data";
import type { Model } from "./model";
import { defineKind, type Part } from "./plugin";
import type { Run } from "./run";

export interface Fitter {
  /** What it learns from. Default: `ratings`. */
  readonly learnsFrom?: "ratings" | "log" | "either";
  /** What its scores are: estimates on the rating scale, or numbers that only rank. Default: `rating`. */
  readonly scores?: "rating" | "rank";
  /** False promises that no score is ever NaN, which spares fitting a fallback. Default: true. */
  readonly declines?: boolean;
  /** For a classifier, the top share of a user's ratings that it calls liked. */
  readonly likedShare?: number;
  /** False where the data lacks what it needs, such as attributes. A comparison of all estimators then leaves it out. */
  suits?(space: Space): boolean;
  /** `data` has at least one row, and every row has a user and an item. */
  fit(data: Dataset, run: Run): Model | Promise<Model>;
  /** Makes a model again from what its `save` returned. */
  restore?(state: unknown, space: Space): Model;
}

export type Estimator = Part<"estimator"> & Fitter;

export const estimators = defineKind<"estimator", Fitter>("estimator");
export const defineEstimator = estimators.define;

/** Whether an estimator can learn from data of this sort. */
export function appliesTo({ learnsFrom = "ratings" }: Estimator, space: Space): boolean {
  return learnsFrom === "either" || learnsFrom === (space.implicit ? "log" : "ratings");
}
