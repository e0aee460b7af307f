import { gather } from "../../arrays/columns";
import type { Conventions } from "../../cube/cube";
import { type Message, option, say } from "../../messages";
import { type Column, textOf } from "../tables/column";
import { badValue, type Table } from "../tables/table";
import { missingTest } from "./missing";
import { type Decimal, decimalEvidence, parseHours, parseNumber } from "./numbers";
import { type DateOrder, fromEpoch, lackSeconds, orderEvidence, parseTime } from "./times";

const [SAMPLE, LISTS_SAMPLE] = [2000, 20];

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
  reject(code: number, problem: string, advice?: Message): void;
}

function sampleOf(column: Column): string[] {
  const { length } = column.texts;
  const size = Math.min(length, column.typed?.kind === "list" ? LISTS_SAMPLE : SAMPLE);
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
    reject(code, problem, advice) {
      throw badValue(table, column, code, advice ? say`${problem}. ${advice}` : problem);
    },
  };
}

function ambiguous({ table, column }: Field, text: string, problem: Message): Error {
  let code = 0;
  while (textOf(column, code).trim() !== text) code++;
  return badValue(table, column, code, problem);
}

function decimalOf(field: Field): Decimal {
  const { proven, twoWays } = decimalEvidence(field.sample);
  const decimal = proven ?? field.conventions.decimal;
  if (decimal || !twoWays || !(twoWays.includes(",") || field.table.continental)) return decimal ?? ".";
  throw ambiguous(
    field,
    twoWays,
    say`may have a decimal or a thousands mark. Give ${option("decimal", ".")} or ${option("decimal", ",")}.`,
  );
}

function orderOf(field: Field): DateOrder {
  const { proven, twoWays } = orderEvidence(field.sample);
  const order = proven ?? field.conventions.dateOrder;
  if (order || !twoWays) return order ?? "dmy";
  throw ambiguous(
    field,
    twoWays,
    say`may have the day or the month first. Give ${option("dateOrder", "dmy")} or ${option("dateOrder", "mdy")}.`,
  );
}

/** A program's own numbers or Dates, unless the caller's missing marks have to be looked for in their texts. */
function typedValues({ column: { typed, texts }, conventions }: Field, kind: "number" | "date") {
  if (typed?.kind !== kind || conventions.missing) return undefined;
  return new Float64Array(texts.length).map((_, code) => typed.at(code) as number);
}

/** One number for each of a column's texts, NaN where missing. `otherwise` gets the texts that are no number. */
export function readNumbers(field: Field, otherwise: (code: number) => void, clocks = true): Float64Array {
  const typed = typedValues(field, "number");
  if (typed) return typed;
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
  const [dates, counts] = [typedValues(field, "date"), typedValues(field, "number")];
  const seconds = lackSeconds(field.sample) ? "00" : "";
  const instants = new Float64Array(field.column.texts.length).fill(Number.NaN);
  for (let code = 0; code < instants.length; code++) {
    let time = dates && !Number.isNaN(dates[code]) ? { instant: dates[code], offset: 0 } : undefined;
    if (counts && !seconds && counts[code] >= 1e8 && counts[code] < 1e13) time = fromEpoch(counts[code]);
    if (!time) {
      const text = textOf(field.column, code);
      if (field.isMissing(text)) continue;
      time = parseTime(seconds ? text.trim() + seconds : text, order);
    }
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
