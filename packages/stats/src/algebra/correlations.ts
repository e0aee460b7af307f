import { type Csr, type Dataset, groupRows, ITEM, USER } from "@ctxrec/data";
import { averagePairs, countCodes, runningTotals } from "@ctxrec/data/internal";
import { type Correlations, createCoRatings, type Similarity } from "@ctxrec/kernels";
import { codingOf } from "../pairs";
import { rowsByCode } from "../updating/change";
import { meanOf } from "./moments";

/** A sparse matrix by rows: row r has `values[k]` in column `indices[k]`, for k from `offsets[r]` to `offsets[r + 1]`. */
export type Matrix = Pick<Csr, "offsets" | "indices"> & { readonly values: Float32Array };

/** One row for each user (or, given ITEM, each item), with sorted columns. A pair's values are averaged. */
export function ratingMatrix(data: Dataset, dimension: number, values: Float64Array = data.ratings): Matrix {
  const other = dimension === USER ? ITEM : USER;
  const { offsets, indices, means } = averagePairs(codingOf(data, dimension), codingOf(data, other), values);
  return { offsets, indices, values: new Float32Array(means) };
}

/** That matrix's row for data that holds one member's ratings, at a cost that does not follow the space. */
export function ratingRow(data: Dataset, dimension: number, values: Float64Array): Pick<Matrix, "indices" | "values"> {
  const groups = rowsByCode(data.codes[dimension === USER ? ITEM : USER]);
  const indices = Int32Array.from(groups.keys()).sort();
  const meanIn = (column: number) => meanOf((groups.get(column) ?? []).map((row) => values[row]));
  return { indices, values: Float32Array.from(indices, meanIn) };
}

function dealRows({ offsets, indices, values }: Matrix, order: Int32Array, into: Matrix): Matrix {
  const { offsets: starts, indices: rows, values: dealt } = into;
  const next = starts.slice();
  for (let position = 0; position < order.length; position++) {
    const row = order[position];
    for (let k = offsets[row], end = offsets[row + 1]; k < end; k++) {
      const column = indices[k];
      const at = next[column];
      if (at === starts[column + 1]) continue;
      rows[at] = row;
      dealt[at] = values[k];
      next[column] = at + 1;
    }
  }
  return into;
}

/** The transpose. Each of its rows lists the longest rows of `matrix` first, and holds at most `cap` of them. */
export function transpose(matrix: Matrix, columns: number, cap = Infinity): Matrix {
  const shortfalls = matrix.offsets.slice(1).map((end, row) => columns - end + matrix.offsets[row]);
  const offsets = runningTotals(countCodes(matrix.indices, columns).map((count) => Math.min(count, cap)));
  const room = { offsets, indices: new Int32Array(offsets[columns]), values: new Float32Array(offsets[columns]) };
  return dealRows(matrix, groupRows(shortfalls, columns + 1).rows, room);
}

/**
 * Correlates one row of a matrix at a time with all the others, in memory that follows the ratings. Only the `cap`
 * most active raters of each column count as co-raters, which bounds the work for a row at its length times `cap`.
 * A `row` that is given stands in for the member's own, and its columns beyond the matrix are passed over.
 */
export function correlator(
  matrix: Matrix,
  columns: number,
  similarity: Similarity,
  cap = Infinity,
): (member: number, row?: Pick<Matrix, "indices" | "values">) => Correlations {
  const { offsets, indices, values } = matrix;
  const compare = createCoRatings(transpose(matrix, columns, cap), offsets.length - 1, similarity);
  return (member, row) => {
    const [from, to] = row
      ? [0, row.indices.findLastIndex((column) => column < columns) + 1]
      : [offsets[member], offsets[member + 1]];
    return compare(member, (row?.indices ?? indices).subarray(from, to), (row?.values ?? values).subarray(from, to));
  };
}
