import { compiled, PAGE } from "./compile";
import { binary } from "./generated/scoring";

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
  const words = 5 * height + 1 + 3 * offsets.length + 2 * seconds.length;
  const memory = new WebAssembly.Memory({ initial: Math.ceil((4 * words) / PAGE) });
  const { exports } = new WebAssembly.Instance(compiled(binary), { env: { memory } });
  const addCoRatings = exports.addCoRatings as (...args: number[]) => number;
  let top = 0;
  function take(length: number) {
    top += length;
    return [memory.buffer, 4 * (top - length), length] as const;
  }
  const sums = new Float32Array(...take(4 * height));
  const met = new Int32Array(...take(height + 1));
  const columns = new Int32Array(...take(offsets.length));
  const xs = new Float32Array(...take(offsets.length));
  const starts = new Int32Array(...take(offsets.length));
  const raters = new Int32Array(...take(seconds.length));
  const ys = new Float32Array(...take(values.length));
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
