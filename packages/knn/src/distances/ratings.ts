import { ITEM, USER } from "@ctxrec/data";
import type { Correlations, Similarity } from "@ctxrec/kernels";
import { correlator, type Matrix, meanOf, meanSquare, ratingMatrix } from "@ctxrec/stats";
import * as z from "zod";
import { batchDistance, type DistanceFunction, type DistanceInputs, defineDistance } from "./distance";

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

/** One less the similarity, after `stretch` has multiplied it. Members without one above 0 are unrelated. */
function distanceOf(
  { data, dimension, cap }: DistanceInputs,
  matrix: Matrix,
  similarity: Similarity,
  stretch: (origin: number, best: number) => number = () => 1,
): DistanceFunction {
  const columns = data.space.dimensions[dimension === USER ? ITEM : USER].members.length;
  const correlate = correlator(matrix, columns, { ...similarity, least: 0 }, cap);
  const similarities = new Float64Array(matrix.offsets.length - 1);
  let last: { origin: number; near: Int32Array; factor: number } = { origin: -1, near: new Int32Array(), factor: 1 };
  function moveTo(origin: number) {
    if (origin === last.origin) return last;
    const { near } = last;
    if (16 * near.length > similarities.length) similarities.fill(0);
    else for (let k = 0; k < near.length; k++) similarities[near[k]] = 0;
    const found = correlate(origin);
    last = { origin, near: found.members, factor: stretch(origin, scatterSimilarities(found, similarities)) };
    return last;
  }
  return {
    near: (origin) => moveTo(origin).near,
    ...batchDistance((origin, others, into) => {
      const { factor } = moveTo(origin);
      for (let k = 0; k < others.length; k++) into[k] = 1 - factor * similarities[others[k]];
    }),
  };
}

const coRatingDistance = (inputs: DistanceInputs, values: Float64Array, similarity: Similarity): DistanceFunction =>
  distanceOf(inputs, ratingMatrix(inputs.data, inputs.dimension, values), similarity);

/** One over the length of each row, with `padding` added to its square. */
function inverseLengths({ offsets, values }: Matrix, padding: number): Float64Array {
  return new Float64Array(offsets.length - 1).map((_, row) => {
    let squares = padding;
    for (let k = offsets[row]; k < offsets[row + 1]; k++) squares += values[k] * values[k];
    return squares > 0 ? 1 / Math.sqrt(squares) : 0;
  });
}

/** Added to the best cosine before dividing by it, so that a weak best match stays weak. Set by hand. */
const WEAK_COSINE = 0.1;

export const agreement = defineDistance({
  id: "agreement",
  description: "The cosine of whole profiles of residuals, relative to the member's best match",
  options: shrinking(6),
  create: ({ shrinkage }) => ({
    prepare(inputs) {
      const matrix = ratingMatrix(inputs.data, inputs.dimension, inputs.residuals);
      const scales = inverseLengths(matrix, shrinkage * meanSquare(inputs.residuals));
      return distanceOf(
        inputs,
        matrix,
        { formula: "product", scales },
        (origin, best) => scales[origin] / (scales[origin] * best + WEAK_COSINE),
      );
    },
  }),
});

export const pearson = defineDistance({
  id: "pearson",
  description: "The correlation of residuals from the bias baseline, shrunk where few ratings are shared",
  options: shrinking(100),
  create: ({ shrinkage }) => ({
    prepare: (inputs) => coRatingDistance(inputs, inputs.residuals, { formula: "cosine", shrinkage }),
  }),
});

export const cosine = defineDistance({
  id: "cosine",
  description: "The cosine of the raw ratings that two members share",
  options: shrinking(10),
  create: ({ shrinkage }) => ({
    prepare: (inputs) => coRatingDistance(inputs, inputs.data.ratings, { formula: "cosine", shrinkage }),
  }),
});

export const msd = defineDistance({
  id: "msd",
  description: "The mean squared difference of the ratings that two members share",
  options: shrinking(10),
  create: ({ shrinkage }) => ({
    prepare(inputs) {
      // Standardised, so that the rating scale does not matter.
      const mean = meanOf(inputs.data.ratings);
      const centred = inputs.data.ratings.map((rating) => rating - mean);
      const { members } = inputs.data.space.dimensions[inputs.dimension];
      const scales = new Float64Array(members.length).fill(1 / (meanSquare(centred) || 1));
      return coRatingDistance(inputs, centred, { formula: "difference", shrinkage, scales });
    },
  }),
});
