import type { Estimator } from "@ctxrec/core";
import { calibrationOf, precisionRecallOf } from "./curves";
import type { Result } from "./evaluation";
import { bestFirst, margins, type Score } from "./judge";
import { figureOf, type Metric } from "./metric";
import { jointIntervals } from "./significance";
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
  for (const metric of metrics) {
    const id = metric.toJSON().use;
    figures[id] = null;
    try {
      figures[id] = figureOf(outcome && metric.measure(outcome));
    } catch (fault) {
      faults.push(`metric ${id}: ${messageOf(fault)}`);
    }
  }
  return { figures, error: faults.length > 0 ? faults.join("; ") : undefined };
}

/** The standings come best first. */
export function leaderboardOf(standings: readonly Standing[], by: Metric, metrics: readonly Metric[]): Result[] {
  const [leader, ...rest] = standings.flatMap(({ score }) => score ?? []);
  const gaps = margins(
    by,
    rest.map((score) => [leader, score]),
  );
  return standings.map(({ name, trial, score, sameAs }, place) => ({
    estimator: name,
    ...measureAll(trial, metrics),
    sameAs,
    interval: jointIntervals([score?.resampled])[0],
    behind: gaps[place - 1],
    calibration: trial.outcome && calibrationOf(trial.outcome),
    precisionRecall: trial.outcome && precisionRecallOf(trial.outcome),
  }));
}
