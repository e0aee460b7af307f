import type { Estimator, Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { type Dataset, selectCells, selectRows, USER } from "@ctxrec/data";
import { keepDimensions, rowsIn } from "@ctxrec/data/internal";
import { rowDraws, validationFolds } from "@ctxrec/stats";
import { pairsOf } from "@ctxrec/stats/internal";
import type { Candidate } from "./candidates";
import { lossFor } from "./losses";
import { fitAny, reduce } from "./reduce";

/** The questions that a segment answers: about any pair, or only those that training has or has not seen. */
export type Audience = "any" | "new" | "known";

/** A segment with one estimator, against the base trained on everything. */
export interface Trial extends Candidate {
  /** 0 for the base, then the rivals. */
  readonly estimator: number;
  /** The loss that it saves on each validation row, NaN outside the segment. */
  readonly savings: Float32Array;
}

export interface Validation {
  readonly trials: readonly Trial[];
  /** The loss of the base trained on everything, and the user, of each validation row. */
  readonly losses: Float64Array;
  readonly users: Int32Array;
  finish(loss: number): number;
}

export interface Search {
  readonly data: Dataset;
  readonly kept: readonly number[];
  readonly candidates: readonly Candidate[];
  readonly estimators: readonly Estimator[];
}

const FOLDS = 5;
/** A small set runs all its folds to get near this many validation rows. A large one holds out no more than the most. */
const [ENOUGH_ROWS, MOST_ROWS] = [15_000, 100_000];

/** Each fold's training rows, and those of the `judged` rows that it holds out for this audience. */
function foldsFor(audience: Audience, data: Dataset, view: Dataset, judged: Int32Array, seed: number) {
  const { codes: pairs, count } = pairsOf(view);
  const draws = rowDraws(audience === "known" ? data : view, { seed });
  const share = Math.min(1 / FOLDS, MOST_ROWS / data.size);
  const wanted = Math.min(FOLDS, Math.ceil(ENOUGH_ROWS / (share * data.size)));
  const isJudged = new Uint8Array(data.size);
  for (const row of judged) isJudged[row] = 1;
  const folds = Array.from(validationFolds([draws], share, wanted), ({ training, validation }) => {
    const seen = new Uint8Array(count);
    for (const row of training) seen[pairs[row]] = 1;
    return { training, held: validation.filter((row) => isJudged[row] && (audience !== "known" || seen[pairs[row]])) };
  });
  return folds;
}

export async function validate(search: Search, audience: Audience, run: Run): Promise<Validation> {
  const { data, kept, candidates, estimators } = search;
  const view = keepDimensions(data, kept);
  const loss = lossFor(estimators[0], view, run.seed);
  const folds = foldsFor(audience, data, view, loss.rows, run.seed);
  const rows = Int32Array.from(folds.flatMap(({ held }) => [...held]));
  const losses = new Float64Array(rows.length).fill(Number.NaN);
  // On the whole cube the base is the yardstick, and only its rivals are on trial.
  const [, ...trials] = [{ segment: [], size: data.size }, ...candidates].flatMap((candidate) =>
    estimators.map((_, estimator) => ({ ...candidate, estimator, savings: new Float32Array(losses) })),
  );
  const fits = folds.length * (trials.length + 1);
  let done = 0;
  let start = 0;
  const fit = (estimator: number, reduced: Dataset) =>
    fitAny(estimators[estimator], reduced, stepOf(run, done / fits, ++done / fits));

  for (const { training: trainingRows, held } of folds) {
    const training = selectRows(data, trainingRows);
    const heldCells = selectCells(data, held);
    const whole = await fit(0, reduce(training, [], kept));
    if (whole) losses.set(loss.losses(whole, held), start);
    for (const { segment, estimator, savings } of trials) {
      const inside = rowsIn(segment, heldCells);
      const model = await fit(estimator, reduce(training, segment, kept));
      const own =
        model &&
        loss.losses(
          model,
          inside.map((k) => held[k]),
        );
      // Where either model declines, nothing is saved or lost.
      for (const [k, at] of inside.entries()) savings[start + at] = (own && losses[start + at] - own[k]) || 0;
    }
    start += held.length;
  }
  return { trials, losses, users: rows.map((row) => data.codes[USER][row]), finish: loss.finish };
}
