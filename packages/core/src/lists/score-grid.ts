import { type Cells, InputError, ITEM, rowsWhere } from "@ctxrec/data";
import { clampToScale, rawIntervals, rawScores } from "../recommender/answers";
import type { Fitted } from "../recommender/fitted";
import { Grid, type Met } from "./grid";
import { topK } from "./top-k";

export interface Ranking {
  readonly met: Met;
  readonly rankBy: "estimate" | "low" | "high";
  readonly probability: number;
  readonly liked?: boolean;
}

/** The members that can be recommended: users who are not forgotten, all items, and context values with ratings. */
export function candidatesOf({ space, tallies }: Fitted, dimension: number): Int32Array {
  const { members } = space.dimensions[dimension];
  const { counts } = tallies[dimension];
  return rowsWhere(members.length, (member) => (dimension > ITEM ? counts[member] > 0 : members[member] !== ""));
}

/** Scores the grid, and sets its keys to what each cell ranks by: NaN if it is struck out. Returns the raw scores. */
export function scoreGrid(fitted: Fitted, grid: Grid, { met, rankBy, probability, liked }: Ranking): Float64Array {
  const { model, fallback } = fitted;
  if (liked && !model.liked)
    throw new InputError('this model does not say what is liked. Fit "ripper" or "liked", or set a least estimate');
  if (rankBy !== "estimate" && !model.interval)
    throw new InputError(`this model gives no intervals, so it cannot rank by "${rankBy}". Rank by "estimate"`);
  if (grid.cells.size === 0) return grid.keys;
  const scores = rawScores(model, fallback, grid.cells);
  const ends = rankBy === "estimate" ? undefined : rawIntervals(model, fallback, grid.cells, probability)?.[rankBy];
  grid.keys.set(ends ?? scores);
  const likes = liked && model.liked?.(grid.cells);
  if (likes) for (let cell = 0; cell < likes.length; cell++) if (!likes[cell]) grid.keys[cell] = Number.NaN;
  grid.strikeMet(fitted.history, met);
  if (fitted.visit) grid.strikeMet(fitted.visit, met);
  return scores;
}

/** The positions of the best n keys, among those whose score, as shown, reaches the least estimate. */
export function cut(
  { fallback }: Fitted,
  keys: Float64Array,
  scores: Float64Array,
  n: number,
  minEstimate?: number,
): number[] {
  if (minEstimate !== undefined) {
    const shown = clampToScale(fallback, scores);
    for (let k = 0; k < keys.length; k++) if (shown[k] < minEstimate) keys[k] = Number.NaN;
  }
  return topK(keys, n);
}

/** The codes of the best n items for each question, just as `recommend` lists them. The questions' items are ignored. */
export function* topItems(fitted: Fitted, questions: Cells, n: number, met: Met = "anywhere"): Generator<number[]> {
  const members = candidatesOf(fitted, ITEM);
  const grid = new Grid(fitted, [{ dimension: ITEM, members }]);
  for (let row = 0; row < questions.size; row++) {
    grid.ask(questions, row);
    scoreGrid(fitted, grid, { met, rankBy: "estimate", probability: 0 });
    yield topK(grid.keys, n).map((position) => members[position]);
  }
}
