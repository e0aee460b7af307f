import { parseNumber } from "./numbers";

export type DateOrder = "dmy" | "mdy";

/** Milliseconds since 1970, and how far the local clock was ahead of UTC. A time without an offset counts as UTC. */
export interface Time {
  readonly instant: number;
  readonly offset: number;
}

const CLOCK =
  /(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)? ?(?:([+-])(\d\d):?(\d\d)?(?: [a-z]{3,5}| [+-]\d+)?)?(?: ?[[(].*[\])]| m=\S+)?$/i;
/** `Tue Apr 03 18:00:09 +0000 2012`, as C's ctime and Twitter write it, has the year last. */
const YEAR_LAST = /^(\w{3} \w{3} +\d\d?)( \d\d:.*) (\d{4})$/;
const LONGEST = 80;

/** The shapes of a day that are read, once its words and numbers stand between single spaces. */
const SHAPES: readonly (readonly [shape: RegExp, dmy: string, mdy?: string])[] = [
  [/^\d{4} \d\d? \d\d?$/, "ymd"],
  [/^\d\d? \d\d? \d{4}$/, "dmy", "mdy"],
  [/^\d\d? [a-z]+ \d{4}$/, "dmy"],
  [/^[a-z]+ \d\d? \d{4}$/, "mdy"],
];
const MONTHS = "january february march april may june july august september october november december".split(" ");

function dayAt(year: string, month: string, day: string): number {
  const index = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.findIndex((name) => [name, name.slice(0, 3)].includes(month));
  const date = new Date(0);
  date.setUTCFullYear(Number(year), index, Number(day));
  // A day or a month that does not exist runs over into another month.
  return date.getUTCMonth() === index ? date.getTime() : Number.NaN;
}

function readDay(date: string, order: DateOrder): number {
  // `06 1, 2024` is the American way without the month's name.
  const american = /^\d\d? \d\d?, \d{4}$/.test(date);
  // Other numbers alone need marks between them, and the same mark twice.
  if (!american && !/[a-z]|^\d+([-/.]) ?\d+\1 ?\d+$/i.test(date)) return Number.NaN;
  const words = date
    .toLowerCase()
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? |(?<=\d)(st|nd|rd|th)\b|(?<=\bsep)t\b/g, "")
    .replace(/[-/., ]+/g, " ")
    // Two-digit years pivot where spreadsheets do.
    .replace(/(?<=^\d\d? \w+ )\d\d$/, (year) => (Number(year) < 30 ? "20" : "19") + year);
  const [, dmy, mdy = dmy] = SHAPES.find(([shape]) => shape.test(words)) ?? [];
  const format = (order === "dmy" && !american) || date.includes(".") ? dmy : mdy;
  if (!format) return Number.NaN;
  const [year, month, day] = Array.from("ymd", (part) => words.split(" ")[format.indexOf(part)]);
  return dayAt(year, month, day);
}

/** Millions of timestamps share a few thousand days. */
const midnights = new Map<string, number>();

function midnightOf(date: string, order: DateOrder): number {
  const key = order + date;
  if (midnights.size > 1 << 15) midnights.clear();
  if (!midnights.has(key)) midnights.set(key, readDay(date, order));
  return midnights.get(key) as number;
}

/** The form that programs write, which Date.parse reads several times faster. Days past 28 need the check below. */
const ISO = /^\d{4}-\d\d-(?:[01]\d|2[0-8])[T ]\d\d:\d\d:\d\d(?:\.\d+)?(Z?)$/;

/** A written date, with or without a clock time and an offset. The machine's time zone plays no part. */
export function parseWritten(text: string, order: DateOrder): Time | undefined {
  if (text.length > LONGEST) return undefined;
  const iso = ISO.exec(text);
  const instant = iso ? Date.parse(iso[1] ? text : `${text}Z`) : Number.NaN;
  if (!Number.isNaN(instant)) return { instant, offset: 0 };
  const trimmed = text.trim().replace(/\s/g, " ").replace(YEAR_LAST, "$1 $3$2");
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
export function fromEpoch(count: number): Time | undefined {
  const unit = [1e3, 1, 1e-3, 1e-6].find((milliseconds) => Math.abs(count * milliseconds) < 1e14);
  return unit === undefined ? undefined : { instant: Math.round(count * unit), offset: 0 };
}

const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
/** As milliseconds since 1970, these fourteen digits would be five centuries ahead. */
const COMPACT_CLOCK = /^((?:19|20)\d\d)(\d\d)(\d\d)T?(\d\d)(\d\d)(\d\d(?:Z|[+-]\d{4})?)$/;

/** Whether all are like `202406012030`. One alone could be milliseconds in 1976, but hardly a whole column. */
export const lackSeconds = (texts: readonly string[]): boolean =>
  texts.every((text) => /^(19|20)\d{10}$/.test(text) && parseTime(`${text}00`, "dmy"));

/** A spreadsheet counts days from 30 December 1899. As seconds, these numbers would all fall on the first day of 1970. */
export const isSerial = (count: number): boolean => count >= 3000 && count < 80_000;
const fromSerial = (days: number): Time => ({ instant: Math.round((days - 25_569) * 86_400) * 1000, offset: 0 });

/** A written date, `20240403`, `20240403203000`, a year alone, a spreadsheet's serial number, or a count since 1970. */
export function parseTime(text: string, order: DateOrder): Time | undefined {
  const trimmed = text.trim();
  if (trimmed.length >= 14 && COMPACT_CLOCK.test(trimmed))
    return parseWritten(trimmed.replace(COMPACT_CLOCK, "$1-$2-$3T$4:$5:$6"), order);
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
