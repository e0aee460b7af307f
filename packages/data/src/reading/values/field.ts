import { gather } from "../../arrays/columns";
import type { Conventions } from "../../cube/cube";
import { type Column, textOf } from "../tables/column";
import { badValue, type Table } from "../tables/table";
import { missingTest } from "./missing";
import { type Decimal, decimalEvidence, parseHours, parseNumber } from "./numbers";
import { type DateOrder, orderEvidence, parseTime } from "./times";

const SAMPLE = 2000;

/** A column with what it takes to read it. */
export interface Field {
  readonly table: Table;
  readonly column: Column;
  readonly conventions: Conventions;
  /** Its distinct texts that are not missing, or an even spread of them. */
  readonly sample: readonly string[];
  /** The missing marks in the sample, but for the empty cell. */
  readonly marks: readonly string[];
  isMissing(text: string): boolean;
  /** Deals with a text that cannot be read: throws, unless its rows are to be skipped. */
  reject(code: number, problem: string): void;
}

function sampleOf(column: Column): string[] {
  const { length } = column.texts;
  const size = Math.min(length, SAMPLE);
  return Array.from({ length: size }, (_, k) => textOf(column, Math.floor((k * length) / size)).trim());
}

/** `known` are values that the column's dimension has already. */
export function fieldOf(table: Table, column: Column, conventions: Conventions, known: readonly string[] = []): Field {
  const texts = sampleOf(column);
  const isMissing = missingTest([...texts, ...known.slice(0, SAMPLE)], conventions.missing);
  return {
    table,
    column,
    conventions,
    isMissing,
    sample: texts.filter((text) => !isMissing(text)),
    marks: [...new Set(texts.filter((text) => text && isMissing(text)))],
    reject(code, problem) {
      throw badValue(table, column, code, problem);
    },
  };
}

function ambiguous({ table, column }: Field, text: string, problem: string): Error {
  let code = 0;
  while (textOf(column, code).trim() !== text) code++;
  return badValue(table, column, code, problem);
}

function decimalOf(field: Field): Decimal {
  const { proven, twoWays } = decimalEvidence(field.sample);
  const decimal = proven ?? field.conventions.decimal;
  if (decimal || !twoWays || !(twoWays.includes(",") || field.table.continental)) return decimal ?? ".";
  throw ambiguous(field, twoWays, 'may have a decimal or a thousands mark. Set decimal (--decimal) to "." or ",".');
}

function orderOf(field: Field): DateOrder {
  const { proven, twoWays } = orderEvidence(field.sample);
  const order = proven ?? field.conventions.dateOrder;
  if (order || !twoWays) return order ?? "dmy";
  throw ambiguous(field, twoWays, "may have the day or the month first. Set dateOrder (--date-order) to dmy or mdy.");
}

/** One number for each of a column's texts, NaN where missing. `otherwise` gets the texts that are no number. */
export function readNumbers(field: Field, otherwise: (code: number) => void, clocks = true): Float64Array {
  const decimal = decimalOf(field);
  const numbers = new Float64Array(field.column.texts.length).fill(Number.NaN);
  for (let code = 0; code < numbers.length; code++) {
    const text = textOf(field.column, code);
    if (field.isMissing(text)) continue;
    numbers[code] = parseNumber(text, decimal);
    if (clocks && Number.isNaN(numbers[code])) numbers[code] = parseHours(text);
    if (Number.isNaN(numbers[code])) otherwise(code);
  }
  return numbers;
}

/** As `readNumbers`, for instants. `onClock` gets each one's wall-clock time. */
export function readTimes(
  field: Field,
  otherwise: (code: number) => void,
  onClock?: (code: number, wallClock: number) => void,
): Float64Array {
  const order = orderOf(field);
  const instants = new Float64Array(field.column.texts.length).fill(Number.NaN);
  for (let code = 0; code < instants.length; code++) {
    const text = textOf(field.column, code);
    if (field.isMissing(text)) continue;
    const time = parseTime(text, order);
    if (time) {
      instants[code] = time.instant;
      onClock?.(code, time.instant + time.offset);
    } else otherwise(code);
  }
  return instants;
}

/** Each row's entry in a list that has one for each text. */
export function perRow<T extends Int32Array | Float64Array>({ codes }: Column, perText: T): T {
  // Texts and members are both numbered by first use, so the codes often serve as they are.
  if (perText instanceof Int32Array && perText.every((member, code) => member === code)) return codes as T;
  if (perText.length === codes.length) return perText;
  const rows = perText instanceof Int32Array ? new Int32Array(codes.length) : new Float64Array(codes.length);
  return gather(perText, codes, rows as T);
}
