// Compares outcomes by one metric, on the same resamples of users.

import { type Cases, type Metric, metricValue, type Outcome } from "../metrics/metric";
import type { Difference } from "../results";
import { difference, jointIntervals, type Resampled, type Resampler } from "./bootstrap";

export const ALPHA = 0.05;

export interface Score {
  readonly value: number;
  /** Absent for a metric that gives only a number. */
  readonly cases?: Cases;
  readonly resampled?: Resampled;
}

export function scoreOf(by: Metric, outcome: Outcome | undefined, resample: Resampler): Score | undefined {
  const measured = outcome && by.measure(outcome);
  const value = metricValue(measured);
  if (value === null) return undefined;
  return typeof measured === "object" ? { value, cases: measured, resampled: resample(measured) } : { value };
}

/** For sorting: the best first, and those without a figure last. */
export function bestFirst({ better }: Metric, a?: number | null, b?: number | null): number {
  if (typeof a !== "number" || typeof b !== "number") return +(typeof a !== "number") - +(typeof b !== "number");
  return better === "higher" ? b - a : a - b;
}

/** By how much the first of each pair beats the second, with intervals that hold for all the pairs at once. */
export function differences(
  { better }: Metric,
  pairs: readonly (readonly [Score, Score])[],
  alpha = ALPHA,
): Difference[] {
  const ordered = pairs.map(([first, second]) => (better === "higher" ? [first, second] : [second, first]));
  const intervals = jointIntervals(
    ordered.map(([a, b]) => a.resampled && b.resampled && difference(a.resampled, b.resampled)),
    alpha,
  );
  return ordered.map(([a, b], k) => ({
    value: a.value - b.value,
    interval: intervals[k],
    significant: (intervals[k]?.low ?? 0) > 0,
  }));
}
