import { type Cells, type Dataset, ITEM, type Space, USER } from "@ctxrec/data";
import { scaleOf } from "@ctxrec/data/internal";
import { type Biases, fitBiases, foldIntoBiases, popularityOf, scoreBiases } from "@ctxrec/stats";
import { Counts, popularityChange } from "@ctxrec/stats/internal";
import type { Estimator } from "../plugin/estimator";
import type { Change } from "../plugin/model";

/** What answers when a model declines: biases for ratings, with their scale; for ranks, each item's number of users. */
export type Fallback =
  | { readonly scores: "rating"; readonly biases: Biases; readonly scale: readonly [min: number, max: number] }
  | { readonly scores: "rank"; readonly popularity: Counts; readonly users: number };

export function fitFallback(
  { scores = "rating", declines = true }: Pick<Estimator, "scores" | "declines">,
  data: Dataset,
): Fallback {
  if (scores === "rating" && !data.space.implicit)
    return { scores, biases: fitBiases(data, declines ? undefined : []), scale: scaleOf(data) };
  return {
    scores: "rank",
    popularity: new Counts(declines ? popularityOf(data) : new Int32Array()),
    users: data.space.dimensions[USER].members.length,
  };
}

export function updateFallback(fallback: Fallback, change: Change, before: Space): Fallback {
  const { added } = change;
  if (fallback.scores === "rating") {
    const [min, max] = scaleOf(added);
    const scale = [Math.min(min, fallback.scale[0]), Math.max(max, fallback.scale[1])] as const;
    return { ...fallback, biases: foldIntoBiases(fallback.biases, change, before), scale };
  }
  const popularity = fallback.popularity.moved(popularityChange(change));
  return { ...fallback, popularity, users: added.space.dimensions[USER].members.length };
}

export function scoreFallback(fallback: Fallback, cells: Cells): Float64Array {
  if (fallback.scores === "rating") return scoreBiases(fallback.biases, cells);
  const items = cells.codes[ITEM];
  const shares = new Float64Array(cells.size);
  for (let row = 0; row < shares.length; row++)
    if (items[row] >= 0) shares[row] = fallback.popularity.at(items[row]) / fallback.users;
  return shares;
}
