import { binary } from "./generated/co-ratings";
import { instantiate } from "./private-memory";

/** Row r has `values[k]` in column `indices[k]`, for k from `offsets[r]` to `offsets[r + 1]`. */
interface Sparse {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float32Array;
}

const FORMULAS = ["cosine", "product", "difference"] as const;

/**
 * How alike two rows are, from the n columns that they share, where one has x and the other y:
 * - `cosine`: Σxy / √(Σxx · Σyy) · n / (n + shrinkage)
 * - `product`: Σxy · scale
 * - `difference`: 1 / (1 + scale · Σ(x − y)² / n) · n / (n + shrinkage)
 */
export interface Similarity {
  readonly formula: (typeof FORMULAS)[number];
  readonly shrinkage?: number;
  /** One for each row, which serves where that row has y. */
  readonly scales?: Float64Array;
  /** The rows that are no more alike than this are left out. */
  readonly least?: number;
}

/** Other rows, in no set order. The next call writes over them. */
export interface Correlations {
  readonly members: Int32Array;
  readonly similarities: Float64Array;
}

/** Compares one sparse row at a time with the rows of a matrix that share a column with it. The matrix comes by columns. */
export function createCoRatings(
  { offsets, indices, values }: Sparse,
  height: number,
  { formula, shrinkage = 0, scales: givenScales, least = -Infinity }: Similarity,
): (own: number, columns: Int32Array, xs: Float32Array) => Correlations {
  const { arrays, kernels } = instantiate(binary, {
    sums: [Float32Array, 4 * height],
    met: [Int32Array, height + 1],
    members: [Int32Array, height],
    similarities: [Float64Array, height],
    scales: [Float64Array, height],
    columns: [Int32Array, offsets.length],
    xs: [Float32Array, offsets.length],
    starts: [Int32Array, offsets.length],
    raters: [Int32Array, indices.length],
    ys: [Float32Array, values.length],
  });
  const { sums, met, members, similarities, scales, columns, xs, starts, raters, ys } = arrays;
  starts.set(offsets);
  raters.set(indices);
  ys.set(values);
  if (givenScales) scales.set(givenScales);
  const adding = [starts, raters, ys, sums, met].map(({ byteOffset }) => byteOffset);
  const taking = [scales, sums, met, members, similarities].map(({ byteOffset }) => byteOffset);
  return (own, listed, given) => {
    columns.set(listed);
    xs.set(given);
    const found = kernels.addCoRatings(columns.byteOffset, xs.byteOffset, listed.length, height, ...adding);
    const kept = kernels.takeSimilarities(found, own, least, FORMULAS.indexOf(formula), shrinkage, ...taking);
    return { members: members.subarray(0, kept), similarities: similarities.subarray(0, kept) };
  };
}
