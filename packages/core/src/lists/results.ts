import { selectCells, type Unknown } from "@ctxrec/data";
import { clampToScale, rawIntervals } from "../recommender/answers";
import type { Fitted } from "../recommender/fitted";
import type { Selection } from "./selection";

/** One entry of a list: a value under each target's name, and its score. */
export type Result<Name extends string = "item"> = { readonly [K in Name]: string } & {
  /** The estimated rating or, from a model that only ranks, its score. For a roll-up, the mean over its members. */
  readonly score: number;
  /** The title, or the like, from the table of attributes. */
  readonly label?: string;
  readonly low?: number;
  readonly high?: number;
  readonly liked?: boolean;
};

export interface List<Name extends string = "item"> {
  readonly results: readonly Result<Name>[];
  /** The ids and values in the query and its filters that the model has no ratings for. */
  readonly unknown: readonly Unknown[];
}

export type Entry = Record<string, string | number | boolean>;

export function labelIn({ space }: Fitted, dimension: number, member: number): string | undefined {
  return space.dimensions[dimension].attributes.find((attribute) => attribute.type === "label")?.texts[member];
}

/** The results for the best of a grid's cells. Only these few are asked for their intervals. */
export function entriesOf(
  fitted: Fitted,
  { grid, targets }: Selection,
  best: number[],
  scores: Float64Array,
  probability: number,
): Entry[] {
  if (best.length === 0) return [];
  const { model, fallback } = fitted;
  const cells = selectCells(grid.cells, best);
  const shown = clampToScale(fallback, new Float64Array(best.map((cell) => scores[cell])));
  const ends = rawIntervals(model, fallback, cells, probability);
  const [low, high] = ends ? [clampToScale(fallback, ends.low), clampToScale(fallback, ends.high)] : [];
  const liked = model.liked?.(cells);
  return best.map((_, k) => {
    const entry: Entry = {};
    for (const { name, dimension, values } of targets) entry[name] = values[cells.codes[dimension][k]];
    entry.score = shown[k];
    for (const { dimension } of targets) {
      const label = labelIn(fitted, dimension, cells.codes[dimension][k]);
      if (label) entry.label ??= label;
    }
    if (low && high) [entry.low, entry.high] = [low[k], high[k]];
    if (liked) entry.liked = liked[k] === 1;
    return entry;
  });
}
