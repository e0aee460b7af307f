// A store as a Dataset. It goes through the same reader as a file, so roles and types follow the same rules.
import {
  type DatasetOptions,
  isInputError,
  type Message,
  type Reading,
  type StoreContents,
  type Table,
} from "@ctxrec/data";
import { buildDataset, say, tableBuilder } from "@ctxrec/data/internal";
import { pageAfter } from "./changes";
import type { Database } from "./databases/database";
import { readState } from "./format";
import { flatten, isRole, PAGE, readingOf } from "./rows";
import type { Layout, Tables } from "./tables";

/** Each page is its own transaction: a long one would keep SQLite from emptying its log. Later changes are left out. */
async function eachRow<T extends "ctxrec_events" | "ctxrec_members">(
  database: Database,
  table: T,
  last: number,
  visit: (row: Tables[T]) => void,
): Promise<void> {
  for (let after = 0; after < last; ) {
    const page = await database.read((queries) => pageAfter(queries, table, after));
    for (const row of page) if (row.position <= last) visit(row);
    after = page[PAGE - 1]?.position ?? last;
  }
}

async function readMembers(database: Database, events: Table) {
  const rows = new Map<string, Map<string, object>>();
  const withdrawn = new Set<string>();
  // A member that changes meanwhile moves to a later position, so these are read to the end.
  await eachRow(database, "ctxrec_members", Number.MAX_SAFE_INTEGER, (record) => {
    const { dimension, id } = record;
    if (!rows.has(dimension)) rows.set(dimension, new Map());
    rows.get(dimension)?.set(id, { [dimension]: id, ...JSON.parse(record.attributes) });
    if (dimension === "item") withdrawn[record.withdrawn ? "add" : "delete"](id);
  });
  const tables = new Map<string, Table>();
  for (const [dimension, members] of rows) {
    const column = events.columns.find(({ name }) => name === dimension);
    if (!column) continue;
    const builder = tableBuilder(`the store's ${dimension}s`);
    for (const row of members.values()) builder.add(row);
    // The reader takes a table that describes nobody in the events for a slip. In a young store it is none.
    const met = Array.from({ length: Math.min(2, column.texts.length) }, (_, code) => column.texts.at(code)).find(
      Boolean,
    );
    if (met && !members.has(met)) builder.add({ [dimension]: met });
    tables.set(dimension, builder.finish());
  }
  return { tables, withdrawn: [...withdrawn] };
}

function datasetOf(
  events: Table,
  tables: ReadonlyMap<string, Table>,
  layout: Layout,
  plain: readonly string[] = [],
): Reading {
  const { user: users, item: items, ...attributes } = Object.fromEntries(tables);
  const names = new Set(columnsOf(events, tables));
  const { types, ...options } = readingOf(layout, events.columns);
  const imported = Object.entries(layout.types ?? {}).filter(([name]) => names.has(name));
  const context = events.columns.map(({ name }) => name).filter((name) => !Object.hasOwn(options.columns ?? {}, name));
  const reading: DatasetOptions = {
    ...options,
    types: { ...Object.fromEntries([...imported, ...plain.map((name) => [name, "category"])]), ...types },
    ...(layout.fixedContexts && { context }),
    skipInvalid: true,
  };
  return buildDataset(events, { ...reading, users, items, attributes });
}

/** Every context and attribute, by the name that `types` has for it. */
const columnsOf = (events: Table, tables: ReadonlyMap<string, Table>): string[] => [
  ...events.columns.map(({ name }) => name).filter((name) => !isRole(name)),
  ...[...tables].flatMap(([dimension, { columns }]) => columns.slice(1).map(({ name }) => `${dimension}.${name}`)),
];

/**
 * The reader may stop to ask about a column, such as whether 03/04/2024 is in March. Nobody is there to answer during a
 * refit, so such a column is read as a category, which takes any text.
 */
function withoutQuestions(events: Table, tables: ReadonlyMap<string, Table>, layout: Layout): Reading {
  const notes: Message[] = [];
  const attempt = (plain: readonly string[]) => {
    try {
      return datasetOf(events, tables, layout, plain);
    } catch (error) {
      if (isInputError(error)) return error;
      throw error;
    }
  };
  const usual = attempt([]);
  if (!isInputError(usual)) return usual;
  const columns = columnsOf(events, tables);
  const plain = columns.filter((name) => {
    const alone = attempt(columns.filter((other) => other !== name));
    return isInputError(alone) && notes.push(say`Read ${name} as a category, because: ${alone.parts}`);
  });
  const reading = datasetOf(events, tables, layout, plain);
  return { ...reading, messages: [...notes, ...reading.messages] };
}

export async function readContents(database: Database): Promise<StoreContents> {
  const { position, layout } = await database.read(readState);
  const builder = tableBuilder("the store", (row) => `event ${row + 1}`);
  await eachRow(database, "ctxrec_events", position, (row) => builder.add(flatten(row)));
  const events = builder.finish();
  const { tables, withdrawn } = await readMembers(database, events);
  if (events.size === 0) return { notes: [], withdrawn, position };
  const { data, messages: notes } = withoutQuestions(events, tables, layout);
  return { data, notes, withdrawn, position };
}
