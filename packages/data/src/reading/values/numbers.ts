export type Decimal = "." | ",";

const PLAIN = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}([, ']\d{2,3})*[, ']\d{3}(\.\d*)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([. ']\d{3})+(,\d*)?$/,
};
const LONGEST = 64;

function parseBare(text: string, decimal: Decimal): number {
  let plain = text;
  if (GROUPED[decimal].test(text)) plain = text.replace(decimal === "." ? /[, ']/g : /[. ']/g, "");
  else if (decimal === "," && text.includes(".")) return Number.NaN;
  if (decimal === ",") plain = plain.replace(",", ".");
  return PLAIN.test(plain) ? Number(plain) : Number.NaN;
}

/** Takes off what a spreadsheet's format puts on: a currency, degree or per cent sign, brackets for a loss. */
function parseFormatted(text: string, decimal: Decimal): number {
  const bare = text
    .normalize("NFKC")
    .replace(/’/g, "'")
    .replace(/ ?[$£¥\u20a0-\u20c0] ?| ?°[CF]?$/, "")
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/^(\d.*)-$/, "-$1")
    .replace(/^[−–]/, "-");
  return bare.endsWith("%") ? parseBare(bare.slice(0, -1).trim(), decimal) / 100 : parseBare(bare, decimal);
}

/** A finite number in decimal notation, else NaN: never `0x10`, `Infinity` or an empty text. */
export function parseNumber(text: string, decimal: Decimal = "."): number {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST || /^[a-z]/i.test(trimmed)) return Number.NaN;
  const number = decimal === "." && PLAIN.test(trimmed) ? Number(trimmed) : parseFormatted(trimmed, decimal);
  return Number.isFinite(number) ? number : Number.NaN;
}

/** A time of day such as `18:30` or `6:30 pm`, in hours, else NaN. */
export function parseHours(text: string): number {
  const [, hours, minutes, seconds = 0, half] =
    /^(\d\d?):([0-5]\d)(?::([0-5]\d))?\s?([ap]m)?$/i.exec(text.trim()) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hours);
  return hour + Number(minutes) / 60 + Number(seconds) / 3600;
}

export const isNumber = (text: string): boolean =>
  !Number.isNaN(parseNumber(text)) || !Number.isNaN(parseNumber(text, ","));

/** The decimal mark that these texts prove, if any, and one that reads both ways, such as `1,234`. */
export function decimalEvidence(texts: readonly string[]): { proven?: Decimal; twoWays?: string } {
  let lead = 0;
  let proven: Decimal | undefined;
  let twoWays: string | undefined;
  for (const text of texts) {
    if (!/[.,]/.test(text)) continue;
    const [point, comma] = [parseNumber(text), parseNumber(text, ",")];
    if (Number.isNaN(point) !== Number.isNaN(comma)) {
      lead += Number.isNaN(comma) ? 1 : -1;
      proven = lead >= 0 ? "." : ",";
    } else if (!Number.isNaN(point)) twoWays ??= text;
  }
  return { proven, twoWays };
}

/** 1 for true or yes, and 0 for false or no. */
export const parseTruth = (text: string): number | undefined =>
  /^\s*(t|true|y|yes)\s*$/i.test(text) ? 1 : /^\s*(f|false|n|no)\s*$/i.test(text) ? 0 : undefined;
