// Here, in pairs.ts and in sort.ts each loop over the rows is a function of its own. V8 optimises a long loop
// before the code after it has ever run, and would throw that work away at the end of every call.

/** The code of a member or value that is not known. */
export const UNKNOWN = -1;

/** One code for each row, below `count`, or UNKNOWN. */
export interface Coding {
  readonly codes: Int32Array;
  readonly count: number;
}

/** Group g holds `rows[offsets[g]]` up to `rows[offsets[g + 1]]`. */
export interface Groups {
  readonly offsets: Int32Array;
  readonly rows: Int32Array;
}

function plusOne(codes: Int32Array): Int32Array {
  const shifted = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) shifted[row] = codes[row] + 1;
  return shifted;
}

/** A coding in which unknown is the value 0, and the others follow it. */
export const withUnknown = ({ codes, count }: Coding): Coding => ({ codes: plusOne(codes), count: count + 1 });

/** How many rows have each code. */
export function countCodes(codes: Int32Array, count: number): Int32Array {
  const counts = new Int32Array(count);
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row];
    if (code >= 0) counts[code]++;
  }
  return counts;
}

function countInOrder(codes: Int32Array, order: Int32Array, counts: Int32Array): Int32Array {
  for (let k = 0; k < order.length; k++) if (codes[order[k]] >= 0) counts[codes[order[k]]]++;
  return counts;
}

/** 0, then the sum of the counts up to and including each. */
export function runningTotals(counts: Int32Array): Int32Array {
  const offsets = new Int32Array(counts.length + 1);
  for (let code = 0; code < counts.length; code++) offsets[code + 1] = offsets[code] + counts[code];
  return offsets;
}

function place(codes: Int32Array, next: Int32Array, rows: Int32Array): Int32Array {
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) rows[next[codes[row]]++] = row;
  return rows;
}

function placeInOrder(codes: Int32Array, order: Int32Array, next: Int32Array, rows: Int32Array): Int32Array {
  for (let k = 0; k < order.length; k++) if (codes[order[k]] >= 0) rows[next[codes[order[k]]]++] = order[k];
  return rows;
}

/** A stable counting sort of all rows, or of those in `order`. Unknown codes are left out. */
export function groupRows(codes: Int32Array, count: number, order?: Int32Array): Groups {
  const offsets = runningTotals(order ? countInOrder(codes, order, new Int32Array(count)) : countCodes(codes, count));
  const rows = new Int32Array(offsets[count]);
  return {
    offsets,
    rows: order ? placeInOrder(codes, order, offsets.slice(), rows) : place(codes, offsets.slice(), rows),
  };
}
