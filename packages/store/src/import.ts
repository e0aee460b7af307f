// A table into a store. It is read as for a fit, and the store keeps what was understood, in forms that read one way.
import {
  type Attribute,
  buildDataset,
  contextsOf,
  type Dataset,
  type DatasetOptions,
  type Dimension,
  extendDataset,
  type FieldValue,
  findByName,
  InputError,
  ITEM,
  idKey,
  type MemberRow,
  matchCells,
  parseTime,
  type Reading,
  type Rows,
  type Table,
  tableOf,
  textAt,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import type { Database } from "./databases/database";
import { namer } from "./layout";
import { readContents } from "./read";
import { flatten, type NewEvent, pagesOf, timeText } from "./rows";
import type { Layout } from "./tables";
import { writing } from "./write";

export interface Imported {
  readonly added: number;
  /** Rows that the store had already. */
  readonly known: number;
  readonly notes: Reading["notes"];
}

function fieldOf(attribute: Attribute, member: number): FieldValue {
  if (attribute.type === "label") return attribute.texts[member] || null;
  if (attribute.type === "category") return attribute.values[attribute.codes[member]] ?? null;
  if (attribute.type === "set") {
    const codes = attribute.codes.subarray(attribute.offsets[member], attribute.offsets[member + 1]);
    return codes.length > 0 ? Array.from(codes, (code) => attribute.values[code]) : null;
  }
  const number = attribute.numbers[member];
  return Number.isNaN(number) ? null : attribute.type === "date" ? new Date(number).toISOString() : number;
}

function* membersOf(
  { members, attributes }: Dimension,
  names: readonly string[],
  met: Set<number>,
): Generator<MemberRow> {
  for (const [member, id] of members.entries()) {
    const known = attributes
      .map((attribute, k) => [names[k], fieldOf(attribute, member)])
      .filter(([, value]) => value !== null);
    if (known.length > 0 || !met.has(member)) yield { id: idKey(id), attributes: Object.fromEntries(known) };
  }
}

/** Each row of a Dataset as an event. `names` are the store's for the dimensions. */
function eventMaker(table: Table, { data, kept }: Reading, names: readonly string[], typeNames: readonly string[]) {
  const { space, codes, values, ratings, events } = data;
  const { dimensions, origin } = space;
  // A Dataset keeps neither a session's id nor a time's offset.
  const textsOf = (name?: string) => {
    const column = name === undefined ? undefined : findByName(table.columns, name);
    return (row: number) => (column ? textAt(column, kept?.[row] ?? row) : "");
  };
  const sessionAt = textsOf(origin?.columns.session);
  const readers = contextsOf(space).map((d) => {
    const { name, type, members } = dimensions[d];
    const textAt = textsOf(name);
    return (row: number) => {
      const exact = values[d]?.[row] ?? Number.NaN;
      if (Number.isNaN(exact)) return [names[d], members[codes[d][row]]];
      if (type === "number") return [names[d], exact];
      const { offset = 0 } = parseTime(textAt(row), origin?.conventions.dateOrder ?? "dmy") ?? {};
      return [names[d], timeText({ instant: exact, offset })];
    };
  });
  return (row: number): NewEvent => {
    const { timestamp = null, ...context } = Object.fromEntries(readers.map((read) => read(row)));
    const type = events?.[row] ?? UNKNOWN;
    const weight = space.events?.[type]?.weight ?? 1;
    const known = JSON.stringify(context);
    return {
      id: null,
      user_id: idKey(dimensions[USER].members[codes[USER][row]]),
      session: (data.sessions?.[row] ?? UNKNOWN) === UNKNOWN ? null : idKey(sessionAt(row)),
      item_id: idKey(dimensions[ITEM].members[codes[ITEM][row]]),
      // The type's weight is multiplied in again at each fit, when it may have changed.
      rating: weight === 1 ? ratings[row] : Number((ratings[row] / weight).toPrecision(12)) || 1,
      event: typeNames[type] ?? null,
      timestamp,
      context: known === "{}" ? null : known,
    };
  };
}

/** Leaves out what would change nothing: a rating that its cell has, or an event at the exact time of a known one. */
function* newIn(events: Iterable<NewEvent>, known?: Dataset): Generator<NewEvent> {
  if (!known) return yield* events;
  const all = [...events];
  const table = tableOf(all.map(flatten));
  const isKnown = (name: string) =>
    findByName(known.space.dimensions, name) ?? Object.values(known.space.origin?.columns ?? {}).includes(name);
  const ignore = table.columns.map(({ name }) => name).filter((name) => !isKnown(name));
  const { data, kept } = extendDataset(known.space, table, { ignore, skipInvalid: true });
  const repeats = new Set<number>();
  for (const [row, match] of matchCells(known, data).entries()) {
    const k = kept?.[row] ?? row;
    const isSame = known.space.implicit ? all[k].timestamp !== null : known.ratings[match] === data.ratings[row];
    if (match !== UNKNOWN && isSame) repeats.add(k);
  }
  for (const [k, event] of all.entries()) if (!repeats.has(k)) yield event;
}

const kindOf = (implicit?: boolean) => (implicit ? "a log" : "ratings");

/** One transaction, so an import that is cut short leaves nothing, and can be run again. */
export async function importRows(database: Database, rows: Rows, options: DatasetOptions = {}): Promise<Imported> {
  const table = tableOf(rows);
  const reading = buildDataset(table, options);
  const { space, size, codes } = reading.data;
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
    const eventAt = eventMaker(table, reading, names, space.events?.map(({ name }) => nameIn("event", name)) ?? []);
    function* events() {
      for (let row = 0; row < size; row++) yield eventAt(row);
    }
    let count = 0;
    for (const page of pagesOf(newIn(events(), known))) count += (await writer.addEvents(page)).length;
    writer.setLayout({
      ...layout(),
      implicit: space.implicit,
      timed: before.timed || time !== undefined,
      types: { ...types, ...before.types },
      ...(options.context && { fixedContexts: true }),
    });
    return count;
  });
  const renamed = time && time.name !== "timestamp" ? [`In the store, ${time.name} is named timestamp.`] : [];
  return { added, known: size - added, notes: [...reading.notes, ...renamed] };
}
