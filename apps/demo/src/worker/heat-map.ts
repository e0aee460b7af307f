import { topK } from "@ctxrec/core/internal";
import { findNamed, type Reading, UNKNOWN } from "@ctxrec/data";
import { rowsWhere } from "@ctxrec/data/internal";
import { inNaturalOrder } from "../words/order";
import type { Grouping } from "./axes";

export interface Slice {
  readonly axis: string;
  readonly value: number;
  readonly label: string;
}

export interface View {
  readonly rows: string;
  readonly columns: string;
  readonly slices: readonly Slice[];
}

export interface Tally {
  readonly count: number;
  readonly mean: number;
}

export interface Side {
  readonly axis: string;
  /** The values with the most ratings, each rolled up over the other side. */
  readonly shown: readonly (Slice & Tally)[];
  readonly hidden: number;
}

export interface HeatMap {
  readonly rows: Side;
  readonly columns: Side;
  readonly cells: readonly (readonly (Tally | undefined)[])[];
}

/** A log's repeated rows are read as one, and `repeats` says how many each stands for. */
export type Cube = Pick<Reading, "data" | "repeats">;

const MOST_ROWS = 24;
const MOST_COLUMNS = 12;

const valuesAt = ({ members, valuesOf }: Grouping, row: number) => valuesOf(members[row]);

function tallies({ data, repeats }: Cube, size: number) {
  const [counts, sums] = [new Float64Array(size), new Float64Array(size)];
  return {
    counts,
    add(at: number, row: number) {
      counts[at] += repeats?.[row] ?? 1;
      sums[at] += data.ratings[row];
    },
    at: (at: number): Tally => ({ count: counts[at], mean: sums[at] / counts[at] }),
  };
}

function sideOf(cube: Cube, rows: Int32Array, grouping: Grouping, most: number): Side {
  const { name: axis, size, isOrdered, labelOf } = grouping;
  // The unknown value is tallied first.
  const totals = tallies(cube, size + 1);
  for (const row of rows) for (const value of valuesAt(grouping, row)) totals.add(value + 1, row);
  const present = totals.counts.map((count) => count || Number.NaN);
  const commonest = topK(present, most).map((at) => at - 1);
  const known = commonest.filter((value) => value !== UNKNOWN);
  const ordered = isOrdered ? known.sort((a, b) => a - b) : inNaturalOrder(known, labelOf);
  const shown = [...ordered, ...commonest.filter((value) => value === UNKNOWN)].map((value) => ({
    ...{ axis, value, label: value === UNKNOWN ? "unknown" : labelOf(value) },
    ...totals.at(value + 1),
  }));
  return { axis, shown, hidden: present.filter(Number.isFinite).length - shown.length };
}

/** A row counts under each pair of its values, so a set against itself shows what its values share. */
export function heatMap(cube: Cube, groupings: readonly Grouping[], view: View): HeatMap {
  const find = (name: string) => findNamed("axis", groupings, name);
  const slices = view.slices.map(({ axis, value }) => ({ grouping: find(axis), value }));
  const kept = rowsWhere(cube.data.size, (row) =>
    slices.every(({ grouping, value }) => valuesAt(grouping, row).includes(value)),
  );
  const [down, across] = [find(view.rows), find(view.columns)];
  const [rows, columns] = [sideOf(cube, kept, down, MOST_ROWS), sideOf(cube, kept, across, MOST_COLUMNS)];
  const [rowOf, columnOf] = [rows, columns].map(({ shown }) => new Map(shown.map(({ value }, k) => [value, k])));
  const grid = rows.shown.map(() => tallies(cube, columns.shown.length));
  for (const row of kept)
    for (const first of valuesAt(down, row))
      for (const second of valuesAt(across, row)) {
        const [r, c] = [rowOf.get(first), columnOf.get(second)];
        if (r !== undefined && c !== undefined) grid[r].add(c, row);
      }
  const cells = grid.map(({ counts, at }) => Array.from(counts, (count, c) => (count > 0 ? at(c) : undefined)));
  return { rows, columns, cells };
}
