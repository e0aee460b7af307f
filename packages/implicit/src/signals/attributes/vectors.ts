import { topK } from "@ctxrec/core/internal";
import { ITEM, type Space, type VectorAttribute } from "@ctxrec/data";
import { countTo, labelOf } from "@ctxrec/data/internal";
import { type RowTable, rowTableOf } from "@ctxrec/kernels";
import { paddedWidth } from "@ctxrec/kernels/internal";
import * as z from "zod";
import { defineSignal, type SignalModel } from "../signal";

/** Candidates are looked for among this many of the newest items, which the other signals know least about. */
const SEARCHED = 4096;

interface UnitVectors {
  readonly width: number;
  readonly rows: Float32Array;
  readonly table: RowTable;
  readonly newest: Int32Array;
}

const known = new WeakMap<VectorAttribute, UnitVectors>();

/** Centred, since embeddings share a large common part, and of length 1. An unknown vector becomes zero. */
function normalised({ width: given, numbers }: VectorAttribute): UnitVectors {
  const [count, width] = [numbers.length / given, paddedWidth(given)];
  const items = countTo(count).filter((item) => !Number.isNaN(numbers[item * given]));
  const mean = new Float64Array(given);
  for (const item of items) for (let k = 0; k < given; k++) mean[k] += numbers[item * given + k] / (items.length + 1);
  const rows = new Float32Array(count * width);
  for (const item of items) {
    const row = mean.map((centre, k) => numbers[item * given + k] - centre);
    const length = Math.sqrt(row.reduce((sum, value) => sum + value ** 2, 0)) || 1;
    for (let k = 0; k < given; k++) rows[item * width + k] = row[k] / length;
  }
  return { width, rows, table: rowTableOf(rows, width), newest: items.slice(-SEARCHED) };
}

function unitVectorsOf(attribute: VectorAttribute): UnitVectors {
  const vectors = known.get(attribute) ?? normalised(attribute);
  known.set(attribute, vectors);
  return vectors;
}

/** Each item's cosine with the weighted sum of some items' vectors. */
function cosinesTo({ width, rows, table }: UnitVectors, own: ArrayLike<number>, weightOf: (k: number) => number) {
  const sum = new Float32Array(width);
  for (let k = 0; k < own.length; k++)
    for (let j = 0, weight = weightOf(k); j < width; j++) sum[j] += weight * rows[own[k] * width + j];
  const length = Math.sqrt(sum.reduce((squares, value) => squares + value ** 2, 0)) || 1;
  const unit = sum.map((value) => value / length);
  return (items: Int32Array) => {
    const cosines = new Float64Array(items.length);
    table.vector.set(unit);
    table.addDots(items, cosines, 0, items.length);
    return cosines;
  };
}

const vectorsIn = (space: Space) =>
  space.dimensions[ITEM].attributes.filter((attribute) => attribute.type === "vector");

function vectorsModel(space: Space): SignalModel {
  const attributes = vectorsIn(space);
  return {
    features: attributes.map(({ name }) => ({ name: `closeness in item.${name}`, prior: 2 })),
    ask({ choices: { indices }, recency, spans }) {
      const all = attributes.map(unitVectorsOf);
      // The whole history, with more weight on the last few events where there is an order.
      const weightOf = (k: number) => recency[k * spans] + (spans > 1 ? 2 * recency[k * spans + 1] : 0);
      const cosines = all.map((vectors) => cosinesTo(vectors, indices, weightOf));
      return {
        fill(items, columns) {
          for (const [k, column] of columns.entries()) column.set(cosines[k](items));
        },
        propose(pool) {
          for (const [k, { newest }] of all.entries()) pool.propose(newest, cosines[k](newest), 0.5);
        },
        reason(k, item, raises) {
          const closeness = cosinesTo(
            all[k],
            [item],
            () => 1,
          )(indices).map((cosine, at) => (indices[at] === item ? 0 : cosine));
          const [best] = topK(closeness, 1);
          return raises && closeness[best] > 0
            ? { kind: "resembles", items: [labelOf(space.dimensions[ITEM], indices[best])] }
            : undefined;
        },
      };
    },
    similarity(item, others) {
      const described = attributes.filter(({ width, numbers }) => !Number.isNaN(numbers[item * width]));
      if (described.length === 0) return undefined;
      const all = described.map((attribute) => cosinesTo(unitVectorsOf(attribute), [item], () => 1)(others));
      return {
        values: all[0].map((_, k) => all.reduce((sum, each) => sum + Math.max(0, each[k]) / all.length, 0)),
        floor: 0.05,
      };
    },
    update: (change) => vectorsModel(change.space),
    save: () => null,
  };
}

export const vectors = defineSignal({
  id: "vectors",
  description: "How close an item is to the user's items, in vectors that the caller gave as an attribute",
  options: z.strictObject({}),
  create: () => ({
    fit: ({ data: { space } }) => (vectorsIn(space).length > 0 ? vectorsModel(space) : undefined),
    restore: (_, { space }) => vectorsModel(space),
  }),
});
