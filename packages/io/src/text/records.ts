import { isNumber } from "@ctxrec/data/internal";
import Papa from "papaparse";

/**
 * Papa Parse takes one kind of line end, and quotes only as RFC 4180 has them. People also mix line ends, put a space
 * before a quote, and start a bare field with one, as in `"Up" (2009)`. This respells those three.
 */
function respelt(lines: string, delimiter: string): string {
  if (!lines.includes('"')) return lines.includes("\r") ? lines.replace(/\r\n?/g, "\n") : lines;
  const mark = delimiter.replace(/[^\w\s]/g, "\\$&");
  const start = `(?<=^|[\\r\\n]|${mark})${delimiter === " " ? "" : " *"}`;
  const quoted = `"[^"]*(?:""[^"]*)*(?:"(?=[ \\t]*(?:${mark}|[\\r\\n]))|$)`;
  const bare = `"(?:(?!${mark})[^\\r\\n])*`;
  return lines.replace(
    new RegExp(`${start}(?:(${quoted})|(${bare}))|\\r\\n?`, "g"),
    (_, field?: string, stray?: string) => field ?? (stray ? `"${stray.replaceAll('"', '""')}"` : "\n"),
  );
}

/** The whole records in a text, and the rest, which goes before the next chunk. */
export function parseRecords(text: string, delimiter: string): { records: string[][]; rest: string } {
  const fed = text.lastIndexOf("\n") + 1;
  // A carriage return at the very end may be half of a line end.
  const end = fed + text.slice(fed, -1).lastIndexOf("\r") + 1;
  const lines = respelt(text.slice(0, end), delimiter);
  // Its fast mode splits each line, which is the slower way in V8.
  const { data, meta } = new Papa.Parser({ delimiter, newline: "\n", fastMode: false }).parse(lines, 0, true);
  return { records: data, rest: lines.slice(meta.cursor) + text.slice(end) };
}

/** Whether the cells from this one on hold nothing but space. */
export function isBlank(cells: readonly string[], from = 0): boolean {
  for (let k = from; k < cells.length; k++) if (cells[k].trim()) return false;
  return true;
}

/**
 * Whether a record of several lines is really several rows, as when `"Weird Al` is followed some rows on by `12"`: each
 * line has the record's number of fields, with numbers where the record has them, and none reads as prose.
 */
export function swallowsRows(cells: readonly string[], delimiter: string): boolean {
  const lines = cells
    .join(delimiter)
    .split(/\r\n?|\n/)
    .filter(Boolean);
  const isRow = (fields: readonly string[]) =>
    fields.length === cells.length &&
    fields.every((field, k) => !field.startsWith(" ") && (isNumber(field) || !isNumber(cells[k])));
  return cells.length > 1 && lines.length > 1 && lines.every((line) => isRow(line.split(delimiter)));
}
