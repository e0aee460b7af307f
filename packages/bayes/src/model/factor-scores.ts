import { type Cells, ITEM, USER } from "@ctxrec/data";
import { rowTableOf } from "@ctxrec/kernels";
import { dotRows } from "@ctxrec/stats";
import type { Grouper } from "../design/groupings";
import type { FactorPosterior } from "../state/posterior";

export const firstMemberRow = ({ contexts }: FactorPosterior): number =>
  contexts.reduce((sum, { count }) => sum + count, 1);

/** Each cell's row on one side: its member's, or the typical one. */
export function memberRows(factors: FactorPosterior, side: number, { codes, size }: Cells): Int32Array {
  const first = firstMemberRow(factors);
  const members = codes[side];
  const rows = new Int32Array(size);
  for (let row = 0; row < size; row++) if (members[row] >= 0) rows[row] = first + members[row];
  return rows;
}

/** For each context, each cell's row on either side, or -1. */
export function contextRows({ contexts }: FactorPosterior, groupsOf: Grouper): Int32Array[] {
  let end = 1;
  return contexts.map(({ name, count }) => {
    const start = end;
    end += count;
    const { codes } = groupsOf([name]);
    const rows = new Int32Array(codes.length);
    for (let row = 0; row < rows.length; row++)
      rows[row] = codes[row] >= 0 && codes[row] < count ? start + codes[row] : -1;
    return rows;
  });
}

function copyRow(vector: Float32Array, rows: Float32Array, row: number): void {
  for (let k = 0; k < vector.length; k++) vector[k] = rows[row * vector.length + k];
}

function addRow(vector: Float32Array, rows: Float32Array, row: number): void {
  for (let k = 0; k < vector.length; k++) vector[k] += rows[row * vector.length + k];
}

function endOfRun(column: Int32Array, from: number, to: number): number {
  const code = column[from];
  let end = from + 1;
  while (end < to && column[end] === code) end++;
  return end;
}

/** Adds user · (item + contexts) + contexts · item. Neighbouring cells with one user and situation share the work. */
export function addFactorScores(
  factors: FactorPosterior,
  cells: Cells,
  contexts: readonly Int32Array[],
  out: Float64Array,
): void {
  const { rank, sides } = factors;
  const left = sides[USER].rows;
  const right = sides[ITEM].rows;
  const table = rowTableOf(right, rank);
  const { vector } = table;
  const users = cells.codes[USER];
  const items = memberRows(factors, ITEM, cells);
  const first = firstMemberRow(factors);
  const columns = [users, ...contexts];

  for (let from = 0, to = 0; from < cells.size; from = to) {
    to = cells.size;
    for (const column of columns) to = endOfRun(column, from, to);
    const user = users[from] < 0 ? 0 : first + users[from];
    copyRow(vector, left, user);
    let shared = 0;
    for (const rows of contexts) {
      if (rows[from] < 0) continue;
      addRow(vector, left, rows[from]);
      shared += dotRows(left, user, right, rows[from], rank);
    }
    table.addDots(items, out, from, to);
    if (shared !== 0) for (let row = from; row < to; row++) out[row] += shared;
  }
}

export function addFactorVariances({ sides }: FactorPosterior, { codes, size }: Cells, out: Float64Array): void {
  sides.forEach(({ varianceRatios, variance }, side) => {
    const members = codes[side];
    for (let row = 0; row < size; row++)
      out[row] += members[row] < 0 ? variance : variance * varianceRatios[members[row]];
  });
}
