import { bandNames, quantileCuts } from "../../cube/bands";
import { timeDimension } from "../../cube/calendar";
import type { Attribute, Dimension } from "../../cube/cube";
import { InputError, unknownName } from "../../errors";
import { findByName } from "../../find-named";
import { nameKey } from "../../keys";
import { LIMITS, pastLimit } from "../../limits";
import { keyColumn, type Sheet } from "../attributes/attribute-tables";
import { followsItem } from "../attributes/joined-columns";
import { emptyAttribute } from "../attributes/read-values";
import type { ColumnType, Schema } from "../schema";
import type { Column } from "../tables/column";
import type { Table } from "../tables/table";
import { type Field, fieldOf, perRow, readNumbers } from "../values/field";
import { attributeType, contextType, isGenreName, isRowIdName, isTitleName, whyNoContext } from "./column-types";
import { columnNamed, type Roles } from "./roles";

/** A column that is not read, and why. */
export interface Omission {
  readonly column: Column;
  readonly reason: string;
}

/** Fitting visits dimensions and attributes in turn, so the order of a table's columns must not become theirs. */
const byName = (a: { readonly name: string }, b: { readonly name: string }) =>
  Number(nameKey(a.name) > nameKey(b.name)) - Number(nameKey(a.name) < nameKey(b.name));

/** The names under which options may speak of a column: `year`, and for an attribute `item.year` too. */
const aliasesOf = ({ name }: Column, dimension?: string) => (dimension ? [name, `${dimension}.${name}`] : [name]);
const isAlias = (name: string, aliases: string[]) => aliases.some((alias) => nameKey(alias) === nameKey(name));

const isIgnored = ({ ignore = [] }: Schema, aliases: string[]) => ignore.some((name) => isAlias(name, aliases));
const declaredType = ({ types = {} }: Schema, aliases: string[]): ColumnType | undefined =>
  Object.entries(types).findLast(([name]) => isAlias(name, aliases))?.[1];

/** Catches a misspelt column in `ignore` or `types`. */
export function checkNames(schema: Schema, table: Table, sheets: readonly (readonly [string, Table | undefined])[]) {
  const known = [
    ...table.columns.flatMap((column) => aliasesOf(column)),
    ...sheets.flatMap(([dimension, sheet]) => sheet?.columns.flatMap((column) => aliasesOf(column, dimension)) ?? []),
  ];
  const stray = [...(schema.ignore ?? []), ...Object.keys(schema.types ?? {})].find((name) => !isAlias(name, known));
  if (stray !== undefined) throw unknownName("column", stray, known);
}

/** Parts the columns that have no role into contexts, titles and genres of the item, and those that are left out. */
export function chooseContexts(table: Table, { user, item, rating }: Roles, schema: Schema) {
  const others = table.columns.filter((column) => column !== user && column !== item && column !== rating);
  const listed = schema.context && [...new Set(schema.context.map((name) => columnNamed(table, name)))];
  const taken = listed?.find((column) => !others.includes(column));
  if (taken) throw new InputError(`${table.source}: "${taken.name}" has a role already, so it cannot be a context`);
  const omitted: Omission[] = [];
  const contexts: Field[] = [];
  const ofItem: Column[] = [];
  for (const column of new Set([...(listed ?? []), ...others])) {
    const field = fieldOf(table, column, schema);
    let reason: string | undefined;
    if (isIgnored(schema, [column.name])) reason = "ignored";
    else if (listed) reason = listed.includes(column) ? undefined : "not listed as a context";
    else if ((isTitleName(column.name) || isGenreName(column.name)) && followsItem(column, item)) {
      ofItem.push(column);
      continue;
    } else if (!declaredType(schema, [column.name])) reason = whyNoContext(field);
    if (reason) omitted.push({ column, reason });
    else contexts.push(field);
  }
  if (contexts.length > LIMITS.contexts)
    throw pastLimit(table.source, LIMITS.contexts, "contexts", "Leave some out with ignore (--ignore).");
  const clash = contexts.find(({ column }) => findByName([{ name: "user" }, { name: "item" }], column.name));
  if (clash)
    throw new InputError(`${table.source}: a context cannot be named "${clash.column.name}". Rename or ignore it.`);
  if (!listed) contexts.sort((a, b) => byName(a.column, b.column));
  return { contexts, omitted, ofItem };
}

/** A context dimension, as yet without the members that its rows will add. */
export function contextDimension(field: Field, schema: Schema, attributes?: readonly Attribute[]): Dimension {
  const name = field.column.name.trim();
  const type = declaredType(schema, [name]) ?? (attributes ? "category" : contextType(field));
  if (type === "category") return { name, type, members: [], attributes: attributes ?? [] };
  if (type === "set" || type === "label")
    throw new InputError(`the context "${name}" can be a category, a number or a time, but not a ${type}`);
  if (attributes) throw new InputError(`the context "${name}" has an attribute table, so it must be a category`);
  if (type !== "number") return timeDimension(name);
  const numbers = readNumbers(field, () => {});
  const cuts = quantileCuts(perRow(field.column, numbers));
  return { name, type, members: bandNames(cuts), attributes: [], cuts };
}

/** Types the columns of a dimension's attribute table. */
export function layOutSheet(table: Table, position: number, dimension: string, ratedAs: string, schema: Schema) {
  const key = keyColumn(table, position, ratedAs);
  const omitted: Omission[] = [];
  const fields = new Map<string, Field>();
  const attributes: Attribute[] = [];
  for (const column of table.columns) {
    if (column === key) continue;
    const field = fieldOf(table, column, schema);
    const aliases = aliasesOf(column, dimension);
    const declared = declaredType(schema, aliases);
    if (isIgnored(schema, aliases)) omitted.push({ column, reason: "ignored" });
    else if (!declared && field.sample.length === 0) omitted.push({ column, reason: "empty" });
    else if (!declared && isRowIdName(column.name) && column.texts.length === table.size)
      omitted.push({ column, reason: "row ids" });
    else {
      fields.set(column.name, field);
      attributes.push(emptyAttribute(column.name, declared === "time" ? "date" : (declared ?? attributeType(field))));
    }
  }
  // The first label is the one that is shown, so a title goes before any description or link.
  const isTitle = ({ name, type }: Attribute) => Number(type === "label" && isTitleName(name));
  attributes.sort((a, b) => isTitle(b) - isTitle(a) || byName(a, b));
  const sheet: Sheet = { key: fieldOf(table, key, schema), fields };
  return { sheet, attributes, omitted };
}
