import { meanOf } from "@ctxrec/stats/internal";
import { errorFunction } from "simple-statistics";
import { precision, precisionAtRecall, recall } from "../metrics/likes";
import type { Cases, Metric } from "../metrics/metric";
import type { ZTest } from "../results";
import type { Trial } from "../trials/trial";

interface Proportion {
  readonly hits: number;
  readonly trials: number;
}

/** The pooled z-test for two proportions, with its two-sided p. */
export function twoProportions(a: Proportion, b: Proportion): { z: number; p: number } {
  const pooled = (a.hits + b.hits) / (a.trials + b.trials);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / a.trials + 1 / b.trials));
  const z = error > 0 ? (a.hits / a.trials - b.hits / b.trials) / error : 0;
  return { z, p: Math.min(1, 1 - errorFunction(Math.abs(z) / Math.SQRT2)) };
}

const PROPORTIONS = [precision.id, recall.id, precisionAtRecall.id];

/** Basu, Hirsh and Cohen's comparison, for every pair of estimators and each metric that is a share of rows. */
export function zTestsOf(trials: readonly Trial[], metrics: readonly Metric[]): ZTest[] {
  return metrics.flatMap((metric) => {
    const id = metric.toJSON().use;
    if (!PROPORTIONS.includes(id)) return [];
    const shares = trials
      .flatMap(({ name, outcome }) => {
        const values = (outcome && (metric.measure(outcome) as Cases | undefined))?.values;
        return values?.length ? [{ name, hits: meanOf(values) * values.length, trials: values.length }] : [];
      })
      .sort((a, b) => b.hits / b.trials - a.hits / a.trials);
    const pairs = shares.flatMap((first, k) => shares.slice(k + 1).map((second) => [first, second]));
    return pairs.map(([first, second]) => {
      const { z, p } = twoProportions(first, second);
      return { metric: id, first: first.name, second: second.name, z, p: Math.min(1, p * pairs.length) };
    });
  });
}
