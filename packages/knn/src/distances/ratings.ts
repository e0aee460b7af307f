// Distances from co-ratings: 1 less a similarity. kernels/src/co-ratings.ts has the formulas.
import { ITEM, USER } from "@ctxrec/data";
import type { Correlations, Similarity } from "@ctxrec/kernels";
import { correlator, type Matrix, ratingMatrix, type SparseRow } from "@ctxrec/stats";
import { meanOf, meanSquare, ratingRow } from "@ctxrec/stats/internal";
import * as z from "zod";
import {
  batchDistance,
  type DistanceFunction,
  type DistanceInputs,
  type DistanceRecipe,
  defineDistance,
} from "./distance";

const shrinking = (fallback: number) =>
  z.strictObject({
    shrinkage: z.number().min(0).default(fallback).describe("Pulls a similarity to 0, as if by this many more ratings"),
  });

/** Writes each member's similarity at its code, and returns the highest. */
function scatterSimilarities({ members, similarities }: Correlations, byMember: Float64Array): number {
  let best = 0;
  for (let k = 0; k < members.length; k++) {
    byMember[members[k]] = similarities[k];
    if (similarities[k] > best) best = similarities[k];
  }
  return best;
}

interface CoRatings {
  /** What is compared, for each rating. */
  valuesOf(inputs: DistanceInputs): Float64Array;
  similarity(matrix: Matrix): Similarity;
  /** Multiplies an origin's similarities, given its own values and its highest similarity. */
  stretch?(own: Float32Array, best: number): number;
}

/** Members without a similarity above 0 are unrelated. */
function coRatingDistance(inputs: DistanceInputs, { valuesOf, similarity, stretch }: CoRatings): DistanceFunction {
  const { data, dimension, cap } = inputs;
  const matrix = ratingMatrix(data, dimension, valuesOf(inputs));
  const columns = data.space.dimensions[dimension === USER ? ITEM : USER].members.length;
  const correlate = correlator(matrix, columns, { ...similarity(matrix), least: 0 }, cap);
  const similarities = new Float64Array(matrix.offsets.length - 1);
  let last: { origin: number; row?: SparseRow; near: Int32Array; factor: number } | undefined;
  function moveTo(origin: number, row?: SparseRow) {
    if (last?.origin === origin && last.row === row) return last;
    const stale = last?.near ?? [];
    if (16 * stale.length > similarities.length) similarities.fill(0);
    else for (let k = 0; k < stale.length; k++) similarities[stale[k]] = 0;
    const found = correlate(origin, row);
    const best = scatterSimilarities(found, similarities);
    last = { origin, row, near: found.members, factor: stretch?.(row?.values ?? valuesIn(matrix, origin), best) ?? 1 };
    return last;
  }
  const from = (row?: SparseRow): DistanceFunction => ({
    ...batchDistance((origin, others, into) => {
      const { factor } = moveTo(origin, row);
      for (let k = 0; k < others.length; k++) into[k] = 1 - factor * similarities[others[k]];
    }),
    near: (origin) => moveTo(origin, row).near,
    foldIn: (own) => from(ratingRow(own.data, dimension, valuesOf(own))),
  });
  return from();
}

const valuesIn = ({ offsets, values }: Matrix, row: number) => values.subarray(offsets[row], offsets[row + 1]);

/** One over the length of a profile, with `padding` added to its square. */
function inverseLength(values: Float32Array, padding: number): number {
  let squares = padding;
  for (let k = 0; k < values.length; k++) squares += values[k] * values[k];
  return squares > 0 ? 1 / Math.sqrt(squares) : 0;
}

const forEachRow = (matrix: Matrix, numberOf: (row: number) => number) =>
  new Float64Array(matrix.offsets.length - 1).map((_, row) => numberOf(row));

const cosineOf = (valuesOf: CoRatings["valuesOf"], shrinkage: number): DistanceRecipe => ({
  prepare: (inputs) => coRatingDistance(inputs, { valuesOf, similarity: () => ({ formula: "cosine", shrinkage }) }),
});

/** Added to the best cosine before dividing by it, so that a weak best match stays weak. Set by hand. */
const WEAK_COSINE = 0.1;

export const agreement = defineDistance({
  id: "agreement",
  description: "The cosine of whole profiles of residuals, relative to the member's best match",
  options: shrinking(6),
  create: ({ shrinkage }) => ({
    prepare(inputs) {
      const padding = shrinkage * meanSquare(inputs.residuals);
      return coRatingDistance(inputs, {
        valuesOf: ({ residuals }) => residuals,
        similarity: (matrix) => ({
          formula: "product",
          scales: forEachRow(matrix, (row) => inverseLength(valuesIn(matrix, row), padding)),
        }),
        stretch(own, best) {
          const scale = inverseLength(own, padding);
          return scale / (scale * best + WEAK_COSINE);
        },
      });
    },
  }),
});

export const pearson = defineDistance({
  id: "pearson",
  description: "The correlation of residuals from the bias baseline, shrunk where few ratings are shared",
  options: shrinking(100),
  create: ({ shrinkage }) => cosineOf(({ residuals }) => residuals, shrinkage),
});

export const cosine = defineDistance({
  id: "cosine",
  description: "The cosine of the raw ratings that two members share",
  options: shrinking(10),
  create: ({ shrinkage }) => cosineOf(({ data }) => data.ratings, shrinkage),
});

export const msd = defineDistance({
  id: "msd",
  description: "The mean squared difference of the ratings that two members share",
  options: shrinking(10),
  create: ({ shrinkage }) => ({
    prepare(inputs) {
      // Standardised, so that the rating scale does not matter.
      const mean = meanOf(inputs.data.ratings);
      const scale = 1 / (meanSquare(inputs.data.ratings, mean) || 1);
      return coRatingDistance(inputs, {
        valuesOf: ({ data }) => data.ratings.map((rating) => rating - mean),
        similarity: (matrix) => ({ formula: "difference", shrinkage, scales: forEachRow(matrix, () => scale) }),
      });
    },
  }),
});
