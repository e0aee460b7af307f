import { csvFormatValue } from "d3-dsv";

export type Cell = string | number | boolean | null | undefined;

/** For a table that is written in several calls. The first must have a row if any has. */
export interface Place {
  readonly continued?: boolean;
  readonly unfinished?: boolean;
}

export interface CsvOptions extends Place {
  /** Adds a byte-order mark, and an apostrophe before any text that a spreadsheet would run as a formula. */
  readonly spreadsheet?: boolean;
}

const BATCH = 1 << 16;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const SIGNED_NUMBER = /^[+-]\d+(\.\d+)?(e[+-]?\d+)?$/i;

function guarded(cell: Cell): Cell {
  return typeof cell === "string" && FORMULA.test(cell) && !SIGNED_NUMBER.test(cell) ? `'${cell}` : cell;
}

const field = (cell: Cell): string =>
  typeof cell === "number" ? (Number.isNaN(cell) ? "" : String(cell)) : csvFormatValue(cell as string);

/** Many spreadsheets part fields at semicolons or tabs. */
const spreadsheetField = (cell: Cell): string => {
  const text = field(guarded(cell));
  return /[;\t]/.test(text) && !text.startsWith('"') ? `"${text}"` : text;
};

/** A table as CSV, in pieces of about 64 kB. NaN and null are empty cells. */
export function* csvChunks(
  names: readonly string[],
  rows: Iterable<readonly Cell[]>,
  { spreadsheet = false, continued }: CsvOptions = {},
): Iterable<string> {
  const lineOf = (row: readonly Cell[]) => `${row.map(spreadsheet ? spreadsheetField : field).join(",")}\n`;
  let batch = continued ? "" : (spreadsheet ? "\ufeff" : "") + lineOf(names);
  for (const row of rows) {
    batch += lineOf(row);
    if (batch.length < BATCH) continue;
    yield batch;
    batch = "";
  }
  if (batch) yield batch;
}

/** A table as a JSON array with one object on each line, in pieces of about 64 kB. NaN is null. */
export function* jsonChunks(
  names: readonly string[],
  rows: Iterable<readonly unknown[]>,
  { continued, unfinished }: Place = {},
): Iterable<string> {
  const keys = names.map((name) => `${JSON.stringify(name)}:`);
  let [batch, before] = continued ? ["", ",\n"] : ["[", "\n"];
  for (const row of rows) {
    batch += `${before}{${keys.map((key, k) => key + JSON.stringify(row[k] ?? null)).join(",")}}`;
    before = ",\n";
    if (batch.length < BATCH) continue;
    yield batch;
    batch = "";
  }
  yield unfinished ? batch : `${batch}\n]\n`;
}
