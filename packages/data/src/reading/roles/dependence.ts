// Whether one column fixes another, as an item does its price. Each row is compared with the first of the same key, and
// the mean gap is set against that between rows drawn at random.

import { UNKNOWN } from "../../arrays/groups";
import { DAY } from "../../cube/calendar";
import { scaleOf } from "../../cube/rows";
import { valueKey, vocabulary } from "../../keys";
import { type Column, textAt, textOf } from "../tables/column";
import type { Field } from "../values/field";
import { decimalEvidence, parseNumber } from "../values/numbers";
import { parseTime } from "../values/times";

/** Agreement counts once chance would give it less than one time in e^6, or 400. Three rows never reach that. */
const EVIDENCE = 6;
const DRAWS = 2000;

/** A number for each text, worked out on first use: the number that it is, or else a code. NaN is unknown. */
function valuesOf(field: Field, numeric: boolean): (row: number) => number {
  const { column } = field;
  const values = new Float64Array(column.texts.length).fill(Infinity);
  const spellings = vocabulary(column.name, [], valueKey);
  const decimal = numeric ? decimalEvidence(field.sample).proven : undefined;
  return (row) => {
    const code = column.codes[row];
    if (values[code] === Infinity) {
      const text = textOf(column, code);
      values[code] = field.isMissing(text) ? Number.NaN : numeric ? parseNumber(text, decimal) : spellings.add(text);
    }
    return values[code];
  };
}

/** Rows in an order that has nothing to do with the file's. */
const drawnRow = (draw: number, size: number) => Math.floor(((draw * draw * Math.SQRT2) % 1) * size);

interface Demands {
  /** The gap within a key that is allowed, as a share of the gap by chance. */
  readonly tolerance?: number;
  /** Whether near numbers count as nearly equal. */
  readonly numeric?: boolean;
  /** The numbers to divide by first. */
  readonly per?: Field;
  /** Rows that agree within one of these are no evidence: one visit has one device and one weather anyway. */
  readonly visits?: Column;
  /** For a column whose name already says whose it is. */
  readonly onTrust?: boolean;
}

export function fixes(
  key: Column,
  field: Field,
  { tolerance = 0, numeric = false, per, visits, onTrust }: Demands = {},
): boolean {
  const { size } = field.table;
  const [ownAt, unitsAt] = [valuesOf(field, numeric), per && valuesOf(per, true)];
  const valueAt = unitsAt ? (row: number) => ownAt(row) / (unitsAt(row) || Number.NaN) : ownAt;
  const gap = (a: number, b: number) => (a === b ? 0 : numeric ? Math.abs(a - b) / (Math.abs(a) + Math.abs(b)) : 1);
  const drawn = Array.from({ length: DRAWS }, (_, k) => valueAt(drawnRow(k, size))).filter(
    (value) => !Number.isNaN(value),
  );
  const gaps = drawn.slice(1).map((value, k) => gap(value, drawn[k]));
  const allowed = (tolerance * gaps.reduce((sum, each) => sum + each, 0)) / (gaps.length || 1);
  const agreeing = Math.max(0.05, gaps.filter((each) => each === 0).length / gaps.length);

  const firsts = new Int32Array(key.texts.length).fill(UNKNOWN);
  let [total, repeats] = [0, 0];
  for (let row = 0; row < size; row++) {
    const value = valueAt(row);
    if (Number.isNaN(value)) continue;
    const first = firsts[key.codes[row]];
    if (first === UNKNOWN) firsts[key.codes[row]] = row;
    else {
      total += gap(value, valueAt(first));
      if (!visits || visits.codes[row] !== visits.codes[first]) repeats++;
      // Most columns fail within a few thousand rows.
      if (total > allowed * Math.min(size, 3 * repeats + DRAWS)) return false;
    }
  }
  return total <= allowed * repeats && (onTrust || -repeats * Math.log(agreeing) >= EVIDENCE);
}

/** Both columns' values in rows spread evenly over the table, where neither is unknown. */
export function pairedTexts(a: Field, b: Field, most = DRAWS): [string, string][] {
  const { size } = a.table;
  const count = Math.min(size, most);
  const rows = Array.from({ length: count }, (_, k) => Math.floor((k * size) / count));
  return rows
    .map((row): [string, string] => [textAt(a.column, row), textAt(b.column, row)])
    .filter(([first, second]) => !a.isMissing(first) && !b.isMissing(second));
}

function correlation(pairs: readonly (readonly number[])[]): number {
  const mean = (of: (pair: readonly number[]) => number) =>
    pairs.reduce((sum, pair) => sum + of(pair), 0) / pairs.length;
  const [x, y] = [mean(([a]) => a), mean(([, b]) => b)];
  return mean(([a, b]) => (a - x) * (b - y)) / Math.sqrt(mean(([a]) => (a - x) ** 2) * mean(([, b]) => (b - y) ** 2));
}

/**
 * Whether a column is a second rating: on the same scale and rising with it, or the rating itself in other terms. A
 * column of two values is neither, since a late delivery may well decide a rating.
 */
export function repeatsRating(field: Field, rating: Field): boolean {
  if (field.sample.length < 3) return false;
  if (fixes(rating.column, field) && fixes(field.column, rating)) return true;
  const read = (text: string) => parseNumber(text.replace(",", "."));
  const pairs = pairedTexts(field, rating).map((pair) => pair.map(read));
  const [low, high] = scaleOf({ ratings: Float64Array.from(rating.sample, read) });
  const onScale = pairs.filter(([value, rated]) => value >= low && value <= high && rated >= low);
  // 0 and -1 stand for "not rated" in many review dumps.
  if (pairs.some(([value]) => !(value >= Math.min(low, -1) && value <= high))) return false;
  const reachesTop = onScale.some(([value]) => value > high - (high - low) / 4);
  return reachesTop && correlation(onScale) >= Math.max(0.5, 3.5 / Math.sqrt(onScale.length));
}

/** Whether two columns of times nearly always fall within a day of each other. */
export function repeatsTime(field: Field, time: Field): boolean {
  const pairs = pairedTexts(field, time, 200);
  return (["dmy", "mdy"] as const).some((order) => {
    const instant = (text: string) => parseTime(text, order)?.instant ?? Number.NaN;
    return pairs.filter(([a, b]) => Math.abs(instant(a) - instant(b)) < DAY).length > 0.9 * pairs.length;
  });
}
