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

/** Takes off what a spreadsheet's format puts on: a currency sign, a per cent sign, brackets for a loss. */
function parseFormatted(text: string, decimal: Decimal): number {
  const bare = text
    .replace(/\s/g, " ")
    .replace(/’/g, "'")
    .replace(/ ?\p{Sc} ?/u, "")
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/^[−–]/, "-");
  return bare.endsWith("%") ? parseBare(bare.slice(0, -1).trim(), decimal) / 100 : parseBare(bare, decimal);
}

/** A finite number in decimal notation, else NaN: never `0x10`, `Infinity` or an empty text. */
export function parseNumber(text: string, decimal: Decimal = "."): number {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST) return Number.NaN;
  const number = decimal === "." && PLAIN.test(trimmed) ? Number(trimmed) : parseFormatted(trimmed, decimal);
  return Number.isFinite(number) ? number : Number.NaN;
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
