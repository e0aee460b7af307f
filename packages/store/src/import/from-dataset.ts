// A Dataset's rows and members, in forms that read only one way: no decimal commas, missing marks or local dates.
import {
  type Attribute,
  contextsOf,
  type Dimension,
  type FieldValue,
  ITEM,
  type MemberRow,
  type Reading,
  type Table,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import { findByName, idKey, parseTime, textAt } from "@ctxrec/data/internal";
import { type NewEvent, timeText } from "../rows";

function fieldOf(attribute: Attribute, member: number): FieldValue {
  if (attribute.type === "label") return attribute.texts[member] || null;
  if (attribute.type === "category") return attribute.values[attribute.codes[member]] ?? null;
  if (attribute.type === "set") {
    const codes = attribute.codes.subarray(attribute.offsets[member], attribute.offsets[member + 1]);
    return codes.length > 0 ? Array.from(codes, (code) => attribute.values[code]) : null;
  }
  if (attribute.type === "vector") {
    const vector = attribute.numbers.subarray(member * attribute.width, (member + 1) * attribute.width);
    return Number.isNaN(vector[0]) ? null : [...vector];
  }
  const number = attribute.numbers[member];
  return Number.isNaN(number) ? null : attribute.type === "date" ? new Date(number).toISOString() : number;
}

export function* membersOf(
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

/** A row's weight without its type's, which each fit works out afresh. */
const amountOf = (product: number, weight: number) =>
  weight === 1 ? product : weight === 0 ? 1 : Number((product / weight).toPrecision(12));

/** Each row of a Dataset as an event. `names` are the store's for the dimensions. */
function eventMaker(
  table: Table,
  { data, kept }: Pick<Reading, "data" | "kept">,
  names: readonly string[],
  typeNames: readonly string[],
) {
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
      rating: Number.isNaN(ratings[row]) ? null : amountOf(ratings[row], weight),
      event: typeNames[type] ?? null,
      timestamp,
      context: known === "{}" ? null : known,
    };
  };
}

/** The rated rows, and then those that were met and not rated. */
export function* eventsOf(
  table: Table,
  reading: Reading,
  names: readonly string[],
  typeNames: readonly string[],
): Generator<NewEvent> {
  const { space, size, unrated } = reading.data;
  const eventAt = eventMaker(table, reading, names, typeNames);
  for (let row = 0; row < size; row++) yield eventAt(row);
  if (!unrated) return;
  const data = { ...unrated, space, ratings: new Float64Array(unrated.size).fill(Number.NaN) };
  // Nothing says which of the table's rows these were, so their times lose their offsets.
  const unratedAt = eventMaker({ ...table, columns: [] }, { data }, names, typeNames);
  for (let row = 0; row < data.size; row++) yield unratedAt(row);
}
