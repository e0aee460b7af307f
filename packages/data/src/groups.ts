import { UNKNOWN } from "./cube";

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

/** The pairs that occur, sorted: pair p has the first code g with `offsets[g] ≤ p < offsets[g + 1]`, and `seconds[p]`. */
export interface Pairs {
  readonly offsets: Int32Array;
  readonly seconds: Int32Array;
}

/** How many rows have each code. */
export function countCodes(codes: Int32Array, count: number): Int32Array {
  const counts = new Int32Array(count);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) counts[codes[row]]++;
  return counts;
}

/** A stable counting sort of all rows, or of those in `order`. Unknown codes are left out. */
export function groupRows(codes: Int32Array, count: number, order?: Int32Array): Groups {
  const size = (order ?? codes).length;
  const offsets = new Int32Array(count + 2);
  for (let k = 0; k < size; k++) {
    const code = codes[order ? order[k] : k];
    if (code >= 0) offsets[code + 2]++;
  }
  for (let code = 2; code < offsets.length; code++) offsets[code] += offsets[code - 1];
  const rows = new Int32Array(offsets[count + 1]);
  for (let k = 0; k < size; k++) {
    const row = order ? order[k] : k;
    if (codes[row] >= 0) rows[offsets[codes[row] + 1]++] = row;
  }
  return { offsets: offsets.slice(0, count + 1), rows };
}

function crossByTable(first: Coding, second: Coding): Coding & Pairs {
  const [firsts, others, width] = [first.codes, second.codes, second.count];
  const codes = new Int32Array(firsts.length);
  const table = new Int32Array(first.count * width);
  for (let row = 0; row < codes.length; row++) {
    codes[row] = firsts[row] < 0 || others[row] < 0 ? UNKNOWN : firsts[row] * width + others[row];
    if (codes[row] >= 0) table[codes[row]] = 1;
  }
  const offsets = new Int32Array(first.count + 1);
  const seconds = new Int32Array(Math.min(table.length, codes.length));
  let count = 0;
  for (let group = 0; group < first.count; group++) {
    for (let code = 0; code < width; code++) {
      if (table[group * width + code] === 0) continue;
      table[group * width + code] = count;
      seconds[count++] = code;
    }
    offsets[group + 1] = count;
  }
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) codes[row] = table[codes[row]];
  return { codes, count, offsets, seconds: seconds.slice(0, count) };
}

/** Whether the second codes are known, and rise within each run of the first, which rise too. */
function inOrder(firsts: Int32Array, seconds: Int32Array): boolean {
  for (let row = 0; row < firsts.length; row++)
    if (seconds[row] < 0 || (row > 0 && (firsts[row] - firsts[row - 1] || seconds[row] - seconds[row - 1]) < 0))
      return false;
  return true;
}

/** Numbers the pairs of codes that occur, in sorted order. A row with either code unknown stays unknown. */
export function crossCodes(first: Coding, second: Coding): Coding & Pairs {
  if (first.count * second.count <= 2 * first.codes.length) return crossByTable(first, second);
  const order = inOrder(first.codes, second.codes) ? undefined : groupRows(second.codes, second.count).rows;
  const { offsets: starts, rows } = groupRows(first.codes, first.count, order);
  const codes = new Int32Array(first.codes.length).fill(UNKNOWN);
  const offsets = new Int32Array(first.count + 1);
  const seconds = new Int32Array(rows.length);
  const secondCodes = second.codes;
  let count = 0;
  for (let group = 0; group < first.count; group++) {
    let previous = UNKNOWN;
    for (let k = starts[group]; k < starts[group + 1]; k++) {
      const code = secondCodes[rows[k]];
      if (code !== previous) seconds[count++] = code;
      previous = code;
      codes[rows[k]] = count - 1;
    }
    offsets[group + 1] = count;
  }
  return { codes, count, offsets, seconds: seconds.slice(0, count) };
}

/** The number of a pair, or UNKNOWN if it does not occur. */
export function findPair({ offsets, seconds }: Pairs, first: number, second: number): number {
  if (first < 0 || second < 0 || first >= offsets.length - 1) return UNKNOWN;
  let low = offsets[first];
  let high = offsets[first + 1] - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    if (seconds[middle] === second) return middle;
    if (seconds[middle] < second) low = middle + 1;
    else high = middle - 1;
  }
  return UNKNOWN;
}

/** A coding in which unknown is the value 0, and the others follow it. */
export function withUnknown({ codes, count }: Coding): Coding {
  const shifted = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) shifted[row] = codes[row] + 1;
  return { codes: shifted, count: count + 1 };
}

/** Numbers the combinations of several codings that occur. Here unknown is a value like any other. */
export function combineCodes(size: number, codings: readonly Coding[]): Coding {
  return codings.reduce<Coding>((combined, coding) => crossCodes(combined, withUnknown(coding)), {
    codes: new Int32Array(size),
    count: 1,
  });
}
