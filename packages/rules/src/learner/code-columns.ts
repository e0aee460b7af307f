import { type SetAttribute, UNKNOWN } from "@ctxrec/data";
import { countCodes, countTo, gather, rowsWhere } from "@ctxrec/data/internal";
import { type Column, holderCount } from "./table";

/** A number with more distinct values than this is cut at its quantiles. */
const MAX_THRESHOLDS = 256;
/** Only this many of a set's elements are tried: those that the most examples hold. */
const MAX_ELEMENTS = 2000;

/** A column with its values as small codes, ready for counting. */
export type Coded = { readonly column: number; readonly count: number } & (
  | { readonly type: "category"; readonly codes: Int32Array }
  | {
      readonly type: "number";
      readonly codes: Int32Array;
      readonly distinct: number;
      readonly lows: number[];
      readonly highs: number[];
    }
  | { readonly type: "set"; readonly codes: Int32Array; readonly offsets: Int32Array; readonly elements: Int32Array }
);

/** Columns that share their holders, so that one count of the examples serves them all. */
export interface Block {
  readonly holders: Int32Array;
  readonly count: number;
  readonly columns: Coded[];
}

/** The known numbers of the holders that have examples, sorted, and how many of them differ. */
function sortUsed(numbers: Float64Array, uses: Int32Array): { sorted: Float64Array; distinct: number } {
  const used = rowsWhere(numbers.length, (holder) => uses[holder] > 0 && !Number.isNaN(numbers[holder]));
  const sorted = gather(numbers, used, new Float64Array(used.length)).sort();
  let distinct = Math.min(1, sorted.length);
  for (let k = 1; k < sorted.length; k++) distinct += +(sorted[k] !== sorted[k - 1]);
  return { sorted, distinct };
}

function codeNumbers(column: number, numbers: Float64Array, uses: Int32Array): Coded & { type: "number" } {
  const { sorted, distinct } = sortUsed(numbers, uses);
  const step = distinct > MAX_THRESHOLDS ? sorted.length / MAX_THRESHOLDS : 0;
  const lows: number[] = [];
  const highs: number[] = [];
  for (let k = 0, start = -Infinity; k < sorted.length; k++) {
    if (sorted[k] !== sorted[k - 1] && k - start >= step) {
      lows.push(sorted[k]);
      start = k;
    }
    highs[lows.length - 1] = sorted[k];
  }
  const codes = new Int32Array(numbers.length);
  for (let holder = 0; holder < codes.length; holder++) codes[holder] = lastAtMost(lows, numbers[holder]);
  return {
    type: "number",
    column,
    count: lows.length,
    distinct,
    codes,
    lows: lows.map((low, bin) => shortestNear(low, (number) => number <= low && number > highs[bin - 1])),
    highs: highs.map((high, bin) => shortestNear(high, (number) => number >= high && number < lows[bin + 1])),
  };
}

/** A threshold with as few digits as will part the same examples: 0.61 for 0.6102378. */
const shortestNear: typeof roundedWithin = (number, fits) =>
  Number.isInteger(number) ? number : roundedWithin(number, fits);

export function roundedWithin(number: number, fits: (rounded: number) => boolean): number {
  for (let digits = 1; digits < 17; digits++) {
    const rounded = Number(number.toPrecision(digits));
    if (fits(rounded)) return rounded;
  }
  return number;
}

function lastAtMost(sorted: readonly number[], number: number): number {
  let low = UNKNOWN;
  for (let high = sorted.length; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= number) low = middle;
    else high = middle;
  }
  return low;
}

function codeSets(column: number, set: SetAttribute, uses: Int32Array): Coded {
  const held = new Int32Array(set.values.length);
  for (let holder = 0; holder < uses.length; holder++)
    for (let k = set.offsets[holder]; k < set.offsets[holder + 1]; k++) held[set.codes[k]] += uses[holder];
  const elements = rowsWhere(held.length, (element) => held[element] > 0)
    .sort((a, b) => held[b] - held[a] || a - b)
    .slice(0, MAX_ELEMENTS);
  const codeOf = new Int32Array(held.length).fill(UNKNOWN);
  for (const [code, element] of elements.entries()) codeOf[element] = code;

  const offsets = new Int32Array(uses.length + 1);
  const codes = new Int32Array(set.codes.length);
  let size = 0;
  for (let holder = 0; holder < uses.length; holder++) {
    for (let k = set.offsets[holder]; uses[holder] > 0 && k < set.offsets[holder + 1]; k++)
      if (codeOf[set.codes[k]] >= 0) codes[size++] = codeOf[set.codes[k]];
    offsets[holder + 1] = size;
  }
  return { type: "set", column, count: elements.length, codes: codes.slice(0, size), offsets, elements };
}

function codeColumn(column: number, { values, holders }: Column): Coded {
  if (values.type === "category") return { type: "category", column, count: values.values.length, codes: values.codes };
  const uses = countCodes(holders, holderCount(values));
  return values.type === "set" ? codeSets(column, values, uses) : codeNumbers(column, values.numbers, uses);
}

export function codeColumns(columns: readonly (Column | null)[]): Block[] {
  const blocks = new Map<Int32Array, Block>();
  for (const [index, column] of columns.entries()) {
    if (!column) continue;
    const coded = codeColumn(index, column);
    const count = holderCount(column.values);
    let { holders } = column;
    // Where few examples share a holder, counting by holder first saves nothing: let each value be a holder.
    const direct = coded.type !== "set" && count * 2 > holders.length;
    if (direct) holders = holders.map((holder) => (holder < 0 ? UNKNOWN : coded.codes[holder]));
    const block = blocks.get(holders) ?? { holders, count: direct ? coded.count : count, columns: [] };
    block.columns.push(direct ? { ...coded, codes: countTo(coded.count) } : coded);
    blocks.set(holders, block);
  }
  return [...blocks.values()];
}
