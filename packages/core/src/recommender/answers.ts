// From a model's raw scores to answers. The Recommender and evaluation share it, so what is measured is what is served.
import type { Cells } from "@ctxrec/data";
import type { Interval, Model } from "../plugin/model";
import { type Fallback, scoreFallback } from "./fallback";

/** One column for each part of the answer that the model has. */
export interface Answers {
  readonly estimate: Float64Array;
  readonly low?: Float64Array;
  readonly high?: Float64Array;
  readonly liked?: Uint8Array;
  /** 1 where the model declined, and the fallback answered. */
  readonly declined: Uint8Array;
}

export const DEFAULT_PROBABILITY = 0.9;

function allFinite(numbers: Float64Array): boolean {
  // Any NaN or infinity spoils the sum. Four at a time, since each addition waits for the last.
  const { length } = numbers;
  let sum = 0;
  let row = 0;
  for (; row + 3 < length; row += 4) sum += numbers[row] + numbers[row + 1] + (numbers[row + 2] + numbers[row + 3]);
  for (; row < length; row++) sum += numbers[row];
  return Number.isFinite(sum);
}

function fillDeclined(scores: Float64Array, fallback: Fallback, cells: Cells, declined?: Uint8Array): Float64Array {
  if (scores.length !== cells.size) throw new Error(`the model gave ${scores.length} scores for ${cells.size} cells`);
  if (allFinite(scores)) return scores;
  const filled = scoreFallback(fallback, cells);
  for (let row = 0; row < filled.length; row++) {
    if (Number.isFinite(scores[row])) filled[row] = scores[row];
    else if (declined) declined[row] = 1;
  }
  return filled;
}

/** A finite score for each cell, unclamped, so rank by these. The array may be the model's own: do not write to it. */
export const rawScores = (model: Model, fallback: Fallback, cells: Cells, declined?: Uint8Array): Float64Array =>
  fillDeclined(model.score(cells), fallback, cells, declined);

/** Finite ends of each cell's interval, unclamped. Where the model gives none, nothing narrows the scale. */
export function rawIntervals(
  model: Model,
  fallback: Fallback,
  cells: Cells,
  probability: number,
): Interval | undefined {
  const ends = model.interval?.(cells, probability);
  if (!ends || (allFinite(ends.low) && allFinite(ends.high))) return ends;
  const [min, max] = fallback.scores === "rating" ? fallback.scale : [-Number.MAX_VALUE, Number.MAX_VALUE];
  return {
    low: ends.low.map((end) => (Number.isFinite(end) ? end : min)),
    high: ends.high.map((end) => (Number.isFinite(end) ? end : max)),
  };
}

/** `rawScores`, without asking the model again where its intervals came with them. */
export const scoresWith = (
  ends: Interval | undefined,
  model: Model,
  fallback: Fallback,
  cells: Cells,
  declined?: Uint8Array,
): Float64Array => fillDeclined(ends?.scores ?? model.score(cells), fallback, cells, declined);

/** A copy within the scale of the training ratings. Scores that only rank have no scale. */
export function clampToScale(fallback: Fallback, scores: Float64Array): Float64Array {
  if (fallback.scores === "rank") return scores.slice();
  const [min, max] = fallback.scale;
  const clamped = new Float64Array(scores.length);
  for (let row = 0; row < clamped.length; row++) clamped[row] = Math.min(max, Math.max(min, scores[row]));
  return clamped;
}

/** The answers as users get them. */
export function answerCells(
  model: Model,
  fallback: Fallback,
  cells: Cells,
  probability = DEFAULT_PROBABILITY,
): Answers {
  const declined = new Uint8Array(cells.size);
  const ends = rawIntervals(model, fallback, cells, probability);
  const estimate = clampToScale(fallback, scoresWith(ends, model, fallback, cells, declined));
  return {
    estimate,
    ...(ends && { low: clampToScale(fallback, ends.low), high: clampToScale(fallback, ends.high) }),
    ...(model.liked && { liked: model.liked(cells) }),
    declined,
  };
}
