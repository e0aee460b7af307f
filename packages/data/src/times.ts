import { parseNumber } from "./numbers";

export type DateOrder = "dmy" | "mdy";

/** Milliseconds since 1970, and how far the local clock was ahead of UTC. A time without an offset counts as UTC. */
export interface Time {
  readonly instant: number;
  readonly offset: number;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const CLOCK =
  /(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)? ?(?:([+-])(\d\d):?(\d\d)?)?(?: ?[[(].*[\])])?$/i;
const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)$/;
const DAY_NAME = /^(?:[a-z]+,? )?(\d\d?)(?:st|nd|rd|th|\.)?[- ]([a-z]{3,})\.?,?[- ](\d{4}|\d\d)$/i;
const NAME_DAY = /^(?:[a-z]+,? )?([a-z]{3,})\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})$/i;
const LONGEST = 80;

// Two-digit years pivot where spreadsheets do.
const yearOf = (text: string) => (text.length > 2 ? Number(text) : Number(text) + (Number(text) < 30 ? 2000 : 1900));
const monthOf = (name: string) => MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1;

function fieldsOf(date: string, order: DateOrder): [year: number, month: number, day: number] | undefined {
  let match = YEAR_FIRST.exec(date);
  if (match) return [Number(match[1]), Number(match[2]), Number(match[3])];
  match = YEAR_LAST.exec(date);
  if (match) {
    const [first, second] = [Number(match[1]), Number(match[3])];
    return order === "dmy" || match[2] === "." ? [yearOf(match[4]), second, first] : [yearOf(match[4]), first, second];
  }
  match = DAY_NAME.exec(date);
  if (match) return [yearOf(match[3]), monthOf(match[2]), Number(match[1])];
  match = NAME_DAY.exec(date);
  return match ? [yearOf(match[3]), monthOf(match[1]), Number(match[2])] : undefined;
}

function midnightOf(date: string, order: DateOrder): number {
  const [year, month, day] = fieldsOf(date, order) ?? [0, 0, 0];
  const midnight = Date.UTC(year, month - 1, day);
  // Date.UTC rolls 31 February over into March.
  const exists = month >= 1 && month <= 12 && day >= 1 && midnight < Date.UTC(year, month, 1);
  return exists ? midnight : Number.NaN;
}

/** The form that programs write, which Date.parse reads several times faster. Days past 28 need the check below. */
const ISO = /^\d{4}-\d\d-(?:[01]\d|2[0-8])[T ]\d\d:\d\d:\d\d(?:\.\d+)?(Z?)$/;

/** A written date, with or without a clock time and an offset. The machine's time zone plays no part. */
export function parseWritten(text: string, order: DateOrder): Time | undefined {
  if (text.length > LONGEST) return undefined;
  const iso = ISO.exec(text);
  const instant = iso ? Date.parse(iso[1] ? text : `${text}Z`) : Number.NaN;
  if (!Number.isNaN(instant)) return { instant, offset: 0 };
  const trimmed = text.trim().replace(/\s/g, " ");
  const clock = CLOCK.exec(trimmed);
  const midnight = midnightOf(trimmed.slice(0, clock?.index), order);
  if (Number.isNaN(midnight)) return undefined;
  if (!clock) return { instant: midnight, offset: 0 };
  const [, hours, minutes, seconds = "0", half, sign, zoneHours = "0", zoneMinutes = "0"] = clock;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  const second = Number(seconds.replace(",", "."));
  if (Number(hours) > (half ? 12 : 24) || Number(minutes) > 59 || second >= 61) return undefined;
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes)) * 60_000;
  return { instant: midnight + Math.round(((hour * 60 + Number(minutes)) * 60 + second) * 1000) - offset, offset };
}

/** Seconds, milliseconds, microseconds or nanoseconds since 1970: the first that falls before the year 5138. */
function fromEpoch(count: number): Time | undefined {
  const unit = [1e3, 1, 1e-3, 1e-6].find((milliseconds) => Math.abs(count * milliseconds) < 1e14);
  return unit === undefined ? undefined : { instant: Math.round(count * unit), offset: 0 };
}

const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;

/** A spreadsheet counts days from 30 December 1899. As seconds, these numbers would all fall on the first day of 1970. */
export const isSerial = (count: number): boolean => count >= 3000 && count < 80_000;
const fromSerial = (days: number): Time => ({ instant: Math.round((days - 25_569) * 86_400) * 1000, offset: 0 });

/** A written date, `20240403`, a year alone, a spreadsheet's serial number, or a count since 1970. */
export function parseTime(text: string, order: DateOrder): Time | undefined {
  const trimmed = text.trim();
  if (/^-?\d{9,19}$/.test(trimmed)) return fromEpoch(Number(trimmed));
  const written = parseWritten(trimmed, order);
  if (written) return written;
  if (COMPACT.test(trimmed)) return parseWritten(trimmed.replace(COMPACT, "$1-$2-$3"), order);
  if (/^[12]\d{3}(-\d\d)?$/.test(trimmed)) return parseWritten(`${trimmed}-01-01`.slice(0, 10), order);
  const count = parseNumber(trimmed) || parseNumber(trimmed, ",");
  return isSerial(count) ? fromSerial(count) : fromEpoch(count);
}

/** The order of day and month that these texts prove, if any, and one that reads both ways, such as `03/04/2024`. */
export function orderEvidence(texts: readonly string[]): { proven?: DateOrder; twoWays?: string } {
  let twoWays: string | undefined;
  for (const text of texts) {
    if (!/^\s*\d\d?[-/]/.test(text)) continue;
    const [dayFirst, monthFirst] = [parseWritten(text, "dmy"), parseWritten(text, "mdy")];
    if (!dayFirst !== !monthFirst) return { proven: dayFirst ? "dmy" : "mdy" };
    if (dayFirst?.instant !== monthFirst?.instant) twoWays ??= text;
  }
  return { twoWays };
}
