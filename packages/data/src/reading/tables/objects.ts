import { InputError } from "../../errors";
import { checkSize, LIMITS } from "../../limits";
import type { Table } from "./table";
import { isNested, TypedColumn } from "./typed-column";

const MAX_NESTING = 4;

/** Collects objects into a Table, one at a time. `{ context: { day } }` gives the column `day`; `{ a: { b } }`, `a.b`. */
export function tableBuilder(source: string, locate: Table["locate"] = (row) => `row ${row + 1}`) {
  const columns = new Map<string, TypedColumn>();
  let size = 0;
  function addFields(fields: object, prefix: string, depth: number) {
    for (const key of Object.keys(fields)) {
      const name = prefix + key;
      const value = (fields as Record<string, unknown>)[key];
      if (isNested(value) && depth < MAX_NESTING) addFields(value, name === "context" ? "" : `${name}.`, depth + 1);
      else if (value !== undefined) {
        const column = columns.get(name) ?? new TypedColumn();
        if (column.size === 0) columns.set(name, column);
        column.padTo(size);
        if (column.size === size) column.push(value);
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
