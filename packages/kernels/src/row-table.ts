import { binary } from "./generated/row-dots";
import { instantiate } from "./private-memory";

const BATCH = 8192;
/** Up to this many rows, a loop costs less than making a view to copy from. */
const FEW = 64;

/** Rows that a model keeps for scoring. Unlike a workspace, it lasts as long as the model. */
export interface RowTable {
  /** Write the query here. */
  readonly vector: Float32Array;
  /** Adds `vector` · row `rows[k]` to `out[k]`, for k from `from` to `to`. A row that the table lacks adds nothing. */
  addDots(rows: Int32Array, out: Float32Array | Float64Array, from: number, to: number): void;
}

function addTo(out: Float32Array | Float64Array, start: number, dots: Float32Array, count: number): void {
  for (let k = 0; k < count; k++) out[start + k] += dots[k];
}

function createRowTable(contents: Float32Array, width: number): RowTable {
  const { arrays, kernels } = instantiate(binary, {
    table: [Float32Array, contents.length],
    vector: [Float32Array, width],
    listed: [Int32Array, BATCH],
    dots: [Float32Array, BATCH],
  });
  const { table, vector, listed, dots } = arrays;
  const { rowDots } = kernels;
  const height = contents.length / width;
  const [tableAt, vectorAt, listedAt, dotsAt] = [table, vector, listed, dots].map(({ byteOffset }) => byteOffset);
  table.set(contents);
  return {
    vector,
    addDots(rows, out, from, to) {
      for (let start = from; start < to; start += BATCH) {
        const count = Math.min(BATCH, to - start);
        if (count > FEW) listed.set(rows.subarray(start, start + count));
        else for (let k = 0; k < count; k++) listed[k] = rows[start + k];
        rowDots(tableAt, height, width, vectorAt, listedAt, count, dotsAt);
        addTo(out, start, dots, count);
      }
    },
  };
}

const tables = new WeakMap<Float32Array, RowTable>();

/** One table for each array, so that an updated model that kept its rows shares it. `width` is a multiple of 8. */
export function rowTableOf(contents: Float32Array, width: number): RowTable {
  const table = tables.get(contents) ?? createRowTable(contents, width);
  tables.set(contents, table);
  return table;
}
