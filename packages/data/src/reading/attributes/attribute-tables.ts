import { crossCodes } from "../../arrays/pairs";
import { type Attribute, type Conventions, type Dimension, ITEM, USER } from "../../cube/cube";
import { emptyAttribute } from "../../cube/members";
import { InputError, unknownName } from "../../errors";
import { byName, findByName } from "../../find-named";
import { guessRole } from "../roles/choose-column";
import { aliasesOf, declaredType, isIgnored } from "../roles/column-options";
import { attributeType, holdsAddresses } from "../roles/column-types";
import { fitsRole, isPersonalName, isProseName, isRowIdName, isTagName, isTitleName } from "../roles/names";
import type { Omission } from "../roles/other-columns";
import type { Schema } from "../schema";
import type { Column } from "../tables/column";
import { badValue, type Table, withPlainNames } from "../tables/table";
import { type Rows, tableOf } from "../tables/table-of";
import { type Field, fieldOf } from "../values/field";
import { parseVector, setSeparator } from "../values/sets";

/** Tables with one row for each member of a dimension. */
export interface AttributeTables<T = Rows> {
  readonly users?: T;
  readonly items?: T;
  /** By the name of a context. `{ city: [{ city: "Lyon", country: "France" }] }` declares a hierarchy. */
  readonly attributes?: Readonly<Record<string, T>>;
}

/** The attribute table of each of these dimensions, if it has one. */
export function tablesFor(
  names: readonly string[],
  { users, items, attributes }: AttributeTables,
): (Table | undefined)[] {
  const dimensions = names.map((name) => ({ name }));
  const tables = [users && tableOf(users, "users"), items && tableOf(items, "items")];
  for (const [name, rows] of Object.entries(attributes ?? {})) {
    const dimension = findByName(dimensions, name);
    if (!dimension) throw unknownName("dimension for attributes", name, names);
    tables[dimensions.indexOf(dimension)] = tableOf(rows, `attributes of ${name}`);
  }
  return names.map((_, position) => (tables[position]?.size ? withPlainNames(tables[position]) : undefined));
}

/** The column that names the members. `ratedAs` is its name in the rating table. */
export function keyColumn(table: Table, position: number, ratedAs: string): Column {
  const role = position === USER ? "user" : "item";
  const key =
    findByName(table.columns, ratedAs) ??
    (position <= ITEM ? findByName(table.columns, role) : undefined) ??
    findByName(table.columns, "id") ??
    (position <= ITEM ? guessRole(table, table.columns, role) : undefined) ??
    table.columns[0];
  if (!key) throw new InputError(`${table.source}: no column names the ${ratedAs}`);
  return key;
}

/** A table that describes members: the column that names them, and a field for each attribute that it gives. */
export interface AttributeSource {
  readonly key: Field;
  /** By the attribute's name. */
  readonly fields: ReadonlyMap<string, Field>;
  /** True for columns of the rating table, in which an empty cell erases nothing. */
  readonly joined?: boolean;
  /** Attributes that it may give only to new members, because a table of their own gave the others theirs. */
  readonly forNewOnly?: readonly string[];
}

/** Whether a member's several rows list its values, as a table of tags does. A few repeats are corrections. */
function listsValues(key: Column, { column, sample }: Field): boolean {
  if (key.texts.length === key.codes.length || setSeparator(sample)) return false;
  const coding = ({ codes, texts }: Column) => ({ codes, count: texts.length });
  const { offsets } = crossCodes(coding(key), coding(column));
  const several = offsets.filter((offset, k) => offsets[k + 1] - offset > 1).length;
  return isTagName(column.name) ? several > 0 : several >= Math.max(3, 0.2 * key.texts.length);
}

function typeOf(field: Field, key: Column, position: number): Attribute["type"] {
  const { name } = field.column;
  if (position === USER && (isPersonalName(name) || holdsAddresses(field))) return "label";
  const type = attributeType(field);
  const isWord = type === "category" || (type === "label" && !isTitleName(name) && !isProseName(name));
  return (isWord || isTagName(name)) && listsValues(key, field) ? "set" : type;
}

/** Types the columns of a dimension's attribute table. */
export function typeAttributes(table: Table, key: Column, position: number, dimension: string, schema: Schema) {
  const omitted: Omission[] = [];
  const fields = new Map<string, Field>();
  const attributes: Attribute[] = [];
  for (const column of table.columns) {
    if (column === key) continue;
    const field = fieldOf(table, column, schema);
    const aliases = aliasesOf(column, dimension);
    const declared = declaredType(schema, aliases);
    // Who gave each tag must not stay behind with the item when they are forgotten.
    const isTagger = position === ITEM && key.texts.length < table.size && fitsRole(column.name, "user");
    if (isIgnored(schema, aliases)) omitted.push({ column, reason: "ignored" });
    else if (!declared && field.sample.length === 0) omitted.push({ column, reason: "empty" });
    else if (!declared && isTagger) omitted.push({ column, reason: "users" });
    else if (!declared && isRowIdName(column.name) && column.texts.length === table.size)
      omitted.push({ column, reason: "row ids" });
    else {
      const type = declared === "time" ? "date" : (declared ?? typeOf(field, key, position));
      const width = type === "vector" ? parseVector(field.sample.find((text) => text !== "[]") ?? "")?.length : 0;
      if (width === undefined) throw badValue(table, column, 0, "is not a list of numbers");
      fields.set(column.name, field);
      attributes.push(emptyAttribute(column.name, type, width));
    }
  }
  return { source: { key: fieldOf(table, key, schema), fields }, attributes, omitted };
}

/** The first label is the one that is shown, so a title goes before any description or link. */
export function inOrderOfShowing(attributes: readonly Attribute[]): Attribute[] {
  const isTitle = ({ name, type }: Attribute) => Number(type === "label" && isTitleName(name));
  return attributes.toSorted((a, b) => isTitle(b) - isTitle(a) || byName(a, b));
}

/** Matches a table's columns with the attributes that a dimension has. */
export function sourceFor(
  { attributes }: Dimension,
  table: Table,
  key: Column,
  conventions: Conventions,
): AttributeSource {
  const columns = table.columns.filter((column) => column !== key);
  const fields = attributes.flatMap((attribute) => {
    const column = findByName(columns, attribute.name);
    const known = "values" in attribute ? attribute.values : [];
    return column ? [[attribute.name, fieldOf(table, column, conventions, known)] as const] : [];
  });
  return { key: fieldOf(table, key, conventions), fields: new Map(fields) };
}

/** Marks columns of the rating table. With `skipInvalid`, a bad value there is unknown, and costs no rating. */
export function asJoined({ key, fields }: AttributeSource, { skipInvalid }: Schema): AttributeSource {
  const lenient = (field: Field) => (skipInvalid ? { ...field, reject() {} } : field);
  return { key, fields: new Map([...fields].map(([name, field]) => [name, lenient(field)])), joined: true };
}
