import { binary } from "./generated/sparse-sums";
import { instantiate } from "./private-memory";

/** Row r has the entries from `offsets[r]` up to `offsets[r + 1]`, each with `width` values: 1 or 3. */
interface Rows {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  readonly values: Float32Array;
  readonly width: number;
}

interface Room {
  readonly columns: number;
  /** The most entries in one sum, and in a row that the matrix lacks. */
  readonly entries: number;
  readonly extra: number;
}

const BATCH = 256;

/** The kernels of `assembly/sparse-sums.ts`. A row is copied in when first used, so one question pays for no other's. */
export function createSparseSums(rows: Rows, room: Room) {
  const { offsets } = rows;
  const [end, width, slots] = [rows.indices.length, rows.width === 1 ? 1 : 12, room.entries + 2];
  const { arrays, kernels } = instantiate(binary, {
    indices: [Int32Array, end + room.extra],
    values: [Float32Array, (end + room.extra) * rows.width],
    weights: [Float32Array, 4],
    places: [Int32Array, room.columns],
    columns: [Int32Array, slots],
    sums: [Float32Array, slots * width],
    listed: [Int32Array, BATCH],
    out: [Float32Array, slots + BATCH],
  });
  const [indices, values, weights, places, columns, sums, listed, out] = Object.values(arrays).map(
    ({ byteOffset }) => byteOffset,
  );
  const { addRow, pick, clear } = kernels;
  const copied = new Uint8Array(offsets.length);
  let size = 0;

  function add(from: number, to: number): void {
    size = addRow(indices, values, from, to, weights, width, places, columns, sums, size);
  }

  return {
    room,
    /** Write the next row's weights here. */
    weights: arrays.weights,
    addRow(row: number): void {
      const [from, to] = [offsets[row], offsets[row + 1]];
      if (copied[row] === 0) {
        arrays.indices.set(rows.indices.subarray(from, to), from);
        arrays.values.set(rows.values.subarray(from * rows.width, to * rows.width), from * rows.width);
        copied[row] = 1;
      }
      add(from, to);
    },
    /** Adds a row that the matrix lacks, given as each entry's column and then its values. */
    addEntries(entries: readonly number[]): void {
      let last = end;
      for (let at = 0; at < entries.length; last++) {
        arrays.indices[last] = entries[at++];
        for (let j = 0; j < rows.width; j++) arrays.values[last * rows.width + j] = entries[at++];
      }
      add(end, last);
    },
    /** The columns that have sums. */
    touched: (): Int32Array => arrays.columns.subarray(1, size + 1),
    /** One of the sums of each of those, until the next call. */
    sumsOf(which: number): Float32Array {
      pick(columns + 4, size, room.columns, places, sums + 4 * which, width, out);
      return arrays.out.subarray(0, size);
    },
    /** Writes all the sums of some columns, one array for each sum. */
    fill(asked: Int32Array, into: readonly Float32Array[]): void {
      for (let first = 0; first < asked.length; first += BATCH) {
        const batch = asked.subarray(first, first + BATCH);
        const picked = arrays.out.subarray(0, batch.length);
        arrays.listed.set(batch);
        for (let which = 0; which < width; which++) {
          pick(listed, batch.length, room.columns, places, sums + 4 * which, width, out);
          into[which].set(picked, first);
        }
      }
    },
    clear(): void {
      clear(places, columns, sums, width, size);
      size = 0;
    },
  };
}

export type SparseRowSums = ReturnType<typeof createSparseSums>;
