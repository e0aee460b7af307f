// The options `ignore` and `types`, which speak of the columns of every table.

import { unknownName } from "../../errors";
import { nameKey } from "../../keys";
import type { ColumnType, Schema } from "../schema";
import type { Column } from "../tables/column";
import type { Table } from "../tables/table";
import { findColumn } from "./choose-column";

/** The names under which options may speak of a column: `year`, and for an attribute `item.year` too. */
export const aliasesOf = ({ name }: Column, dimension?: string): string[] =>
  dimension ? [name, `${dimension}.${name}`] : [name];
const isAlias = (name: string, aliases: string[]) => aliases.some((alias) => nameKey(alias) === nameKey(name));

export const isIgnored = ({ ignore = [] }: Schema, aliases: string[]): boolean =>
  ignore.some((name) => isAlias(name, aliases));
export const declaredType = ({ types = {} }: Schema, aliases: string[]): ColumnType | undefined =>
  Object.entries(types).findLast(([name]) => isAlias(name, aliases))?.[1];

/** The options with names in place of the positions of the rating table's columns. */
export function withoutPositions(schema: Schema, table: Table): Schema {
  const nameOf = (name: string) => (/^\d+$/.test(name) && findColumn(table, name)?.name) || name;
  const types = Object.entries(schema.types ?? {}).map(([name, type]) => [nameOf(name), type]);
  return { ...schema, ignore: schema.ignore?.map(nameOf), types: Object.fromEntries(types) };
}

/** Catches a misspelt column. */
export function checkNames(schema: Schema, table: Table, described: readonly (readonly [string, Table | undefined])[]) {
  const known = [
    ...table.columns.flatMap((column) => aliasesOf(column)),
    ...described.flatMap(([dimension, of]) => of?.columns.flatMap((column) => aliasesOf(column, dimension)) ?? []),
  ];
  const stray = [...(schema.ignore ?? []), ...Object.keys(schema.types ?? {})].find((name) => !isAlias(name, known));
  if (stray !== undefined) throw unknownName("column", stray, known);
}
