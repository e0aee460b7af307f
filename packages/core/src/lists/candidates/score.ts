// What the estimator says of some cells, for one asker or a group.
import type { Cells } from "@ctxrec/data";
import { clampToScale, rawIntervals, rawScores } from "../../recommender/answers";
import type { Fitted } from "../../recommender/fitted";
import type { Settings } from "../options";

/** For each cell, what it ranks by, which is NaN if it is filtered out, and its unclamped estimate. */
export interface Scored {
  readonly keys: Float64Array;
  readonly scores: Float64Array;
}

/** Fills `keys` with what the estimator ranks the cells by, striking out those that must be liked and are not. */
export function scoreCells(
  { model, fallback }: Fitted,
  cells: Cells,
  { rankBy, probability, liked }: Settings,
  keys: Float64Array = new Float64Array(cells.size),
): Scored {
  if (cells.size === 0) return { keys, scores: keys };
  const scores = rawScores(model, fallback, cells);
  const isEnd = rankBy === "low" || rankBy === "high";
  keys.set(isEnd ? (rawIntervals(model, fallback, cells, probability)?.[rankBy] ?? scores) : scores);
  const likes = liked && model.liked?.(cells);
  if (likes) for (let cell = 0; cell < likes.length; cell++) if (!likes[cell]) keys[cell] = Number.NaN;
  return { keys, scores };
}

/** Strikes out the keys whose score, as shown, is below the least estimate. */
export function strikeBelow({ fallback }: Fitted, { keys, scores }: Scored, minEstimate?: number): void {
  if (minEstimate === undefined) return;
  const shown = clampToScale(fallback, scores);
  for (let k = 0; k < keys.length; k++) if (shown[k] < minEstimate) keys[k] = Number.NaN;
}

/** A group's numbers from its members'. What is struck out for one is struck out for all. */
export function aggregate<Asker>(
  askers: readonly Asker[],
  how: Settings["aggregate"],
  scoredFor: (asker: Asker, position: number) => Scored,
): Scored {
  const first = scoredFor(askers[0], 0);
  if (askers.length === 1) return first;
  const group = { keys: first.keys.slice(), scores: first.scores.slice() };
  for (let k = 1; k < askers.length; k++) {
    const member = scoredFor(askers[k], k);
    for (const field of ["keys", "scores"] as const) {
      const [all, own] = [group[field], member[field]];
      for (let cell = 0; cell < all.length; cell++)
        all[cell] = how === "average" ? all[cell] + (own[cell] - all[cell]) / (k + 1) : Math.min(all[cell], own[cell]);
    }
  }
  return group;
}
