import { calibrationOf, precisionRecallOf } from "../metrics/curves";
import { type Metric, metricValue } from "../metrics/metric";
import type { MethodResult } from "../results";
import { jointIntervals } from "../significance/bootstrap";
import { bestFirst, differences } from "../significance/differences";
import { messageOf, type ScoredTrial, type Trial } from "../trials/trial";

const scoreAlike = ({ trial: a, score }: ScoredTrial, { trial: b, score: other }: ScoredTrial) =>
  score?.value === other?.value && a.outcome && b.outcome && a.scores.every((value, row) => value === b.scores[row]);

/** Best first. On a tie the simpler goes first, so that a wrapper follows what it wraps. */
export function inOrder(trials: readonly ScoredTrial[], by: Metric): ScoredTrial[] {
  const length = ({ estimator }: ScoredTrial) => JSON.stringify(estimator).length;
  return trials
    .toSorted((a, b) => bestFirst(by, a.score?.value, b.score?.value) || length(a) - length(b))
    .map((scored, place, sorted) => ({
      ...scored,
      sameAs: sorted.slice(0, place).find((above) => scoreAlike(above, scored))?.name,
    }));
}

function measureAll({ outcome, error }: Trial, metrics: readonly Metric[]) {
  const values: Record<string, number | null> = {};
  const faults = error === undefined ? [] : [error];
  for (const metric of metrics) {
    const id = metric.toJSON().use;
    values[id] = null;
    try {
      values[id] = metricValue(outcome && metric.measure(outcome));
    } catch (fault) {
      faults.push(`metric ${id}: ${messageOf(fault)}`);
    }
  }
  return { metrics: values, error: faults.length > 0 ? faults.join("; ") : undefined };
}

/** The standings come best first. */
export function leaderboardOf(trials: readonly ScoredTrial[], by: Metric, metrics: readonly Metric[]): MethodResult[] {
  const [leader, ...rest] = trials.flatMap(({ score }) => score ?? []);
  const gaps = differences(
    by,
    rest.map((score) => [leader, score]),
  );
  return trials.map(({ name, trial, score, sameAs }, place) => ({
    estimator: name,
    ...measureAll(trial, metrics),
    sameAs,
    interval: jointIntervals([score?.resampled])[0],
    behind: gaps[place - 1],
    calibration: trial.outcome && calibrationOf(trial.outcome),
    precisionRecall: trial.outcome && precisionRecallOf(trial.outcome),
  }));
}
