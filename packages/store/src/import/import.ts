// A table into a store. It is read as for a fit, and the store keeps what was understood.
import {
  type Dataset,
  type DatasetOptions,
  extendDataset,
  InputError,
  ITEM,
  type Message,
  type Rows,
  UNKNOWN,
} from "@ctxrec/data";
import { buildDataset, findByName, matchCells, say, tableOf } from "@ctxrec/data/internal";
import type { Database } from "../databases/database";
import { namer } from "../layout";
import { readContents } from "../read";
import { flatten, isRole, type NewEvent, pagesOf } from "../rows";
import type { Layout } from "../tables";
import { writing } from "../write";
import { eventsOf, membersOf } from "./from-dataset";

export interface Imported {
  readonly added: number;
  /** Rows that the store had already. */
  readonly known: number;
  readonly notes: readonly Message[];
}

/** Leaves out what would change nothing: a rating that its cell has, or an event at the exact time of a known one. */
function newAmong(all: readonly NewEvent[], known: Dataset): NewEvent[] {
  const table = tableOf(all.map(flatten));
  const isKnown = (name: string) => findByName(known.space.dimensions, name) || (name !== "timestamp" && isRole(name));
  const ignore = table.columns.map(({ name }) => name).filter((name) => !isKnown(name));
  // Any weight will do for a type that is new, since no row of it can be known.
  const types = [...new Set(all.flatMap(({ event }) => event ?? []))].filter(
    (type) => !findByName(known.space.events ?? [], type),
  );
  const weights = Object.fromEntries(types.map((type) => [type, 1]));
  const { data, kept } = extendDataset(known.space, table, { ignore, events: weights, skipInvalid: true });
  const repeats = new Set<number>();
  for (const [row, match] of matchCells(known, data).entries()) {
    const k = kept?.[row] ?? row;
    const isSame = known.space.implicit ? all[k].timestamp !== null : known.ratings[match] === data.ratings[row];
    if (match !== UNKNOWN && isSame) repeats.add(k);
  }
  return all.filter((_, k) => !repeats.has(k));
}

/** Each comparison is a pass over the store's rows, so it takes as many new ones as sit easily in memory. */
const COMPARED_AT_ONCE = 250_000;

function* newIn(events: Iterable<NewEvent>, known?: Dataset): Generator<NewEvent> {
  if (!known) yield* events;
  else for (const page of pagesOf(events, COMPARED_AT_ONCE)) yield* newAmong(page, known);
}

const kindOf = (implicit?: boolean) => (implicit ? "a log" : "ratings");

/** One transaction, so an import that is cut short leaves nothing, and can be run again. */
export async function importRows(database: Database, rows: Rows, options: DatasetOptions = {}): Promise<Imported> {
  const table = tableOf(rows);
  const reading = buildDataset(table, options);
  const { space, size, codes, unrated } = reading.data;
  const { data: known } = await readContents(database);
  const time = space.dimensions.find(({ type }) => type === "time");

  const { result: added } = await writing(database, async (writer) => {
    const before = writer.before.layout;
    if (before.implicit === !space.implicit)
      throw new InputError(
        `the store holds ${kindOf(before.implicit)}, and ${table.source} holds ${kindOf(space.implicit)}`,
      );
    const { nameIn, layout } = namer(before);
    const names = space.dimensions.map((dimension, d) =>
      d <= ITEM ? dimension.name : dimension === time ? "timestamp" : nameIn("context", dimension.name),
    );
    const types: NonNullable<Layout["types"]> = {};
    for (const [d, dimension] of space.dimensions.entries()) {
      if (d > ITEM) types[names[d]] = dimension.type;
      const attributes = dimension.type === "category" ? dimension.attributes : [];
      const attributeNames = attributes.map(({ name }) => nameIn(names[d], name));
      for (const [k, { type }] of attributes.entries()) types[`${names[d]}.${attributeNames[k]}`] = type;
      if (dimension.type !== "category") continue;
      for (const page of pagesOf(membersOf(dimension, attributeNames, new Set(codes[d]))))
        await writer.setMembers(names[d], page);
    }
    const events = eventsOf(table, reading, names, space.events?.map(({ name }) => nameIn("event", name)) ?? []);
    let count = 0;
    for (const page of pagesOf(newIn(events, known))) count += (await writer.addEvents(page)).length;
    writer.setLayout({
      ...layout(),
      implicit: space.implicit,
      timed: before.timed || time !== undefined,
      types: { ...types, ...before.types },
      ...(options.context && { fixedContexts: true }),
      ...(options.missing && { missing: [""] }),
      ...(options.events && { events: { ...before.events, ...options.events } }),
    });
    return count;
  });
  const renamed = time && time.name !== "timestamp" ? [say`In the store, ${time.name} is named timestamp.`] : [];
  return { added, known: size + (unrated?.size ?? 0) - added, notes: [...reading.messages, ...renamed] };
}
