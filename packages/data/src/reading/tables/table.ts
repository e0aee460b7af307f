import { InputError } from "../../errors";
import { quote } from "../../messages";
import { type Column, textOf } from "./column";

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
  /** True where the names of the columns are only assumed. */
  readonly headerless?: boolean;
}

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
