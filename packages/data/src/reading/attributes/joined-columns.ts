import { type Column, textOf } from "../tables/column";
import { selectTableRows, type Table } from "../tables/table";

/** The first row that has each of a column's texts. */
function firstRows({ texts, codes }: Column): Int32Array {
  const rows = new Int32Array(texts.length);
  for (let row = codes.length - 1; row >= 0; row--) rows[codes[row]] = row;
  return rows;
}

/** Whether a column repeats a fact about the item in each of its rows, as titles do after a join. */
export function followsItem(column: Column, item: Column): boolean {
  const rows = firstRows(item);
  return column.codes.every((code, row) => code === column.codes[rows[item.codes[row]]]);
}

/** Those columns as a table of attributes, with one row for each item. */
export function itemTable(table: Table, item: Column, columns: readonly Column[]): Table | undefined {
  if (columns.length === 0) return undefined;
  const rows = firstRows(item).filter((_, code) => textOf(item, code).trim() !== "");
  return selectTableRows({ ...table, notes: [], columns: [item, ...columns] }, rows);
}
