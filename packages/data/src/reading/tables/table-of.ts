import { InputError } from "../../errors";
import { checkSize } from "../../limits";
import { counted } from "../../messages";
import { type ArrowTable, arrowColumns, isArrow } from "./arrow";
import { tableBuilder } from "./objects";
import type { Table } from "./table";
import { isNested, TypedColumn } from "./typed-column";

/** Arrays or typed arrays of one length, by the name of their column. */
export type Columns = Readonly<Record<string, ArrayLike<unknown> & Iterable<unknown>>>;

/** Plain objects, columns, an Arrow table, or a Table. */
export type Rows = Iterable<object> | Columns | ArrowTable | Table;

/** Rows that arrive over time, singly or in batches, as from a database cursor. */
export type AsyncRows = AsyncIterable<object>;

function fromColumns(given: readonly (readonly [string, Iterable<unknown>])[], size: number, source: string): Table {
  checkSize(source, size, given.length);
  const columns = given.map(([name, values]) => {
    const column = new TypedColumn();
    for (const value of values) column.push(value);
    if (column.size === size) return column.finish(name);
    throw new InputError(`${source}: "${name}" has ${counted(column.size, "value")}, and "${given[0][0]}" has ${size}`);
  });
  return { source, size, columns, locate: (row) => `row ${row + 1}` };
}

const isTable = (rows: object): rows is Table => typeof (rows as Table).locate === "function";

/** Values may be strings, numbers, booleans, Dates and arrays. A Table is returned as it is. */
export function tableOf(rows: Rows, source = "rows"): Table {
  if (typeof rows === "object" && rows !== null) {
    if (isTable(rows)) return rows;
    if (isArrow(rows)) return fromColumns(arrowColumns(rows), rows.numRows, source);
    if (isAsync(rows)) throw new InputError(`${source}: these rows arrive over time. Give await collectRows(rows).`);
    if (Symbol.iterator in rows) {
      const builder = tableBuilder(source);
      for (const row of rows as Iterable<object>) builder.add(row);
      return builder.finish();
    }
    const columns = Object.entries(rows);
    if (columns.length > 0 && columns.every(([, values]) => Array.isArray(values) || ArrayBuffer.isView(values)))
      return fromColumns(columns, columns[0][1].length, source);
  }
  throw new InputError(
    `${source}: expected an array of objects, or of values for each column. To read a file, use @ctxrec/io.`,
  );
}

export const isAsync = (rows: unknown): rows is AsyncRows =>
  typeof rows === "object" && rows !== null && Symbol.asyncIterator in rows;

/** Reads rows as they arrive, and keeps no object. The Table will do wherever rows are taken. */
export async function collectRows(rows: Rows | AsyncRows, source = "rows"): Promise<Table> {
  if (!isAsync(rows)) return tableOf(rows, source);
  const builder = tableBuilder(source);
  for await (const part of rows) {
    if (isArrow(part)) {
      const columns = arrowColumns(part).map(([name, values]) => [name, [...values]] as const);
      for (let row = 0; row < part.numRows; row++)
        builder.add(Object.fromEntries(columns.map(([name, values]) => [name, values[row]])));
    } else for (const row of Array.isArray(part) && isNested(part[0] ?? {}) ? part : [part]) builder.add(row);
  }
  return builder.finish();
}
