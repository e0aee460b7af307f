import { ITEM, USER } from "@ctxrec/data";
import {
  type Correlations,
  correlator,
  type Matrix,
  meanOf,
  ratingMatrix,
  type Similarity,
  shrunkCorrelation,
} from "@ctxrec/stats";
import * as z from "zod";
import { batchGauge, defineDistance, type Gauge, type Material } from "./distance";

const shrinking = (fallback: number) =>
  z.strictObject({
    shrinkage: z.number().min(0).default(fallback).describe("Pulls a similarity to 0, as if by this many more ratings"),
  });

/** Half of all similarities are negative, so this avoids branches that no processor could predict. */
function keepPositive({ members, similarities }: Correlations, near: Int32Array, byMember: Float64Array) {
  let count = 0;
  let best = 0;
  for (let k = 0; k < members.length; k++) {
    const positive = +(similarities[k] > 0);
    byMember[members[k]] = positive * similarities[k];
    near[count] = members[k];
    count += positive;
    if (similarities[k] > best) best = similarities[k];
  }
  return { count, best };
}

/** One less the similarity, after `stretch` has multiplied it. Members without one above 0 are unrelated. */
function gaugeOf(
  { data, dimension, cap }: Material,
  matrix: Matrix,
  similarity: Similarity,
  stretch: (origin: number, best: number) => number = () => 1,
): Gauge {
  const columns = data.space.dimensions[dimension === USER ? ITEM : USER].members.length;
  const correlate = correlator(matrix, columns, similarity, cap);
  const similarities = new Float64Array(matrix.offsets.length - 1);
  const near = new Int32Array(similarities.length);
  let last = { origin: -1, count: 0, factor: 1 };
  function moveTo(origin: number) {
    if (origin === last.origin) return last;
    for (let k = 0; k < last.count; k++) similarities[near[k]] = 0;
    const { count, best } = keepPositive(correlate(origin), near, similarities);
    last = { origin, count, factor: stretch(origin, best) };
    return last;
  }
  return {
    near: (origin) => near.subarray(0, moveTo(origin).count),
    ...batchGauge((origin, others, into) => {
      const { factor } = moveTo(origin);
      for (let k = 0; k < others.length; k++) into[k] = 1 - factor * similarities[others[k]];
    }),
  };
}

const coRatingGauge = (material: Material, values: Float64Array, similarity: Similarity): Gauge =>
  gaugeOf(material, ratingMatrix(material.data, material.dimension, values), similarity);

function meanSquare(numbers: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < numbers.length; k++) sum += numbers[k] * numbers[k];
  return sum / numbers.length;
}

/** One over the length of each row, with `padding` added to its square. */
function inverseLengths({ offsets, values }: Matrix, padding: number): Float64Array {
  return new Float64Array(offsets.length - 1).map((_, row) => {
    let squares = padding;
    for (let k = offsets[row]; k < offsets[row + 1]; k++) squares += values[k] * values[k];
    return squares > 0 ? 1 / Math.sqrt(squares) : 0;
  });
}

/** Added to the best cosine before dividing by it, so that a weak best match stays weak. */
const WEAK_COSINE = 0.1;

export const agreement = defineDistance({
  id: "agreement",
  description: "The cosine of whole profiles of residuals, relative to the member's best match",
  options: shrinking(6),
  create: ({ shrinkage }) => ({
    prepare(material) {
      const matrix = ratingMatrix(material.data, material.dimension, material.residuals);
      const scales = inverseLengths(matrix, shrinkage * meanSquare(material.residuals));
      return gaugeOf(
        material,
        matrix,
        (_count, xy, _xx, _yy, other) => xy * scales[other],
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
    prepare: (material) => coRatingGauge(material, material.residuals, shrunkCorrelation(shrinkage)),
  }),
});

export const cosine = defineDistance({
  id: "cosine",
  description: "The cosine of the raw ratings that two members share",
  options: shrinking(10),
  create: ({ shrinkage }) => ({
    prepare: (material) => coRatingGauge(material, material.data.ratings, shrunkCorrelation(shrinkage)),
  }),
});

export const msd = defineDistance({
  id: "msd",
  description: "The mean squared difference of the ratings that two members share",
  options: shrinking(10),
  create: ({ shrinkage }) => ({
    prepare(material) {
      // Standardised, so that the rating scale does not matter.
      const mean = meanOf(material.data.ratings);
      const centred = material.data.ratings.map((rating) => rating - mean);
      const variance = meanSquare(centred) || 1;
      const similarity: Similarity = (count, xy, xx, yy) =>
        count / (count + shrinkage) / (1 + (xx + yy - 2 * xy) / (count * variance));
      return coRatingGauge(material, centred, similarity);
    },
  }),
});
