import { countCodes } from "../../arrays/groups";
import { valueKey } from "../../keys";
import { counted, type Message, option, say } from "../../messages";
import { textOf } from "../tables/column";
import { type Field, perRow, readNumbers } from "./field";
import { parseNumber, parseTruth } from "./numbers";

export const SKIP: Message = say`Correct it, or skip such rows with ${option("skipInvalid")}.`;

/** Squares and sums of larger ratings overflow the single-precision kernels. */
const LARGEST_RATING = 1e15;

function checked(
  field: Field,
  numbers: Float64Array,
  mayLack: (text: string) => boolean,
  advice: (text: string) => Message,
) {
  numbers.forEach((number, code) => {
    if (Math.abs(number) > LARGEST_RATING) field.reject(code, "is past the limit of 1e15", SKIP);
    if (!Number.isNaN(number)) return;
    const text = textOf(field.column, code);
    if (!mayLack(text)) field.reject(code, "is not a number", advice(text));
  });
  return numbers;
}

const isMarked = ({ conventions }: Field, text: string) =>
  conventions.missing?.some((mark) => valueKey(mark) === valueKey(text)) ?? false;

/** Each row's rating, or NaN where it is one of the caller's own missing marks, and so means "not rated". */
export function readRatings(field: Field): Float64Array {
  const advice = (text: string) =>
    field.isMissing(text) ? say`${SKIP} If it means "not rated", give ${option("missing", text.trim())}.` : SKIP;
  return perRow(
    field.column,
    checked(
      field,
      readNumbers(field, () => {}, false),
      (text) => isMarked(field, text),
      advice,
    ),
  );
}

/** Each row's amount in a log. Yes is 1 and no is 0. Where the type of event carries the weight, an empty cell is 1. */
export function readAmounts(field: Field, hasEvents: boolean): Float64Array {
  const truths = new Map<number, number | undefined>();
  const numbers = readNumbers(field, (code) => truths.set(code, parseTruth(textOf(field.column, code))), false);
  for (const [code, truth] of truths) numbers[code] = truth ?? Number.NaN;
  const mayLack = (text: string) => (hasEvents ? field.isMissing(text) : isMarked(field, text));
  return perRow(
    field.column,
    checked(field, numbers, mayLack, () => SKIP).map((amount) => (Number.isNaN(amount) ? 1 : amount)),
  );
}

/** Makes the amount negative, in place, in each row where a column such as `returned` says yes. */
export function turnAgainst(amounts: Float64Array, field: Field): void {
  const { codes, texts } = field.column;
  const saysYes = Array.from({ length: texts.length }, (_, code) => {
    const text = textOf(field.column, code);
    const answer = field.isMissing(text) ? 0 : (parseTruth(text) ?? parseNumber(text));
    if (Number.isNaN(answer)) field.reject(code, "is neither yes nor no", SKIP);
    return answer > 0;
  });
  for (let row = 0; row < amounts.length; row++) if (saysYes[codes[row]]) amounts[row] = -Math.abs(amounts[row]) || 0;
}

/** A note where 0 or -1 stands apart below a scale that starts at 1, as a mark for "not rated" does. */
export function unratedNote({ column, conventions }: Field): Message[] {
  if (column.texts.length > 102 || conventions.missing) return [];
  const rows = countCodes(column.codes, column.texts.length);
  const scale = Array.from(rows, (count, code) => ({
    count,
    text: textOf(column, code).trim(),
    value: parseNumber(textOf(column, code)),
  }));
  const [lowest, next] = scale.sort((a, b) => a.value - b.value);
  if (!next || ![0, -1].includes(lowest.value) || next.value < 0.5 || scale[scale.length - 1].value < 5) return [];
  if (next.value - lowest.value <= 1 && (lowest.count < 10 || lowest.count <= 3 * next.count)) return [];
  return [
    say`The ${column.name} ${lowest.text}, in ${counted(lowest.count, "row")}, stands apart from the rest of the scale. If that means "not rated", give ${option("missing", lowest.text)}.`,
  ];
}
