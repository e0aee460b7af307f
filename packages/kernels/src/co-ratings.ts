import { binary } from "./generated/scoring";
import { instantiate } from "./private-memory";

/** Row r has `values[k]` in column `seconds[k]`, for k from `offsets[r]` to `offsets[r + 1]`. */
interface Sparse {
  readonly offsets: Int32Array;
  readonly seconds: Int32Array;
  readonly values: Float32Array;
}

/** What a sparse row has in common with each row of a matrix. Its memory is private, and is collected with it. */
export interface CoRatings {
  /** Four numbers for each row: the count of shared columns, and the sums of xy, xx and yy over them. */
  readonly sums: Float32Array;
  /** Adds to `sums`, and returns the rows whose count was 0 before. The caller sets their sums back to 0. */
  add(columns: Int32Array, xs: Float32Array): Int32Array;
}

/** `transposed` holds a matrix of `height` rows by its columns. */
export function createCoRatings({ offsets, seconds, values }: Sparse, height: number): CoRatings {
  const { arrays, kernels } = instantiate(binary, {
    sums: [Float32Array, 4 * height],
    met: [Int32Array, height + 1],
    columns: [Int32Array, offsets.length],
    xs: [Float32Array, offsets.length],
    starts: [Int32Array, offsets.length],
    raters: [Int32Array, seconds.length],
    ys: [Float32Array, values.length],
  });
  const { sums, met, columns, xs, starts, raters, ys } = arrays;
  const { addCoRatings } = kernels;
  starts.set(offsets);
  raters.set(seconds);
  ys.set(values);
  const rest = [starts, raters, ys, sums, met].map(({ byteOffset }) => byteOffset);
  return {
    sums,
    add(listed, given) {
      columns.set(listed);
      xs.set(given);
      return met.subarray(0, addCoRatings(columns.byteOffset, xs.byteOffset, listed.length, height, ...rest));
    },
  };
}
