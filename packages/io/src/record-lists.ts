import type { Column, Table } from "@ctxrec/data";
import { textOf } from "@ctxrec/data/internal";

/** A list of objects, or of lists, has become a list of empty texts. */
function holdsRecordLists(column: Column): boolean {
  let found = false;
  for (let code = 0; code < column.texts.length; code++) {
    const text = textOf(column, code);
    if (!/^(\[[",]*\])?$/.test(text)) return false;
    found ||= text.length > "[]".length;
  }
  return found;
}

/** Leaves out the columns such as `[{ "id": 1, "name": "Action" }]`, in which nothing says which field is meant. */
export function withoutRecordLists(table: Table): Table {
  const nested = table.columns.filter(holdsRecordLists);
  const notes = nested.map(({ name }) => `${table.source}: left out ${name}, whose lists hold no plain values.`);
  return { ...table, columns: table.columns.filter((column) => !nested.includes(column)), notes };
}
