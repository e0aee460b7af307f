import { type Cells, type Dataset, USER } from "@ctxrec/data";
import { placeRows, scatter } from "@ctxrec/data/internal";
import { codingOf } from "./pairs";

/** The least rating that counts as liked, for each user. `overall` serves those without ratings. */
export type Thresholds = { readonly byUser: Float64Array; readonly overall: number };

/** The rating t for which the share of ratings ≥ t is closest to `share`; on a tie, the higher. Sorts in place. */
function topThreshold(ratings: Float64Array, share: number): number {
  ratings.sort();
  let best = Number.NaN;
  let leastGap = Infinity;
  for (let k = ratings.length - 1; k >= 0; k--) {
    if (k > 0 && ratings[k - 1] === ratings[k]) continue;
    const gap = Math.abs(ratings.length - k - share * ratings.length);
    if (gap > leastGap - 1e-9) break;
    best = ratings[k];
    leastGap = gap;
  }
  return best;
}

/** Liked is each user's top `share` of ratings (Basu, Hirsh and Cohen took a quarter). */
export function likedThresholds(data: Dataset, share = 0.25): Thresholds {
  const { offsets, places } = placeRows(codingOf(data, USER));
  const ratings = scatter(data.ratings, places, new Float64Array(data.size));
  const overall = topThreshold(data.ratings.slice(), share);
  const byUser = new Float64Array(offsets.length - 1).map((_, user) =>
    offsets[user] < offsets[user + 1]
      ? topThreshold(ratings.subarray(offsets[user], offsets[user + 1]), share)
      : overall,
  );
  return { byUser, overall };
}

export const thresholdOf = ({ byUser, overall }: Thresholds, user: number): number =>
  user >= 0 && user < byUser.length ? byUser[user] : overall;

/** 1 where a cell's rating or estimate reaches its user's threshold. */
export function likedLabels(thresholds: Thresholds, cells: Cells, ratings: Float64Array): Uint8Array {
  const users = cells.codes[USER];
  const labels = new Uint8Array(cells.size);
  for (let row = 0; row < labels.length; row++) labels[row] = +(ratings[row] >= thresholdOf(thresholds, users[row]));
  return labels;
}
