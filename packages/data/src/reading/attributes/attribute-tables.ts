import { type Conventions, ITEM, type Space, USER } from "../../cube/cube";
import { InputError, unknownName } from "../../errors";
import { findByName, namesOf } from "../../find-named";
import { guessRole } from "../roles/roles";
import type { Column } from "../tables/column";
import { type Rows, tableOf } from "../tables/objects";
import type { Table } from "../tables/table";
import { type Field, fieldOf } from "../values/field";
import type { Description } from "./read-values";

/** A table of attributes: the column that names the members, and a field for each attribute. */
export interface Sheet {
  readonly key: Field;
  readonly fields: Description["fields"];
}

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
  return names.map((_, position) => (tables[position]?.size ? tables[position] : undefined));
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

/** Matches attribute tables with the attributes that a space has. */
export function sheetsFor(space: Space, given: AttributeTables, conventions: Conventions): (Sheet | undefined)[] {
  const { dimensions, origin } = space;
  return tablesFor(namesOf(dimensions), given).map((table, position) => {
    if (!table) return undefined;
    const { name, attributes } = dimensions[position];
    const key = keyColumn(table, position, [origin?.columns.user, origin?.columns.item][position] ?? name);
    const fields = attributes.flatMap((attribute) => {
      const column = findByName(table.columns, attribute.name);
      const known = "values" in attribute ? attribute.values : [];
      return column ? [[attribute.name, fieldOf(table, column, conventions, known)] as const] : [];
    });
    return { key: fieldOf(table, key, conventions), fields: new Map(fields) };
  });
}
