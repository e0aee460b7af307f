import { InputError } from "../../errors";
import { withoutType } from "../../keys";
import { type Message, quote, say } from "../../messages";
import { type Column, selectColumn, textOf } from "./column";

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
  readonly notes?: readonly (string | Message)[];
  /** True where the names of the columns are only assumed. */
  readonly headerless?: boolean;
}

/** The error for one of a column's texts, at the first row that has it. */
export function badValue(table: Table, column: Column, code: number, problem: string | Message): InputError {
  const place = `${table.source} ${table.locate(column.codes.indexOf(code))}`;
  return new InputError(say`${place}: ${column.name} ${quote(textOf(column, code))} ${problem}`);
}

export function selectTableRows(table: Table, rows: Int32Array): Table {
  const columns = table.columns.map((column) => selectColumn(column, rows));
  return { ...table, size: rows.length, columns, locate: (row) => table.locate(rows[row]) };
}

/** Takes RecBole's types off the names. The values of its `token_seq` stand between spaces, and are a set. */
export function withPlainNames(table: Table): Table {
  const columns = table.columns.map((column) => {
    const name = withoutType(column.name);
    if (!column.name.endsWith(":token_seq") || /title|name/i.test(name))
      return name === column.name ? column : { ...column, name };
    const at = (code: number) => JSON.stringify(textOf(column, code).split(" ").filter(Boolean));
    return { ...column, name, texts: { length: column.texts.length, at } };
  });
  return { ...table, columns };
}
