import { defineKind, type Part } from "@ctxrec/core";
import type { Csr, Dataset } from "@ctxrec/data";
import { meanOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import type { MetricHeading } from "../results";

/** The top-N for one user in one context. */
export interface RankedList {
  /** A test row with that user and context. */
  readonly row: number;
  /** Item codes, best first. */
  readonly items: Int32Array;
  /** The items that the user went on to like there, or in a log to use. Never empty. */
  readonly relevant: ReadonlySet<number>;
}

/** Liked or not, for each test row. */
export interface Likes {
  readonly truth: Uint8Array;
  /** Absent for a model that only ranks and never says yes or no. */
  readonly predicted?: Uint8Array;
  /** Higher is surer of a like: the estimate less the user's threshold, or the score of a model that only ranks. */
  readonly confidence: Float64Array;
}

/** One estimator's answers for every test row of a split, pooled over the folds. What it cannot give is absent. */
export interface Outcome {
  readonly test: Dataset;
  /** As `predict` gives them: after fallback and clamping. */
  readonly estimates?: Float64Array;
  /** The 90% interval. */
  readonly interval?: { readonly low: Float64Array; readonly high: Float64Array };
  /** 1 where the model declined and the fallback answered. */
  readonly fallback: Uint8Array;
  readonly likes?: Likes;
  readonly lists?: readonly RankedList[];
  /** With the lists: the users who have met each item, in all the data. */
  readonly usersByItem?: Csr;
  /** The length that was asked of each list. */
  readonly n: number;
  /** For one fold, on average. */
  readonly seconds: { readonly fit: number; readonly answer: number };
}

/** A metric as a mean over cases, which lets it be resampled and broken down by segment. */
export interface Cases {
  readonly values: ArrayLike<number>;
  /** The test row of each case. Default: one case for each row, in order. */
  readonly rows?: ArrayLike<number>;
  /** Applied to the mean, as the root is for RMSE. */
  readonly finish?: (mean: number) => number;
}

export interface Measuring {
  /** For people: "RMSE". The id names the column. */
  readonly label: string;
  /** What it measures, for a reader who does not know the label. */
  readonly description?: string;
  /** Absent where neither is, as for the coverage of an interval. */
  readonly better?: "lower" | "higher";
  /** True if it reads `lists`, which are costly and only made when needed. */
  readonly readsLists?: boolean;
  /** True if it reads `likes`, and so cannot rank methods that define a like differently. */
  readonly readsLikes?: boolean;
  /** Undefined where it does not apply. */
  measure(outcome: Outcome): Cases | number | undefined;
}

export type Metric = Part<"metric"> & Measuring;

export const metrics = defineKind<"metric", Measuring>("metric");
export const defineMetric = metrics.define;

/** A metric without options. */
export const plainMetric = (id: string, description: string, measuring: Measuring) =>
  defineMetric({ id, description, options: z.strictObject({}), create: () => ({ description, ...measuring }) });

export const headingOf = (metric: Metric): MetricHeading => ({
  id: metric.toJSON().use,
  label: metric.label,
  description: metric.description,
  better: metric.better,
});

/** Null where a metric does not apply or has no cases. */
export function metricValue(measured: Cases | number | undefined): number | null {
  const value = typeof measured === "object" ? (measured.finish ?? Number)(meanOf(measured.values)) : measured;
  return value !== undefined && Number.isFinite(value) ? value : null;
}
