import Papa from "papaparse";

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
const ROWS_AT_ONCE = 1000;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const SIGNED_NUMBER = /^[+-]\d+(\.\d+)?(e[+-]?\d+)?$/i;

function guarded(cell: Cell): Cell {
  return typeof cell === "string" && FORMULA.test(cell) && !SIGNED_NUMBER.test(cell) ? `'${cell}` : cell;
}

/** Many spreadsheets part fields at semicolons or tabs. */
const mayBeParted = (cell: Cell) => /[;\t]/.test(String(cell));

/** A table as CSV, in pieces of a thousand rows. NaN and null are empty cells. */
export function* csvChunks(
  names: readonly string[],
  rows: Iterable<readonly Cell[]>,
  { spreadsheet = false, continued }: CsvOptions = {},
): Iterable<string> {
  const shown = (cell: Cell) => (Number.isNaN(cell) ? null : spreadsheet ? guarded(cell) : cell);
  const lines = (batch: Cell[][]) => `${Papa.unparse(batch, { newline: "\n", quotes: spreadsheet && mayBeParted })}\n`;
  if (!continued) yield (spreadsheet ? "\ufeff" : "") + lines([names.map(shown)]);
  const batch: Cell[][] = [];
  for (const row of rows) if (batch.push(row.map(shown)) === ROWS_AT_ONCE) yield lines(batch.splice(0));
  if (batch.length > 0) yield lines(batch);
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
