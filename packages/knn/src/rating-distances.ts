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
import { defineDistance, type Gauge, type Material } from "./distance";

const shrinking = (fallback: number) =>
  z.strictObject({
    shrinkage: z.number().min(0).default(fallback).describe("Pulls a similarity to 0, as if by this many more ratings"),
  });

function correlatorOf({ data, dimension, cap }: Material, matrix: Matrix, similarity: Similarity) {
  const columns = data.space.dimensions[dimension === USER ? ITEM : USER].members.length;
  return correlator(matrix, columns, similarity, cap);
}

/** One less the similarity. Members without a similarity above 0 are unrelated. */
function gaugeOf(matrix: Matrix, correlate: (member: number) => Correlations): Gauge {
  const similarities = new Float64Array(matrix.offsets.length - 1);
  const near = new Int32Array(similarities.length);
  let count = 0;
  let current = -1;
  function moveTo(origin: number) {
    if (origin === current) return;
    for (let k = 0; k < count; k++) similarities[near[k]] = 0;
    count = keepPositive(correlate(origin), near, similarities);
    current = origin;
  }
  const to = (other: number) => 1 - similarities[other];
  return {
    from(origin) {
      moveTo(origin);
      return to;
    },
    near(origin) {
      moveTo(origin);
      return near.subarray(0, count);
    },
  };
}

/** Half of all similarities are negative, so this avoids branches that no processor could predict. */
function keepPositive({ members, similarities }: Correlations, near: Int32Array, byMember: Float64Array): number {
  let count = 0;
  for (let k = 0; k < members.length; k++) {
    const positive = +(similarities[k] > 0);
    byMember[members[k]] = positive * similarities[k];
    near[count] = members[k];
    count += positive;
  }
  return count;
}

function coRatingGauge(material: Material, values: Float64Array, similarity: Similarity): Gauge {
  const matrix = ratingMatrix(material.data, material.dimension, values);
  return gaugeOf(matrix, correlatorOf(material, matrix, similarity));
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
      const correlate = correlatorOf(material, matrix, (_, xy) => xy);
      const scales = inverseLengths(matrix, shrinkage * meanOf(material.residuals.map((residual) => residual ** 2)));
      return gaugeOf(matrix, (origin) => relativeCosines(correlate(origin), scales[origin], scales));
    },
  }),
});

function relativeCosines(products: Correlations, own: number, scales: Float64Array): Correlations {
  const { members, similarities } = products;
  let best = 0;
  for (let k = 0; k < members.length; k++) {
    similarities[k] *= own * scales[members[k]];
    if (similarities[k] > best) best = similarities[k];
  }
  const stretch = 1 / (best + WEAK_COSINE);
  for (let k = 0; k < members.length; k++) similarities[k] *= stretch;
  return products;
}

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
      const variance = meanOf(centred.map((rating) => rating * rating)) || 1;
      const similarity: Similarity = (count, xy, xx, yy) =>
        count / (count + shrinkage) / (1 + (xx + yy - 2 * xy) / (count * variance));
      return coRatingGauge(material, centred, similarity);
    },
  }),
});
