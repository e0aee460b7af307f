import type { Estimator } from "@ctxrec/core";
import { calibrationOf, precisionRecallOf } from "./curves";
import type { Result } from "./evaluation";
import { bestFirst, margins, type Score } from "./judge";
import { type Cases, figureOf, type Metric, meanOf } from "./metric";
import { precisionAtRecall } from "./metrics/likes";
import { jointIntervals, twoProportions } from "./significance";
import { messageOf, type Trial } from "./trial";

export interface Entrant {
  readonly name: string;
  readonly estimator: Estimator;
}

export interface Standing extends Entrant {
  readonly trial: Trial;
  readonly score?: Score;
  readonly sameAs?: string;
}

const scoreAlike = ({ trial: a, score }: Standing, { trial: b, score: other }: Standing) =>
  score?.figure === other?.figure && a.outcome && b.outcome && a.scores.every((value, row) => value === b.scores[row]);

/** Best first. On a tie the simpler goes first, so that a wrapper follows what it wraps. */
export function inOrder(standings: readonly Standing[], by: Metric): Standing[] {
  const length = ({ estimator }: Standing) => JSON.stringify(estimator).length;
  return standings
    .toSorted((a, b) => bestFirst(by, a.score?.figure, b.score?.figure) || length(a) - length(b))
    .map((standing, place, sorted) => ({
      ...standing,
      sameAs: sorted.slice(0, place).find((above) => scoreAlike(above, standing))?.name,
    }));
}

function measureAll({ outcome, error }: Trial, metrics: readonly Metric[]) {
  const figures: Record<string, number | null> = {};
  const faults = error === undefined ? [] : [error];
  let called: Cases | undefined;
  for (const metric of metrics) {
    const id = metric.toJSON().use;
    figures[id] = null;
    try {
      const measured = outcome && metric.measure(outcome);
      figures[id] = figureOf(measured);
      if (id === precisionAtRecall.id) called = measured as Cases | undefined;
    } catch (fault) {
      faults.push(`metric ${id}: ${messageOf(fault)}`);
    }
  }
  return { figures, error: faults.length > 0 ? faults.join("; ") : undefined, called };
}

/** Basu, Hirsh and Cohen's comparison: each precision against the best. */
function precisionTests(calls: readonly (Cases | undefined)[]): (number | undefined)[] {
  const shares = calls.map(
    (call) => call && { hits: meanOf(call.values) * call.values.length, trials: call.values.length },
  );
  const [best, ...others] = shares.filter((share) => !!share).sort((a, b) => b.hits / b.trials - a.hits / a.trials);
  return shares.map((share) =>
    share && share !== best ? Math.min(1, twoProportions(best, share).p * others.length) : undefined,
  );
}

/** The standings come best first. */
export function leaderboardOf(standings: readonly Standing[], by: Metric, metrics: readonly Metric[]): Result[] {
  const [leader, ...rest] = standings.flatMap(({ score }) => score ?? []);
  const gaps = margins(
    by,
    rest.map((score) => [leader, score]),
  );
  const measured = standings.map(({ trial }) => measureAll(trial, metrics));
  const precisionPs = precisionTests(measured.map(({ called }) => called));
  return standings.map(({ name, trial: { outcome }, score, sameAs }, place) => ({
    estimator: name,
    figures: measured[place].figures,
    error: measured[place].error,
    sameAs,
    interval: jointIntervals([score?.resampled])[0],
    behind: gaps[place - 1],
    precisionP: precisionPs[place],
    calibration: outcome && calibrationOf(outcome),
    precisionRecall: outcome && precisionRecallOf(outcome),
  }));
}
