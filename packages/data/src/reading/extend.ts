import { type Conventions, ITEM, type Space } from "../cube/cube";
import { findByName, namesOf } from "../find-named";
import { quote } from "../messages";
import { plainSpace } from "../versions/plain";
import { type AttributeSource, asJoined, keyColumn, sourceFor, tablesFor } from "./attributes/attribute-tables";
import { joinedTable } from "./attributes/joined-columns";
import { type DatasetOptions, splitOptions } from "./dataset";
import { encodeRows, type Reading, readingAfter } from "./encode-rows";
import { settleRows } from "./events/settle-rows";
import { missingRole } from "./roles/choose-column";
import { aliasesOf, isIgnored } from "./roles/column-options";
import { againstColumns, isAmong, type Matched, matchColumns } from "./roles/match-columns";
import type { Column } from "./tables/column";
import type { Table } from "./tables/table";
import { type Rows, tableOf } from "./tables/table-of";

/** The table with every row given a user, and the same columns matched in it. */
function settle(space: Space, given: Table, matched: Matched, conventions: Conventions) {
  const { dimensions, ...others } = matched;
  if (given.size === 0) return { table: given, matched, notes: [] };
  const [user, item] = dimensions;
  if (!user && !matched.session) throw missingRole(given, "user");
  if (!item) throw missingRole(given, "item");
  if (!matched.rating && !space.implicit) throw missingRole(given, "rating");
  const nobody = user ?? { name: "user", texts: [""], codes: new Int32Array(given.size) };
  const whole = user ? given : { ...given, columns: [...given.columns, nobody] };
  const { table, roles, rows, notes } = settleRows(whole, { ...others, user: nobody, item }, conventions, space.origin);
  const again = [nobody, ...dimensions.slice(ITEM)].map(
    (column) => column && table.columns[whole.columns.indexOf(column)],
  );
  return { table, rows, notes, matched: { ...roles, dimensions: again } };
}

/**
 * Reads new ratings against an existing space. The Dataset's space is that one with new members appended, so every old
 * code keeps its meaning. Attribute tables replace the attributes that they give, and need no ratings beside them.
 */
export function extendDataset(space: Space, rows: Rows, options?: DatasetOptions): Reading {
  const reading = readUpdate(space, rows, options);
  return { ...reading, data: { ...reading.data, space: plainSpace(reading.data.space) } };
}

/** The same at the cost of the rows alone: the new space's long lists are views of the old one's. */
export function readUpdate(space: Space, rows: Rows, options: DatasetOptions = {}): Reading {
  const [schema, attributeTables] = splitOptions(options);
  const { origin, dimensions } = space;
  const {
    dateOrder = origin?.conventions.dateOrder,
    decimal = origin?.conventions.decimal,
    missing = origin?.conventions.missing,
  } = schema;
  const conventions = { dateOrder, decimal, missing };
  const given = tableOf(rows);
  const { table, matched, ...settled } = settle(space, given, matchColumns(space, given, schema), conventions);

  const used = [
    ...matched.dimensions,
    matched.rating,
    matched.event,
    matched.session,
    ...againstColumns(space, table, schema),
  ];
  const notes = [...(table.notes ?? []), ...settled.notes];
  const leaveOut = (of: Table, columns: readonly Column[], why = "") => {
    if (columns.length > 0)
      notes.push(`Left out of ${of.source}${why}: ${columns.map(({ name }) => quote(name)).join(", ")}.`);
  };
  const sources = tablesFor(namesOf(dimensions), attributeTables).map((own, d) => {
    const found: AttributeSource[] = [];
    const key = d <= ITEM && table.size > 0 ? matched.dimensions[d] : undefined;
    const isOwn = ({ name }: Column) => findByName(dimensions[d].attributes, name) && !isAmong(schema.ignore, name);
    const columns = key ? table.columns.filter((column) => !used.includes(column) && isOwn(column)) : [];
    const joined = key && joinedTable(table, key, columns, conventions);
    used.push(...columns);
    if (joined) {
      const forNewOnly = namesOf(dimensions[d].attributes).filter((name) => isAmong(origin?.ignored, name));
      found.push({ ...asJoined(sourceFor(dimensions[d], joined, joined.columns[0], conventions), schema), forNewOnly });
    }
    if (!own) return found;
    const ownKey = keyColumn(own, d, [origin?.columns.user, origin?.columns.item][d] ?? dimensions[d].name);
    const wanted = own.columns.filter((column) => !isIgnored(schema, aliasesOf(column, dimensions[d].name)));
    leaveOut(
      own,
      wanted.filter((column) => column !== ownKey && !isOwn(column)),
      ", as only a refit adds an attribute",
    );
    return [...found, sourceFor(dimensions[d], { ...own, columns: wanted }, ownKey, conventions)];
  });
  leaveOut(
    table,
    table.columns.filter((column) => !used.includes(column)),
  );
  return readingAfter(encodeRows(space, { ...matched, table, sources, conventions, schema }), notes, settled.rows);
}
