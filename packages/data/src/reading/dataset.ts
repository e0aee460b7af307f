import { type Dataset, type Dimension, ITEM, type Origin } from "../cube/cube";
import { InputError } from "../errors";
import { findByName, namesOf } from "../find-named";
import {
  type AttributeTables,
  asJoined,
  inOrderOfShowing,
  keyColumn,
  tablesFor,
  typeAttributes,
} from "./attributes/attribute-tables";
import { joinedTable } from "./attributes/joined-columns";
import { encodeRows, type Reading, readingAfter } from "./encode-rows";
import { settleRows } from "./events/settle-rows";
import { attributeNotes, markNotes, omissionNotes, roleNotes } from "./notes";
import { checkNames, withoutPositions } from "./roles/column-options";
import { checkAssumedNames } from "./roles/headerless";
import { contextDimension, sortOtherColumns } from "./roles/other-columns";
import { findRoles } from "./roles/roles";
import { checkOptions, type Schema, schemaOptions } from "./schema";
import { type Table, withPlainNames } from "./tables/table";
import { type AsyncRows, collectRows, isAsync, type Rows, tableOf } from "./tables/table-of";
import { fieldOf } from "./values/field";
import { unratedNote } from "./values/ratings";
import { orderEvidence } from "./values/times";

export type DatasetOptions = Schema & AttributeTables;

/** Takes the attribute tables out of the options, and checks the rest. */
export function splitOptions({ users, items, attributes, ...rest }: DatasetOptions): [Schema, AttributeTables] {
  return [checkOptions("dataset", schemaOptions, rest, ["users", "items", "attributes"]), { users, items, attributes }];
}

/** Ratings, with any attribute tables, into a Dataset. The library and every file format come through here. */
export function buildDataset(rows: Rows, options: DatasetOptions = {}): Reading {
  const [given, attributeTables] = splitOptions(options);
  const read = tableOf(rows);
  if (read.size === 0) throw new InputError(`${read.source}: there are no ratings`);
  const whole = checkAssumedNames(withPlainNames(read), given);
  const schema = withoutPositions(given, whole);
  const settled = settleRows(whole, findRoles(whole, schema), schema);
  const { table, roles } = settled;

  const { contexts, omitted, against, ...others } = sortOtherColumns(
    table,
    roles,
    schema,
    Object.keys(attributeTables.attributes ?? {}),
  );
  const columns = [roles.user, roles.item, ...contexts.map(({ column }) => column)];
  const names = ["user", "item", ...contexts.map(({ column }) => column.name)];
  const tables = tablesFor(names, attributeTables);
  // An attribute table has the last word on its own columns.
  const joined = others.joined.map((own, d) => own.filter(({ name }) => !findByName(tables[d]?.columns ?? [], name)));
  others.joined.forEach((own, d) => {
    for (const column of own)
      if (!joined[d].includes(column)) omitted.push({ column, reason: `about the ${names[d]}` });
  });
  const joinedTables = joined.map((own, d) => joinedTable(table, columns[d], own, schema));
  checkNames(
    schema,
    table,
    [joinedTables, tables].flatMap((list) => list.map((of, d) => [names[d], of] as const)),
  );

  const typed = names.map((name, d) =>
    [joinedTables[d], tables[d]].flatMap((of) => {
      if (!of) return [];
      const isJoined = of === joinedTables[d];
      const key = isJoined ? of.columns[0] : keyColumn(of, d, columns[d].name);
      const { source, ...rest } = typeAttributes(of, key, d, name, schema);
      return [{ ...rest, source: isJoined ? asJoined(source, schema) : source }];
    }),
  );
  const dimensions = names.map((name, d): Dimension => {
    const attributes = inOrderOfShowing(typed[d].flatMap((each) => each.attributes));
    if (d > ITEM) return contextDimension(contexts[d - ITEM - 1], schema, tables[d] && attributes);
    return { name, type: "category", members: [], attributes };
  });
  const sources = typed.map((list) => list.map(({ source }) => source));
  const fields = [...contexts, ...sources.flat().flatMap(({ fields }) => [...fields.values()])];

  const { missing, decimal, events } = schema;
  const dated = [...contexts, ...joined.flat().map((column) => fieldOf(table, column, schema))];
  const dateOrder = schema.dateOrder ?? orderEvidence(dated.flatMap(({ sample }) => sample)).proven;
  const conventions = { ...(missing && { missing }), ...(decimal && { decimal }), ...(dateOrder && { dateOrder }) };
  const { implicit, ...named } = roles;
  const origin: Origin = {
    columns: Object.fromEntries(
      Object.entries(named).flatMap(([role, of]) => (of ? [[role, of.name]] : [])),
    ) as Origin["columns"],
    ignored: omitted.map(({ column }) => column.name),
    conventions,
    ...(joined.flat().length > 0 && { attributes: namesOf(joined.flat()).sort() }),
    ...(events && { events }),
    ...(against.length > 0 && { against }),
    ...(settled.marks.length > 0 && { anonymous: settled.marks }),
  };
  const reading = encodeRows(
    { dimensions, implicit, origin },
    { ...named, table, dimensions: columns, sources, conventions, schema },
  );
  if (reading.data.size === 0) throw new InputError(`${table.source}: no row has a rating`);

  const notes = [
    ...[table, ...tables].flatMap((source) => source?.notes ?? []),
    ...roleNotes(roles, reading.data.space),
    ...omissionNotes(table, omitted),
    ...attributeNotes(reading.data.space, joined),
    ...typed.flat().flatMap(({ source, omitted }) => omissionNotes(source.key.table, omitted)),
    ...fields.flatMap(markNotes),
    ...settled.notes,
    ...(roles.rating && !implicit ? unratedNote(fieldOf(table, roles.rating, schema)) : []),
  ];
  return readingAfter(reading, notes, settled.rows);
}

type Noted = Dataset & Pick<Reading, "notes">;

async function datasetFrom(rows: AsyncRows, { users, items, ...rest }: Schema & AttributeTables<Rows | AsyncRows>) {
  const table = await collectRows(rows);
  const attributes: [string, Table][] = [];
  // In turn, since the cursors of one connection cannot be read at once.
  const described = {
    users: users && (await collectRows(users, "users")),
    items: items && (await collectRows(items, "items")),
  };
  for (const [name, of] of Object.entries(rest.attributes ?? {}))
    attributes.push([name, await collectRows(of, `attributes of ${name}`)]);
  return dataset(table, { ...rest, ...described, attributes: Object.fromEntries(attributes) });
}

/** Rows or columns into a Dataset. Roles and types are inferred, and `notes` says how. A cursor gives a promise. */
export function dataset(rows: Rows, options?: DatasetOptions): Noted;
export function dataset(rows: AsyncRows, options?: Schema & AttributeTables<Rows | AsyncRows>): Promise<Noted>;
export function dataset(
  rows: Rows | AsyncRows,
  options: Schema & AttributeTables<Rows | AsyncRows> = {},
): Noted | Promise<Noted> {
  if (isAsync(rows)) return datasetFrom(rows, options);
  const { data, notes } = buildDataset(rows, options as DatasetOptions);
  return { ...data, notes };
}
