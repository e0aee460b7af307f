import type { Attribute, Dimension } from "../../cube/cube";
import { nameKey } from "../../keys";
import { textOf } from "../tables/column";
import type { Field } from "../values/field";
import { isNumber, parseHours, parseNumber } from "../values/numbers";
import { setSeparator } from "../values/sets";
import { isSerial, parseTime, parseWritten } from "../values/times";

const TIME_NAME = /(^| )((unix|date)?time|date|timestamp|tstamp|ts|epoch|when|created|updated|released|at|on)( |$)/;
const DATE_NAME = /(^| )(date|datetime|timestamp|created|released|at)( |$)/;
const CODE_NAME = /(^| )(id|code|zip|zipcode|postcode|isbn|phone)$/;
const TITLE_NAME = /^((item|movie|film|product|book|song|track|user|display|full) ?)?(title|name|label)$/;
const PROSE_NAME = /(^| )(review|comment|remark|description|summary|text|note|plot|overview|synopsis|url|link)s?$/;
const ROW_ID_NAME =
  /^(|#|id|index|idx|unnamed\d+|column1|(row|rating|review|record|event|line|query)(id|no|number)|row)$/;

/** With fewer rows than this, that every value differs says nothing. */
const MANY = 20;

const wordsOf = (name: string) =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();

export const isTitleName = (name: string): boolean => TITLE_NAME.test(wordsOf(name));
export const isGenreName = (name: string): boolean => /^genres?$/.test(wordsOf(name));
export const isRowIdName = (name: string): boolean => ROW_ID_NAME.test(nameKey(name));
export const isProseName = (name: string): boolean => PROSE_NAME.test(wordsOf(name));

/** A few strays do not make a column of numbers into a thousand categories: reading it then points at them. */
function mostly(texts: readonly string[], test: (text: string) => boolean): boolean {
  let allowed = Math.floor(Math.max(texts.length / 10, Math.min(texts.length, MANY) / 4));
  return texts.length > 0 && texts.every((text) => test(text) || allowed-- > 0);
}

const isWritten = (text: string) => Boolean(parseWritten(text, "dmy") ?? parseWritten(text, "mdy"));

function isCountOfTime(text: string, fromYear: number): boolean {
  const instant = text.length >= 8 ? parseTime(text, "dmy")?.instant : undefined;
  return instant !== undefined && instant >= Date.UTC(fromYear, 0) && instant < Date.UTC(2100, 0);
}

function holdsTimes({ column, sample }: Field): boolean {
  const named = TIME_NAME.test(wordsOf(column.name));
  if (DATE_NAME.test(wordsOf(column.name)) && mostly(sample, (text) => isSerial(Number(text.replace(",", ".")))))
    return true;
  return mostly(sample, (text) => isWritten(text) || (named && isCountOfTime(text, 1971)));
}

const holdsCodes = ({ column, sample }: Field) =>
  CODE_NAME.test(wordsOf(column.name)) || sample.some((text) => /^0\d{2,}$/.test(text));

function holdsNumbers(field: Field): boolean {
  const { sample } = field;
  const isMeasure = (text: string) => isNumber(text) || !Number.isNaN(parseHours(text));
  if (holdsCodes(field) || !mostly(sample, isMeasure)) return false;
  // A short list such as 1, 2, 3, 4, 5+ or 12, 15, 18, PG is of categories.
  return (
    sample.length > MANY || sample.every(isMeasure) || !sample.filter(isMeasure).every((text) => /^\d\d?$/.test(text))
  );
}

/** Whole numbers that count up from about 0 to at most `highest`, as codes for weekdays or companions do. */
function holdsSmallCodes({ sample }: Field, highest: number): boolean {
  const top = Math.min(highest, 2 * sample.length);
  return sample.map((text) => parseNumber(text)).every((code) => Number.isInteger(code) && code >= -1 && code <= top);
}

const distinctShare = ({ column, table }: Field) => column.texts.length / table.size;

/** The same, among the rows that have a value. */
function filledDistinctShare({ column, isMissing }: Field): number {
  const filled = Uint8Array.from({ length: column.texts.length }, (_, code) =>
    Number(!isMissing(textOf(column, code))),
  );
  const rows = column.codes.reduce((sum, code) => sum + filled[code], 0);
  return filled.reduce((sum, one) => sum + one, 0) / rows;
}

function holdsProse(field: Field): boolean {
  const { column } = field;
  const sample = field.sample.slice(0, 200);
  const words = sample.reduce((sum, text) => sum + text.split(/\s+/).length, 0) / sample.length;
  if (isProseName(column.name)) return words > 1 || sample.length > MANY || filledDistinctShare(field) > 0.5;
  return words >= 5 && (sample.length > MANY || words >= 8) && filledDistinctShare(field) > 0.5;
}

function countsRows({ column, table, sample }: Field): boolean {
  if (table.size < 5 || column.texts.length < table.size || !sample.every((text) => /^\d+$/.test(text))) return false;
  const [first, last] = [0, table.size - 1].map((code) => Number(textOf(column, code)));
  return first <= 1 && last - first === table.size - 1;
}

export type LeftOut = "row ids" | "free text" | "empty";

/** Why a column of the rating table is no context, if it is none. */
export function whyNoContext(field: Field): LeftOut | undefined {
  const { column, table, sample } = field;
  if (sample.length === 0) return "empty";
  if (contextType(field) === "time") return undefined;
  if ((isRowIdName(column.name) && distinctShare(field) > 0.9) || countsRows(field)) return "row ids";
  if (holdsNumbers(field)) return undefined;
  if (holdsProse(field)) return "free text";
  if (table.size < MANY || distinctShare(field) <= 0.9) return undefined;
  return sample.some((text) => text.includes(" ")) ? "free text" : "row ids";
}

export function contextType(field: Field): Dimension["type"] {
  if (holdsTimes(field)) return "time";
  if (!holdsNumbers(field) || holdsSmallCodes(field, 12)) return "category";
  return field.sample.every((text) => /^(\d{9,10}|\d{12,13})$/.test(text) && isCountOfTime(text, 1995))
    ? "time"
    : "number";
}

export function attributeType(field: Field): Attribute["type"] {
  if (isTitleName(field.column.name)) return "label";
  if (holdsTimes(field)) return "date";
  if (holdsNumbers(field)) return holdsSmallCodes(field, 1) ? "category" : "number";
  if (!isProseName(field.column.name) && setSeparator(field.sample)) return "set";
  const unique = field.sample.length >= MANY && filledDistinctShare(field) > 0.98;
  return unique || holdsProse(field) ? "label" : "category";
}
