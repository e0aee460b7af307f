import { binary } from "./generated/row-sums";
import { instantiate } from "./private-memory";

/** A table that lasts as long as its model, for weighted sums of its rows. */
export interface RowSums {
  /** Write the rows to add here, each at most once, and their weights. */
  readonly rows: Int32Array;
  readonly weights: Float32Array;
  /** The sum of the first `count` of them. The next call overwrites it. */
  sum(count: number): Float32Array;
}

/** `width` is a multiple of 32. */
export function createRowSums(contents: Float32Array, width: number): RowSums {
  const height = contents.length / width || 0;
  const { arrays, kernels } = instantiate(binary, {
    table: [Float32Array, contents.length],
    rows: [Int32Array, height],
    weights: [Float32Array, height],
    sums: [Float32Array, width],
  });
  const { table, rows, weights, sums } = arrays;
  table.set(contents);
  return {
    rows,
    weights,
    sum(count) {
      kernels.sumRows(table.byteOffset, width, rows.byteOffset, weights.byteOffset, count, sums.byteOffset);
      return sums;
    },
  };
}
