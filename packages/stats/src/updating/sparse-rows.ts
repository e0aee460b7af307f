import { findPair, Overlay } from "@ctxrec/data/internal";
import type { Matrix } from "../algebra/correlations";

/** One row of a sparse matrix, with its indices ascending wherever `at` is used. */
export type SparseRow = Pick<Matrix, "indices" | "values">;

const NO_ROW: SparseRow = { indices: new Int32Array(), values: new Float32Array() };

/** A sparse matrix whose rows an update can replace without copying the rest. */
export class SparseRows {
  constructor(
    readonly fitted: Matrix,
    private readonly updated = new Overlay<Matrix>(),
  ) {}

  row(row: number): SparseRow {
    const { offsets, indices, values } = this.fitted;
    const replaced = row < 0 ? NO_ROW : this.updated.get(row);
    if (replaced || row + 1 >= offsets.length) return replaced ?? NO_ROW;
    const [from, to] = [offsets[row], offsets[row + 1]];
    return { indices: indices.subarray(from, to), values: values.subarray(from, to) };
  }

  at(row: number, column: number): number | undefined {
    const replaced = row < 0 ? undefined : this.updated.get(row);
    const matrix = replaced ?? this.fitted;
    const found = findPair(matrix, replaced ? 0 : row, column);
    return found < 0 ? undefined : matrix.values[found];
  }

  with(row: number, { indices, values }: SparseRow = NO_ROW): SparseRows {
    const offsets = Int32Array.of(0, indices.length);
    return new SparseRows(this.fitted, this.updated.with(row, { offsets, indices, values }));
  }

  /** Sets some entries of a row, and keeps the others. */
  withEntries(row: number, entries: Iterable<readonly [column: number, value: number]>): SparseRows {
    const old = this.row(row);
    const merged = new Map([...Array.from(old.indices, (column, k) => [column, old.values[k]] as const), ...entries]);
    const indices = Int32Array.from(merged.keys()).sort();
    return this.with(row, { indices, values: Float32Array.from(indices, (column) => merged.get(column) as number) });
  }

  /** Plain data with this many rows. */
  save(height: number): Matrix {
    return this.updated.size === 0 ? this.fitted : matrixOf(height, (row) => this.row(row));
  }
}

export function matrixOf(height: number, rowOf: (row: number) => SparseRow | undefined): Matrix {
  const offsets = new Int32Array(height + 1);
  for (let row = 0; row < height; row++) offsets[row + 1] = offsets[row] + (rowOf(row)?.indices.length ?? 0);
  const matrix = { offsets, indices: new Int32Array(offsets[height]), values: new Float32Array(offsets[height]) };
  for (let row = 0; row < height; row++) {
    const { indices, values } = rowOf(row) ?? NO_ROW;
    matrix.indices.set(indices, offsets[row]);
    matrix.values.set(values, offsets[row]);
  }
  return matrix;
}
