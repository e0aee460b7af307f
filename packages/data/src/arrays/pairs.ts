import { type Coding, UNKNOWN, withUnknown } from "./groups";
import { type SortedRows, sortRows } from "./sort";

/** Pairs of codes in compressed sparse rows: row r holds `indices[p]`, ascending, for `offsets[r] ≤ p < offsets[r + 1]`. */
export interface Csr {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
}

/** Each row's place in a table of all pairs, where it leaves a mark. */
function markCells(firsts: Int32Array, others: Int32Array, width: number, table: Int32Array): Int32Array {
  const cells = new Int32Array(firsts.length);
  for (let row = 0; row < cells.length; row++) {
    const first = firsts[row];
    const second = others[row];
    const cell = (first | second) < 0 ? UNKNOWN : first * width + second;
    cells[row] = cell;
    if (cell >= 0) table[cell] = 1;
  }
  return cells;
}

function numberMarks(table: Int32Array, width: number, { offsets, indices }: Csr): void {
  for (let group = 0, count = 0; group + 1 < offsets.length; group++) {
    for (let code = 0; code < width; code++) {
      if (table[group * width + code] === 0) continue;
      table[group * width + code] = count;
      indices[count++] = code;
    }
    offsets[group + 1] = count;
  }
}

function lookUp(cells: Int32Array, table: Int32Array): Int32Array {
  for (let row = 0; row < cells.length; row++) {
    const cell = cells[row];
    if (cell >= 0) cells[row] = table[cell];
  }
  return cells;
}

function crossByTable(first: Coding, second: Coding, pairs: Csr): Int32Array {
  const table = new Int32Array(first.count * second.count);
  const cells = markCells(first.codes, second.codes, second.count, table);
  numberMarks(table, second.count, pairs);
  return lookUp(cells, table);
}

function numberRuns(sorted: SortedRows, codes: Int32Array, { offsets, indices }: Csr): Int32Array {
  const { offsets: starts, rows, indices: others } = sorted;
  for (let group = 0, count = 0; group + 1 < offsets.length; group++) {
    for (let k = starts[group], previous = UNKNOWN; k < starts[group + 1]; k++) {
      if (others[k] !== previous) indices[count++] = others[k];
      previous = others[k];
      codes[rows[k]] = count - 1;
    }
    offsets[group + 1] = count;
  }
  return codes;
}

const crossBySorting = (first: Coding, second: Coding, pairs: Csr): Int32Array =>
  numberRuns(sortRows(first, second), new Int32Array(first.codes.length).fill(UNKNOWN), pairs);

/** Numbers the pairs of codes that occur, in sorted order. A row with either code unknown stays unknown. */
export function crossCodes(first: Coding, second: Coding): Coding & Csr {
  const possible = first.count * second.count;
  const offsets = new Int32Array(first.count + 1);
  const indices = new Int32Array(Math.min(possible, first.codes.length));
  const codes = (possible <= 2 * first.codes.length ? crossByTable : crossBySorting)(first, second, {
    offsets,
    indices,
  });
  const count = offsets[first.count];
  return { codes, count, offsets, indices: indices.slice(0, count) };
}

/** The number of a pair, or UNKNOWN if it does not occur. */
export function findPair({ offsets, indices }: Csr, first: number, second: number): number {
  if (first < 0 || second < 0 || first >= offsets.length - 1) return UNKNOWN;
  let low = offsets[first];
  let high = offsets[first + 1] - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    if (indices[middle] === second) return middle;
    if (indices[middle] < second) low = middle + 1;
    else high = middle - 1;
  }
  return UNKNOWN;
}

/** Numbers the combinations of several codings that occur. Here unknown is a value like any other. */
export function combineCodes(size: number, codings: readonly Coding[]): Coding {
  return codings.reduce<Coding>((combined, coding) => crossCodes(combined, withUnknown(coding)), {
    codes: new Int32Array(size),
    count: 1,
  });
}
