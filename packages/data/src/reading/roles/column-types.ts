import type { Attribute, Dimension } from "../../cube/cube";
import { textOf } from "../tables/column";
import type { Field } from "../values/field";
import { isNumber, parseHours, parseNumber } from "../values/numbers";
import { parseVector, setSeparator } from "../values/sets";
import { isSerial, parseTime, parseWritten } from "../values/times";
import { isCodeName, isDateName, isProseName, isRowIdName, isTimeName, isTitleName, isVectorName } from "./names";

/** With fewer rows than this, that every value differs says nothing. */
export const MANY = 20;

/** A few strays do not make a column of numbers into a thousand categories: reading it then points at them. */
export function mostly(texts: readonly string[], test: (text: string) => boolean): boolean {
  let allowed = Math.floor(Math.max(texts.length / 10, Math.min(texts.length, MANY) / 4));
  return texts.length > 0 && texts.every((text) => test(text) || allowed-- > 0);
}

const isWritten = (text: string) => Boolean(parseWritten(text, "dmy") ?? parseWritten(text, "mdy"));

function isCountOfTime(text: string, fromYear: number): boolean {
  const instant = text.length >= 8 ? parseTime(text, "dmy")?.instant : undefined;
  return instant !== undefined && instant >= Date.UTC(fromYear, 0) && instant < Date.UTC(2100, 0);
}

function holdsTimes({ column, sample }: Field): boolean {
  const named = isTimeName(column.name);
  if (isDateName(column.name) && mostly(sample, (text) => isSerial(Number(text.replace(",", "."))))) return true;
  return mostly(sample, (text) => isWritten(text) || (named && isCountOfTime(text, 1971)));
}

const holdsCodes = ({ column, sample }: Field) =>
  isCodeName(column.name) || sample.some((text) => /^0\d{2,}$/.test(text));

export function holdsNumbers(field: Field): boolean {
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

/** Prose, even where it repeats, as it does among the sizes of one product, or has commas as a list does. */
const holdsSentences = ({ sample }: Field) =>
  mostly(sample.slice(0, 200), (text) => /[a-z][.!?]( |$)/.test(text) && /(^| )([^\s|,;]+ ){5}/.test(text));

function countsRows({ column, table, sample }: Field): boolean {
  if (table.size < 5 || column.texts.length < table.size || !sample.every((text) => /^\d+$/.test(text))) return false;
  const [first, last] = [0, table.size - 1].map((code) => Number(textOf(column, code)));
  return first <= 1 && last - first === table.size - 1;
}

export const holdsRowIds = (field: Field): boolean =>
  (isRowIdName(field.column.name) && distinctShare(field) > 0.9) || countsRows(field);

/** Text that differs in nearly every row. */
const holdsUniqueTexts = (field: Field) =>
  field.table.size >= MANY && distinctShare(field) > 0.9 && !holdsNumbers(field);

export const holdsFreeText = (field: Field): boolean =>
  (!holdsNumbers(field) && holdsProse(field)) ||
  (holdsUniqueTexts(field) && field.sample.some((text) => text.includes(" ")));

export const holdsUniqueIds = (field: Field): boolean => holdsUniqueTexts(field) && !holdsFreeText(field);

export const holdsAddresses = ({ sample }: Field): boolean => mostly(sample, (text) => /^[^\s@]+@[^\s@]+$/.test(text));

/** Lists of numbers of one length. Whole numbers that never repeat within a list are a set of ids. */
function holdsVectors({ column, sample }: Field): boolean {
  const vectors = sample
    .slice(0, MANY)
    .filter((text) => text !== "[]")
    .map(parseVector);
  if (!vectors[0] || isVectorName(column.name)) return Boolean(vectors[0]);
  const isMeasured = (vector: number[] = []) => !vector.every(Number.isInteger) || new Set(vector).size < vector.length;
  return vectors.every((vector) => vector?.length === vectors[0]?.length) && vectors.some(isMeasured);
}

export function contextType(field: Field): Dimension["type"] {
  if (holdsTimes(field)) return "time";
  if (!holdsNumbers(field) || holdsSmallCodes(field, 12)) return "category";
  return field.sample.every((text) => /^(\d{9,10}|\d{12,14})$/.test(text) && isCountOfTime(text, 1995))
    ? "time"
    : "number";
}

export function attributeType(field: Field): Attribute["type"] {
  if (isTitleName(field.column.name)) return "label";
  if (holdsVectors(field)) return "vector";
  if (holdsTimes(field)) return "date";
  if (holdsNumbers(field)) return holdsSmallCodes(field, 1) ? "category" : "number";
  if (!isProseName(field.column.name) && !holdsSentences(field) && setSeparator(field.sample)) return "set";
  const unique = field.sample.length >= MANY && filledDistinctShare(field) > 0.98;
  return unique || holdsProse(field) || holdsSentences(field) ? "label" : "category";
}
