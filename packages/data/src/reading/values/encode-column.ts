import { UNKNOWN } from "../../arrays/groups";
import { bandOf } from "../../cube/bands";
import { calendarCode } from "../../cube/calendar";
import { type Dimension, ITEM } from "../../cube/cube";
import { idKey, indexOf, type Key, valueKey } from "../../keys";
import type { Message } from "../../messages";
import { textOf } from "../tables/column";
import { type Field, perRow, readNumbers, readTimes } from "./field";

/** The member, and the exact number or instant, for each of a column's texts. */
export interface Encoded {
  readonly members: Int32Array;
  readonly numbers: Float64Array | null;
}

export const keyOf = (position: number): Key => (position <= ITEM ? idKey : valueKey);

/** A number that stands for a band which was given by its name. */
function middleOf(cuts: readonly number[], band: number): number {
  if (cuts.length === 0) return Number.NaN;
  const step = cuts.length > 1 ? (cuts[cuts.length - 1] - cuts[0]) / (cuts.length - 1) : 1;
  return ((cuts[band - 1] ?? cuts[0] - step) + (cuts[band] ?? cuts[band - 1] + step)) / 2;
}

/** Reads a column of a number or time dimension. A member's name will do too. */
export function encodeMeasured(field: Field, { type, members: names, cuts = [] }: Dimension): Encoded {
  const members = new Int32Array(field.column.texts.length).fill(UNKNOWN);
  const named: number[] = [];
  const byName = (problem: string) => (code: number) => {
    members[code] = indexOf(names, valueKey).get(valueKey(textOf(field.column, code))) ?? UNKNOWN;
    if (members[code] === UNKNOWN) field.reject(code, problem);
    else named.push(code);
  };
  if (type === "time") {
    const problem = 'is not a time like 2024-06-01T20:30, seconds since 1970, or "Saturday evening Jun-Aug"';
    const numbers = readTimes(field, byName(problem), (code, wallClock) => {
      members[code] = calendarCode(wallClock);
    });
    return { members, numbers };
  }
  const numbers = readNumbers(field, byName("is not a number"));
  for (const code of named) numbers[code] = middleOf(cuts, members[code]);
  for (let code = 0; code < members.length; code++) members[code] = bandOf(cuts, numbers[code]);
  return { members, numbers };
}

/** Reads a column of ids or categories. `memberOf` gets each text that is not missing. Ids are never missing marks. */
export function encodeNamed(field: Field, position: number, memberOf: (text: string, code: number) => number): Encoded {
  const members = new Int32Array(field.column.texts.length);
  for (let code = 0; code < members.length; code++) {
    const text = textOf(field.column, code);
    const missing = position <= ITEM ? !text.trim() : field.isMissing(text);
    members[code] = missing ? UNKNOWN : memberOf(text, code);
  }
  return { members, numbers: null };
}

const ROUNDED_ID = /^\d[.,]\d+E\+\d\d$/i;

/** Each row's member. It refuses an id that is empty, or that has lost digits and so may stand for several. */
export function encodeIds(
  field: Field,
  position: number,
  memberOf: (text: string) => number,
  advice: Message,
): Int32Array {
  const { column } = field;
  if (position > ITEM) return perRow(column, encodeNamed(field, position, memberOf).members);
  const members = new Int32Array(column.texts.length).fill(UNKNOWN);
  for (let code = 0; code < members.length; code++) {
    const text = textOf(column, code);
    if (!text.trim()) field.reject(code, "is empty", advice);
    else if (column.typed?.kind === "number" && Math.abs(column.typed.at(code)) > Number.MAX_SAFE_INTEGER)
      field.reject(code, "is too large for a number to keep its digits", ["Give such ids as text or as BigInt."]);
    else if (ROUNDED_ID.test(text))
      field.reject(code, "is an id that a spreadsheet has rounded", ["Export the column as text."]);
    else members[code] = memberOf(text);
  }
  return perRow(column, members);
}
