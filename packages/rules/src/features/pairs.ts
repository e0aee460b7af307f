// What a user made of the same item in other situations.
import { ITEM, USER } from "@ctxrec/data";
import { findPair } from "@ctxrec/data/internal";
import { ratingMatrix } from "@ctxrec/stats";
import type { Evidence } from "./evidence";
import { byCell, type Feature } from "./feature";

/** The rounded mean of a column over each cell's pair. It is missing for a pair that has no ratings. */
function pairMeans(
  { data, once }: Evidence,
  name: string,
  column: () => Float64Array,
  decimals: number,
): ReturnType<Feature["learn"]> {
  const matrix = once(name, () => ratingMatrix(data, USER, column()));
  return ({ size, codes }) =>
    byCell(
      new Float64Array(size).map((_, row) => {
        const pair = findPair(matrix, codes[USER][row], codes[ITEM][row]);
        return pair < 0 ? Number.NaN : Math.round(matrix.values[pair] * 10 ** decimals) / 10 ** decimals;
      }),
    );
}

export const PAIR_FEATURES: readonly Feature[] = [
  {
    ratingsOf: ITEM,
    personal: true,
    inPercent: true,
    learn: (evidence) =>
      pairMeans(evidence, "pair shares", () => new Float64Array(evidence.liked).map((liked) => 100 * liked), 0),
    condition: (test) => ({ feature: "pair share", ...test }),
  },
  {
    ratingsOf: ITEM,
    personal: true,
    learn: (evidence) => pairMeans(evidence, "pair means", () => evidence.data.ratings, 2),
    condition: (test) => ({ feature: "pair mean", ...test }),
  },
];
