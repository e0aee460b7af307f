import { binary } from "./generated/nearest";
import { instantiate } from "./private-memory";

export interface NearestSizes {
  /** The rows to keep. */
  readonly capacity: number;
  /** The entries of each of the two axes, and the places in `table` that each entry has. */
  readonly entries: number;
  readonly packs: number;
  readonly table: number;
  readonly list: number;
  /** The members of all dimensions, with one more for each; and the most members near any one. */
  readonly members: number;
  readonly near: number;
}

/** Rows pile up to this many times the capacity between cuts. */
const SLACK = 3;

/** The memory and the kernels of a search for the rows of least cost. assembly/nearest.ts says what each one does. */
export function createNearest(sizes: NearestSizes, extraCost?: (row: number) => number) {
  const { capacity, entries, packs, members, near } = sizes;
  const room = Math.min(SLACK * capacity, entries + 2) + 1;
  const { arrays, kernels } = instantiate(
    binary,
    {
      rows: [Int32Array, room],
      costs: [Float64Array, room],
      work: [Float64Array, 3 * room],
      table: [Float64Array, sizes.table],
      list: [Float64Array, 3 * sizes.list],
      sums: [Float64Array, near],
      distances: [Float32Array, near],
      memberCosts: [Float64Array, members],
      nearMembers: [Int32Array, members],
      axes: [Int32Array, 2 * entries * (2 + packs)],
    },
    { nearest: { extraCost: extraCost ?? Number } },
  );
  const { table, rows, costs, work } = arrays;
  const kept = [rows, costs, work].map(({ byteOffset }) => byteOffset);
  kernels.setUp(Number(extraCost !== undefined), packs, table.byteOffset, capacity, room, ...kept);
  return { ...arrays, kernels };
}

export type Nearest = ReturnType<typeof createNearest>;
