import type { ZTest } from "./evaluation";
import type { Standing } from "./leaderboard";
import { type Cases, type Metric, meanOf } from "./metric";
import { precision, precisionAtRecall, recall } from "./metrics/likes";
import { twoProportions } from "./significance";

const PROPORTIONS = [precision.id, recall.id, precisionAtRecall.id];

/** Basu, Hirsh and Cohen's comparison, for every pair of estimators and each metric that is a share of rows. */
export function zTestsOf(standings: readonly Standing[], metrics: readonly Metric[]): ZTest[] {
  return metrics.flatMap((metric) => {
    const id = metric.toJSON().use;
    if (!PROPORTIONS.includes(id)) return [];
    const shares = standings
      .flatMap(({ name, trial: { outcome } }) => {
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
