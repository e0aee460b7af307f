import { headingOf, type Metric } from "../metrics/metric";
import { mae, rmse } from "../metrics/ratings";
import type { Leaderboard } from "../results";
import { jointIntervals, type Resampler } from "../significance/bootstrap";
import { bestFirst, differences, type Score, scoreOf } from "../significance/differences";
import type { FinishedTrial, Trial } from "../trials/trial";
import { adviceOn } from "./advice";

export interface ScoredTrial extends FinishedTrial {
  readonly score: Score;
  readonly sameAs?: string;
}

export function purposeOf(metric: Metric): Leaderboard["purpose"] {
  if (metric.readsLists) return "lists";
  return [rmse.id, mae.id].includes(metric.toJSON().use) ? "estimates" : undefined;
}

const scoreAlike = (a: ScoredTrial, b: ScoredTrial) =>
  a.score.value === b.score.value && a.scores.every((value, row) => value === b.scores[row]);

/** Those that the metric applies to, best first. On a tie the simpler goes first, so a wrapper follows what it wraps. */
export function rankBy(metric: Metric, trials: readonly Trial[], resample: Resampler): ScoredTrial[] {
  const length = ({ estimator, ranker }: Trial) => JSON.stringify(estimator).length + (ranker ? 0.5 : 0);
  return trials
    .flatMap((trial) => {
      const score = scoreOf(metric, trial.outcome, resample);
      return score && trial.outcome ? [{ ...trial, score }] : [];
    })
    .sort((a, b) => bestFirst(metric, a.score.value, b.score.value) || length(a) - length(b))
    .map((trial, place, sorted) => ({
      ...trial,
      sameAs: sorted.slice(0, place).find((above) => scoreAlike(above, trial))?.name,
    }));
}

export function leaderboardOf(metric: Metric, ranked: readonly ScoredTrial[]): Leaderboard {
  const gaps = differences(
    metric,
    ranked.slice(1).map(({ score }) => [ranked[0].score, score]),
  );
  const placings = ranked.map(({ name, ranker, score, sameAs }, place) => ({
    estimator: name,
    ranker: ranker?.toJSON().use,
    value: score.value,
    sameAs,
    interval: jointIntervals([score.resampled])[0],
    behind: gaps[place - 1],
  }));
  const board = { metric: headingOf(metric), purpose: purposeOf(metric), placings };
  return { ...board, advice: adviceOn(board) };
}
