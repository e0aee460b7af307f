// Ratings and logs become one thing here: events whose weight is interest above 0, and evidence against at or below it.
import type { Dataset } from "@ctxrec/data";
import { concatDatasets, scaleOf } from "@ctxrec/data/internal";
import { meanOf, meanSquare } from "@ctxrec/stats/internal";

/** A rating above `like` is a like, and one at or below `dislike` a dislike. */
export type Verdicts = { readonly like: number; readonly dislike: number; readonly sd: number };

/** In standard deviations under the mean: on five stars, usually one and two. */
const DISLIKE = 0.9;
const [LIKED, NEUTRAL, DISLIKED] = [1, 0.5, -0.4];

/** Null for a log, and for ratings that are all the same, each of which is then a like. */
export function verdictsOf(data: Dataset): Verdicts | null {
  if (data.space.implicit) return null;
  const [min, max] = scaleOf(data);
  if (!(max > min)) return null;
  const mean = meanOf(data.ratings);
  const sd = Math.sqrt(meanSquare(data.ratings, mean));
  return { like: mean, dislike: Math.max(min, mean - DISLIKE * sd), sd };
}

export function interestOf({ space, ratings }: Dataset, verdicts: Verdicts | null): Float32Array {
  const weights = new Float32Array(ratings);
  if (space.implicit) return weights;
  if (!verdicts) return weights.fill(LIKED);
  const { like, dislike } = verdicts;
  for (let row = 0; row < weights.length; row++)
    weights[row] = ratings[row] <= dislike ? DISLIKED : ratings[row] > like ? LIKED : NEUTRAL;
  return weights;
}

/** What was met and not rated was still chosen. Its rating here is NaN, which is neither a like nor a dislike. */
export function withUnrated(data: Dataset): Dataset {
  const { unrated, space } = data;
  return unrated
    ? concatDatasets([{ ...unrated, space, ratings: new Float64Array(unrated.size).fill(Number.NaN) }, data])
    : data;
}
