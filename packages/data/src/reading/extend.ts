import { ITEM, type Space, USER } from "../cube/cube";
import { findByName } from "../find-named";
import { quote } from "../messages";
import { type AttributeTables, sheetsFor } from "./attributes/attribute-tables";
import { itemTable } from "./attributes/joined-columns";
import { fill, type Reading } from "./encode-rows";
import { matchColumns } from "./roles/match-columns";
import { missingRole } from "./roles/roles";
import { checkOptions, type Schema, schemaOptions } from "./schema";
import { type Rows, tableOf } from "./tables/objects";

/**
 * Reads new ratings against an existing space. The Dataset's space is that one with new members appended, so every old
 * code keeps its meaning. Attribute tables describe the new members; the old ones keep what they had.
 */
export function extendDataset(space: Space, rows: Rows, options: Schema & AttributeTables = {}): Reading {
  const { users, items, attributes, ...rest } = options;
  const schema = checkOptions("dataset", schemaOptions, rest, ["users", "items", "attributes"]);
  const table = tableOf(rows);
  const matched = matchColumns(space, table, schema);
  if (table.size > 0) {
    if (!matched.dimensions[USER]) throw missingRole(table, "user");
    if (!matched.dimensions[ITEM]) throw missingRole(table, "item");
    if (!matched.rating && !space.implicit) throw missingRole(table, "rating");
  }
  const trained = space.origin?.conventions ?? {};
  const { dateOrder = trained.dateOrder, decimal = trained.decimal, missing = trained.missing, skipInvalid } = schema;
  const conventions = { dateOrder, decimal, missing };
  const item = matched.dimensions[ITEM];
  const ofItem = table.columns.filter(
    (column) =>
      !matched.dimensions.includes(column) &&
      column !== matched.rating &&
      findByName(space.dimensions[ITEM].attributes, column.name),
  );
  const sheets = sheetsFor(
    space,
    { users, items: items ?? (item && itemTable(table, item, ofItem)), attributes },
    conventions,
  );
  const reading = fill(space, { ...matched, table, sheets, conventions, skipInvalid });
  const used = [...matched.dimensions, matched.rating, ...ofItem];
  const unused = table.columns.filter((column) => !used.includes(column)).map(({ name }) => quote(name));
  const omissions = unused.length > 0 ? [`Left out of ${table.source}: ${unused.join(", ")}.`] : [];
  return { ...reading, notes: [...(table.notes ?? []), ...omissions, ...reading.notes] };
}
