// A cell's value as text. The types and the built-in number formats are those of ECMA-376, part 1, 18.18.11 and 18.8.30.
import { DAY, toText } from "@ctxrec/data/internal";
import { isDateFormat, tokenize } from "numfmt";
import { type Attributes, elementsOf, visit } from "./xml";

type Meaning = "number" | "date" | "duration";

const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
];
/** `[h]:mm:ss`, and its Thai twin. */
const DURATION_FORMATS = [46, 79];

function meaningOf(id: number, code: string | undefined): Meaning {
  if (code !== undefined) {
    if (!isDateFormat(code)) return "number";
    return tokenize(code).some(({ type }) => type === "DURATION") ? "duration" : "date";
  }
  if (DURATION_FORMATS.includes(id)) return "duration";
  return DATE_FORMATS.some(([first, last]) => id >= first && id <= last) ? "date" : "number";
}

function meaningsOf(styles: Uint8Array | undefined): Meaning[] {
  const codes = new Map(elementsOf(styles, "numFmt", "numFmts").map((format) => [format.numFmtId, format.formatCode]));
  return elementsOf(styles, "xf", "cellXfs").map(({ numFmtId }) => meaningOf(Number(numFmtId), codes.get(numFmtId)));
}

function numberText(text: string, meaning: Meaning | undefined, dayZero: number): string {
  const number = Number(text);
  if (Number.isNaN(number)) return text;
  // A time is a fraction of a day, so 18:00 may be stored a moment early, and in another day part.
  const seconds = Math.round((number * DAY) / 1000);
  if (meaning === "duration") return String(seconds / 3600);
  if (meaning === "date") {
    const written = toText(new Date(dayZero + 1000 * seconds));
    return number >= 0 && number < 1 ? written.slice(11, 19) : written;
  }
  // A long whole number is an id, whose digits a double would round. One with an exponent has lost them already.
  if (/^-?\d{16,}$/.test(text)) return text;
  return Math.abs(number) >= 1e15 ? number.toExponential().toUpperCase() : String(number);
}

export type CellText = (cell: Attributes, value: string) => string;

export function cellReader(parts: Readonly<Partial<Record<"workbook" | "styles" | "strings", Uint8Array>>>): CellText {
  const from1904 = /^(1|true)$/.test(elementsOf(parts.workbook, "workbookPr")[0]?.date1904 ?? "");
  const dayZero = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const meanings = meaningsOf(parts.styles);
  const strings: string[] = [];
  visit(parts.strings, { close: (tag, text) => tag === "si" && strings.push(text) });

  return ({ t: type = "n", s: style = "0" }, value) => {
    if (value === "" || type === "e") return "";
    if (type === "n") return numberText(value, meanings[Number(style)], dayZero);
    if (type === "b") return String(value === "1");
    const text = type === "s" ? strings[Number(value)] : value;
    if (text === undefined) throw new Error("a cell names a text that is not there");
    return text.trim();
  };
}
