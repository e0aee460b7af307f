import { averagePairs, countCodes, type Dataset, groupRows, ITEM, type Pairs, USER } from "@ctxrec/data";
import { createCoRatings } from "@ctxrec/kernels";

import { codingOf } from "./pairs";

/** A sparse matrix by rows: row r has `values[k]` in column `seconds[k]`, for k from `offsets[r]` to `offsets[r + 1]`. */
export type Matrix = Pick<Pairs, "offsets" | "seconds"> & { readonly values: Float32Array };

/** One row for each user (or, given ITEM, each item), with sorted columns. A pair's values are averaged. */
export function ratingMatrix(data: Dataset, dimension: number, values: Float64Array = data.ratings): Matrix {
  const other = dimension === USER ? ITEM : USER;
  const { offsets, seconds, means } = averagePairs(codingOf(data, dimension), codingOf(data, other), values);
  return { offsets, seconds, values: new Float32Array(means) };
}

/** The transpose. Each of its rows lists the longest rows of `matrix` first, and holds at most `cap` of them. */
export function transpose({ offsets, seconds, values }: Matrix, columns: number, cap = Infinity): Matrix {
  const lengths = offsets.slice(1).map((end, row) => end - offsets[row]);
  const shortfalls = lengths.map((length) => columns - length);
  const longestFirst = groupRows(shortfalls, columns + 1).rows;
  const starts = new Int32Array(columns + 1);
  countCodes(seconds, columns).forEach((count, column) => {
    starts[column + 1] = starts[column] + Math.min(count, cap);
  });
  const next = starts.slice();
  const result = {
    offsets: starts,
    seconds: new Int32Array(starts[columns]),
    values: new Float32Array(starts[columns]),
  };
  for (const row of longestFirst) {
    for (let k = offsets[row]; k < offsets[row + 1]; k++) {
      const column = seconds[k];
      if (next[column] === starts[column + 1]) continue;
      result.seconds[next[column]] = row;
      result.values[next[column]++] = values[k];
    }
  }
  return result;
}

/** A similarity from the count of co-ratings and their sums of products: x is the member's value, y the other's. */
export type Similarity = (count: number, xy: number, xx: number, yy: number, other: number) => number;

/** On residuals this is Pearson's correlation, on raw ratings the cosine. Few co-ratings pull it toward zero. */
export const shrunkCorrelation =
  (shrinkage: number): Similarity =>
  (count, xy, xx, yy) =>
    xx > 0 && yy > 0 ? ((xy / Math.sqrt(xx * yy)) * count) / (count + shrinkage) : 0;

/** The other members that share a rating with one member, in no set order. The next call writes over them. */
export interface Correlations {
  readonly members: Int32Array;
  readonly similarities: Float64Array;
}

/**
 * Correlates one row of a matrix at a time with all the others, in memory that follows the ratings. Only the `cap`
 * most active raters of each column count as co-raters, which bounds the work for a row at its length times `cap`.
 */
export function correlator(
  matrix: Matrix,
  columns: number,
  similarity: Similarity,
  cap = Infinity,
): (member: number) => Correlations {
  const { offsets, seconds, values } = matrix;
  const { sums, add } = createCoRatings(transpose(matrix, columns, cap), offsets.length - 1);
  const members = new Int32Array(offsets.length - 1);
  const similarities = new Float64Array(members.length);
  return (member) => {
    const [from, to] = [offsets[member], offsets[member + 1]];
    const met = add(seconds.subarray(from, to), values.subarray(from, to));
    let kept = 0;
    for (let k = 0; k < met.length; k++) {
      const at = 4 * met[k];
      if (met[k] !== member) {
        members[kept] = met[k];
        similarities[kept++] = similarity(sums[at], sums[at + 1], sums[at + 2], sums[at + 3], met[k]);
      }
      sums[at] = sums[at + 1] = sums[at + 2] = sums[at + 3] = 0;
    }
    return { members: members.subarray(0, kept), similarities: similarities.subarray(0, kept) };
  };
}
