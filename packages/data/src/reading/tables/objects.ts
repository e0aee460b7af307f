import { InputError } from "../../errors";
import { checkSize, LIMITS } from "../../limits";
import { GrowingColumn } from "./growing-column";
import type { Table } from "./table";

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
