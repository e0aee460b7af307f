import { InputError, pastLimit, type Table, toText } from "@ctxrec/data";
import { unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { type Chunks, damaged, FILE_LIMITS } from "./bytes";
import { type DelimitedOptions, readDelimited } from "./delimited";
import { csvChunks } from "./write";

/** Looks at the archive's list of contents, before anything is unpacked. */
function checkContents(bytes: Uint8Array, name: string): void {
  let [size, isWorkbook] = [0, false];
  unzipSync(bytes, {
    filter(entry) {
      size += entry.originalSize;
      isWorkbook ||= entry.name === "xl/workbook.xml";
      return false;
    },
  });
  if (!isWorkbook)
    throw new InputError(`${name}: is a zip archive, not an xlsx workbook. Unpack it, or save it as CSV.`);
  if (size > FILE_LIMITS.wholeBytes)
    throw pastLimit(name, FILE_LIMITS.wholeBytes, "bytes unpacked", "Save it as CSV, which streams.");
}

/** The reader fills the rectangle up to the farthest cell, so one stray cell could ask for gigabytes. */
function checkExtent(bytes: Uint8Array, name: string): void {
  const sheets = unzipSync(bytes, { filter: (entry) => /^xl\/worksheets\/[^/]+$/.test(entry.name) });
  let cells = 0;
  for (const xml of Object.values(sheets)) {
    let [rows, columns] = [1, 1];
    // Rows and cells that close at once hold only a format.
    for (const [, letters, row] of new TextDecoder().decode(xml).matchAll(/\sr="([A-Z]*)(\d+)"[^<>/]{0,200}>/g)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
      );
    }
    cells += rows * columns;
    if (rows > 1 << 20 || cells > FILE_LIMITS.workbookCells)
      throw pastLimit(name, FILE_LIMITS.workbookCells, "cells", "Delete stray cells, or save it as CSV.");
  }
}

async function sheetsOf(bytes: Uint8Array<ArrayBuffer>, name: string) {
  try {
    checkContents(bytes, name);
    checkExtent(bytes, name);
    // A long whole number is an id, whose digits a double would round.
    return await readWorkbook(bytes.buffer, { parseNumber: (text) => (/^\d{16,}$/.test(text) ? text : Number(text)) });
  } catch (error) {
    throw damaged(name, "an xlsx workbook", error);
  }
}

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return toText(cell);
  // A time is stored as a fraction of a day, so 18:00 may come back a millisecond early, and in another day part.
  const text = toText(new Date(Math.round(cell.getTime() / 1000) * 1000));
  // A time of day with no date falls on the workbook's day zero.
  return text.startsWith("1899-12-") ? text.slice(11, 19) : text;
}

async function* asCsv(rows: readonly (readonly unknown[])[]): Chunks<string> {
  const [first = [], ...rest] = rows.map((row) => row.map(cellText));
  yield* csvChunks(first, rest);
}

/** Reads one sheet as its CSV export would be read, so that titles, empty rows and headers are treated alike. */
export async function readSheet(
  bytes: Uint8Array<ArrayBuffer>,
  options: DelimitedOptions & { readonly sheet?: string },
): Promise<Table> {
  const sheets = await sheetsOf(bytes, options.name);
  const filled = sheets.filter(({ data }) => data.length > 0);
  const names = filled.map(({ sheet }) => sheet);
  if (filled.length === 0) throw new InputError(`${options.name}: is empty`);
  const wanted = options.sheet ?? "ratings";
  // Sheets of notes have one column.
  const tables = filled.length > 1 ? filled.filter(({ data }) => data[0].length > 1) : filled;
  const named = filled.find(({ sheet }) => sheet.toLowerCase() === wanted.toLowerCase());
  const isAsked = options.sheet !== undefined && !options.holdsAttributes;
  const chosen = named ?? (tables.length === 1 && !isAsked ? tables[0] : undefined);
  if (!chosen) {
    const advice = options.holdsAttributes ? `Name the one to read "${wanted}"` : "Choose one with --sheet";
    throw new InputError(`${options.name}: has the sheets ${names.join(", ")}, but no "${wanted}". ${advice}.`);
  }
  return readDelimited(asCsv(chosen.data), { ...options, delimiter: ",", unit: "row" });
}
