// Counting sorts that carry their columns along. Past the size of the cache, writing to scattered places is several
// times quicker than reading from them, so nothing here looks a row up through an order.

import { countTo } from "./columns";
import { type Coding, countCodes, type Groups, groupRows, runningTotals, withUnknown } from "./groups";

/** Groups of rows, with each row's code in a second coding beside it. */
export interface SortedRows extends Groups {
  readonly indices: Int32Array;
}

function placeEach(codes: Int32Array, next: Int32Array): Int32Array {
  const places = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) places[row] = next[codes[row]]++;
  return places;
}

/** Where each row goes in a stable sort by code, for `scatter`. Every code must be known. */
export function placeRows({ codes, count }: Coding): { offsets: Int32Array; places: Int32Array } {
  const offsets = runningTotals(countCodes(codes, count));
  return { offsets, places: placeEach(codes, offsets.slice()) };
}

function countKnown(firsts: Int32Array, others: Int32Array, counts: Int32Array): Int32Array {
  for (let row = 0; row < firsts.length; row++) if ((firsts[row] | others[row]) >= 0) counts[firsts[row]]++;
  return counts;
}

const roomFor = (offsets: Int32Array): SortedRows => ({
  offsets,
  rows: new Int32Array(offsets[offsets.length - 1]),
  indices: new Int32Array(offsets[offsets.length - 1]),
});

function deal(firsts: Int32Array, others: Int32Array, next: Int32Array, { rows, indices }: SortedRows): void {
  for (let row = 0; row < firsts.length; row++) {
    if ((firsts[row] | others[row]) < 0) continue;
    const at = next[firsts[row]]++;
    rows[at] = row;
    indices[at] = others[row];
  }
}

/** Groups the rows by the first coding, in their own order. Rows with either code unknown are left out. */
function groupWith(first: Coding, others: Int32Array): SortedRows {
  const grouped = roomFor(runningTotals(countKnown(first.codes, others, new Int32Array(first.count))));
  deal(first.codes, others, grouped.offsets.slice(), grouped);
  return grouped;
}

function dealGroups(from: SortedRows, order: Int32Array, next: Int32Array, { rows, indices }: SortedRows): void {
  const { offsets, rows: ownRows, indices: others } = from;
  for (let position = 0; position < order.length; position++) {
    const group = order[position];
    for (let k = offsets[group], end = offsets[group + 1]; k < end; k++) {
      const at = next[others[k]]++;
      rows[at] = ownRows[k];
      indices[at] = group;
    }
  }
}

/** Groups the same rows by their second codes, which are below `count`. Within those, the old groups come in `order`. */
export function regroup(
  from: SortedRows,
  count: number,
  order: Int32Array = countTo(from.offsets.length - 1),
): SortedRows {
  const turned = roomFor(runningTotals(countCodes(from.indices, count)));
  dealGroups(from, order, turned.offsets.slice(), turned);
  return turned;
}

/** Whether the second codes rise within each run of the first, which rise too. */
function inOrder(firsts: Int32Array, others: Int32Array): boolean {
  for (let row = 1; row < firsts.length; row++)
    if ((firsts[row] - firsts[row - 1] || others[row] - others[row - 1]) < 0) return false;
  return true;
}

/** A stable sort by one coding, and then by another. Rows with either code unknown are left out. */
export function sortRows(first: Coding, second: Coding): SortedRows {
  if (inOrder(first.codes, second.codes) || inOrder(second.codes, second.codes)) return groupWith(first, second.codes);
  return regroup(groupWith(second, first.codes), first.count);
}

/** The rows in a stable order of their codes, the unknown first. A small batch pays nothing for a large `count`. */
export function orderBy({ codes, count }: Coding): Int32Array {
  const rows = countTo(codes.length);
  if (inOrder(codes, codes)) return rows;
  if (16 * codes.length < count) return rows.sort((a, b) => codes[a] - codes[b] || a - b);
  const shifted = withUnknown({ codes, count });
  return groupRows(shifted.codes, shifted.count).rows;
}
