import { rowsWhere } from "../../arrays/columns";
import { UNKNOWN } from "../../arrays/groups";
import type { Conventions } from "../../cube/cube";
import { type Column, selectColumn, textOf } from "../tables/column";
import type { Table } from "../tables/table";
import { fieldOf } from "../values/field";

/**
 * Columns of the rating table that describe the user or the item, as a table with one row for each. Where a value
 * changes, as a price does, the last one counts.
 */
export function joinedTable(
  table: Table,
  key: Column,
  joined: readonly Column[],
  conventions: Conventions,
): Table | undefined {
  if (joined.length === 0) return undefined;
  const keyed = rowsWhere(key.texts.length, (code) => textOf(key, code).trim() !== "");
  function lastRows(column: Column): Int32Array {
    const { isMissing } = fieldOf(table, column, conventions);
    const rows = new Int32Array(key.texts.length).fill(UNKNOWN);
    const filled = new Uint8Array(key.texts.length);
    const missing = Uint8Array.from({ length: column.texts.length }, (_, code) =>
      Number(isMissing(textOf(column, code))),
    );
    for (let row = table.size - 1; row >= 0; row--) {
      const member = key.codes[row];
      if (filled[member]) continue;
      rows[member] = row;
      filled[member] = 1 - missing[column.codes[row]];
    }
    return keyed.map((member) => rows[member]);
  }
  const rows = lastRows(key);
  const columns = [selectColumn(key, rows), ...joined.map((column) => selectColumn(column, lastRows(column)))];
  return { ...table, notes: [], size: rows.length, columns, locate: (row) => table.locate(rows[row]) };
}
