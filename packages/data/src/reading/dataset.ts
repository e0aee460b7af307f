import { type Dataset, type Dimension, ITEM, type Space } from "../cube/cube";
import { InputError } from "../errors";
import { quote } from "../messages";
import { type AttributeTables, tablesFor } from "./attributes/attribute-tables";
import { itemTable } from "./attributes/joined-columns";
import { fill, type Reading } from "./encode-rows";
import { checkNames, chooseContexts, contextDimension, layOutSheet, type Omission } from "./roles/other-columns";
import { findRoles, type Roles } from "./roles/roles";
import { checkOptions, type Schema, schemaOptions } from "./schema";
import { type Rows, tableOf } from "./tables/objects";
import type { Table } from "./tables/table";
import type { Field } from "./values/field";
import { orderEvidence } from "./values/times";

export type DatasetOptions = Schema & AttributeTables;

function roleNotes({ user, item, rating, implicit }: Roles, contexts: readonly Dimension[]): string[] {
  const last = rating ? `${implicit ? "weight" : "rating"} from "${rating.name}"` : "no rating";
  const typed = contexts.map(({ name, type }) => (type === "category" ? name : `${name} (${type})`));
  return [
    `User from "${user.name}", item from "${item.name}", ${last}${implicit ? ": an implicit log" : ""}.`,
    typed.length > 0 ? `Contexts: ${typed.join(", ")}.` : "No contexts.",
  ];
}

function sheetNotes(dimensions: readonly Dimension[], tables: readonly (Table | undefined)[]): string[] {
  return dimensions.flatMap(({ name, attributes }, d) => {
    const typed = attributes.map((attribute) => `${attribute.name} (${attribute.type})`);
    return tables[d] ? [`Attributes of ${name}: ${typed.join(", ") || "none"}.`] : [];
  });
}

function omissionNotes({ source }: Table, omitted: readonly Omission[]): string[] {
  const listed = omitted.map(({ column, reason }) => `${quote(column.name)} (${reason})`);
  return listed.length > 0 ? [`Left out of ${source}: ${listed.join(", ")}.`] : [];
}

function markNotes({ column, marks, sample }: Field): string[] {
  const notes = marks.length > 0 ? [`In ${column.name}, ${marks.map(quote).join(" or ")} means unknown.`] : [];
  return sample.includes("NA") ? [...notes, `In ${column.name}, "NA" is a value, not a missing mark.`] : notes;
}

/** Ratings, with any attribute tables, into a Dataset. The library and every file format come through here. */
export function buildDataset(rows: Rows, options: DatasetOptions = {}): Reading {
  const { users, items, attributes, ...rest } = options;
  const schema = checkOptions("dataset", schemaOptions, rest, ["users", "items", "attributes"]);
  const table = tableOf(rows);
  if (table.size === 0) throw new InputError(`${table.source}: there are no ratings`);
  const roles = findRoles(table, schema);
  const { contexts, omitted, ofItem } = chooseContexts(table, roles, schema);
  if (items) omitted.push(...ofItem.map((column) => ({ column, reason: "about the item" })));
  const columns = [roles.user, roles.item, ...contexts.map(({ column }) => column)];
  const names = ["user", "item", ...contexts.map(({ column }) => column.name)];
  const tables = tablesFor(names, { users, items: items ?? itemTable(table, roles.item, ofItem), attributes });
  checkNames(
    schema,
    table,
    names.map((name, d) => [name, tables[d]]),
  );

  const described = tables.map((sheet, d) => sheet && layOutSheet(sheet, d, names[d], columns[d].name, schema));
  const dimensions = names.map((name, d): Dimension => {
    if (d > ITEM) return contextDimension(contexts[d - ITEM - 1], schema, described[d]?.attributes);
    return { name, type: "category", members: [], attributes: described[d]?.attributes ?? [] };
  });
  const { missing, decimal, skipInvalid } = schema;
  const dateOrder = schema.dateOrder ?? orderEvidence(contexts.flatMap(({ sample }) => sample)).proven;
  const conventions = { ...(missing && { missing }), ...(decimal && { decimal }), ...(dateOrder && { dateOrder }) };
  const space: Space = {
    dimensions,
    implicit: roles.implicit,
    origin: {
      columns: { user: roles.user.name, item: roles.item.name, ...(roles.rating && { rating: roles.rating.name }) },
      ignored: omitted.map(({ column }) => column.name),
      conventions,
    },
  };
  const sheets = described.map((entry) => entry?.sheet);
  const reading = fill(space, { table, dimensions: columns, rating: roles.rating, sheets, conventions, skipInvalid });

  const notes = [
    ...[table, ...tables].flatMap((source) => source?.notes ?? []),
    ...roleNotes(roles, dimensions.slice(ITEM + 1)),
    ...omissionNotes(table, omitted),
    ...sheetNotes(dimensions, tables),
    ...described.flatMap((entry) => (entry ? omissionNotes(entry.sheet.key.table, entry.omitted) : [])),
    ...[...contexts, ...sheets.flatMap((sheet) => [...(sheet?.fields.values() ?? [])])].flatMap(markNotes),
    ...reading.notes,
  ];
  return { ...reading, notes };
}

/** Plain objects into a Dataset. Roles and types are inferred, and `notes` says how. */
export function dataset(rows: Rows, options?: DatasetOptions): Dataset & Pick<Reading, "notes"> {
  const { data, notes } = buildDataset(rows, options);
  return { ...data, notes };
}
