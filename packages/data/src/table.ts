import { InputError } from "./errors";
import { GrowingColumn } from "./growing-column";
import { checkSize, LIMITS } from "./limits";

/** An array of strings is one. A column of millions keeps most as bytes, and decodes them on demand. */
export interface Texts {
  readonly length: number;
  at(code: number): string | undefined;
}

/** Row r holds the text `texts.at(codes[r])`, as it was written. Texts are in order of first use; "" is an empty cell. */
export interface Column {
  readonly name: string;
  readonly texts: Texts;
  readonly codes: Int32Array;
}

/** Rows of text, stored by column and by distinct value, before any role or type is known. */
export interface Table {
  /** What messages call it, such as a file's name. */
  readonly source: string;
  readonly size: number;
  readonly columns: readonly Column[];
  /** Where a row stands in the source: `line 14`. */
  locate(row: number): string;
  /** True where the source suggests that `1.234` may mean 1234, as semicolons between fields do. */
  readonly continental?: boolean;
  /** What the reader had to decide. */
  readonly notes?: readonly string[];
}

export const textOf = ({ texts }: Column, code: number): string => texts.at(code) as string;
export const textAt = (column: Column, row: number): string => textOf(column, column.codes[row]);

export const quote = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** The error for one of a column's texts, at the first row that has it. */
export function badValue(table: Table, column: Column, code: number, problem: string): InputError {
  const place = `${table.source} ${table.locate(column.codes.indexOf(code))}`;
  return new InputError(`${place}: ${column.name} ${quote(textOf(column, code))} ${problem}`);
}

/** The given rows, with only the texts that they use. */
export function selectTableRows(table: Table, rows: Int32Array): Table {
  const columns = table.columns.map(({ name, texts, codes }): Column => {
    const renumbered = new Int32Array(texts.length).fill(-1);
    const used: number[] = [];
    const selected = rows.map((row) => {
      if (renumbered[codes[row]] < 0) renumbered[codes[row]] = used.push(codes[row]) - 1;
      return renumbered[codes[row]];
    });
    return { name, codes: selected, texts: { length: used.length, at: (code) => texts.at(used[code]) } };
  });
  return { ...table, size: rows.length, columns, locate: (row) => table.locate(rows[row]) };
}

/** A value from a program, as a file would hold it. */
export function toText(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (Array.isArray(value) || value instanceof Set)
    return JSON.stringify([...value].map((entry) => (Array.isArray(entry) ? "" : toText(entry))));
  return isNested(value) ? "" : String(value);
}

const isNested = (value: unknown): value is object =>
  typeof value === "object" &&
  value !== null &&
  (typeof value.toString !== "function" || value.toString === Object.prototype.toString) &&
  !(value instanceof Set);

const MAX_NESTING = 4;

/** Collects objects into a Table, one at a time. `{ context: { day } }` gives the column `day`; `{ a: { b } }`, `a.b`. */
export function tableBuilder(source: string, locate: Table["locate"] = (row) => `row ${row + 1}`) {
  const columns = new Map<string, GrowingColumn>();
  let size = 0;
  function addFields(fields: object, prefix: string, depth: number) {
    for (const key of Object.keys(fields)) {
      const name = prefix + key;
      const value = (fields as Record<string, unknown>)[key];
      if (isNested(value) && depth < MAX_NESTING) addFields(value, name === "context" ? "" : `${name}.`, depth + 1);
      else if (value !== undefined) {
        const column = columns.get(name) ?? new GrowingColumn();
        if (column.size === 0) columns.set(name, column);
        column.padTo(size);
        if (column.size === size) column.push(toText(value));
        if (columns.size > LIMITS.columns) checkSize(source, size, columns.size);
      }
    }
  }
  return {
    add(row: unknown): void {
      if (typeof row !== "object" || row === null || Array.isArray(row))
        throw new InputError(`${source} ${locate(size)}: expected an object, such as { "user": "ana", "item": "Up" }`);
      addFields(row, "", 0);
      checkSize(source, ++size, columns.size);
    },
    finish(): Table {
      for (const column of columns.values()) column.padTo(size);
      return { source, size, locate, columns: [...columns].map(([name, column]) => column.finish(name)) };
    },
  };
}

/** Plain objects, or a Table. */
export type Rows = Iterable<object> | Table;

/** Values may be strings, numbers, booleans, Dates and arrays. A Table is returned as it is. */
export function tableOf(rows: Rows, source = "rows"): Table {
  if (typeof rows === "object" && rows !== null && "locate" in rows) return rows;
  if (typeof rows !== "object" || !rows?.[Symbol.iterator])
    throw new InputError(`${source}: expected an array of objects. To read a file, use @ctxrec/io.`);
  const builder = tableBuilder(source);
  for (const row of rows) builder.add(row);
  return builder.finish();
}
