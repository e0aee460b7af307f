import { type Attribute, type Dataset, type Dimension, ITEM, UNKNOWN, type VectorAttribute } from "@ctxrec/data";
import { isNumeric, scaleOf } from "@ctxrec/data/internal";

/** How one column was read. */
export type ColumnDescription = {
  readonly column: string;
  /** `user`, `item`, `rating`, `weight`, `event`, `session`, `context`, `left out`, or such as `item attribute`. */
  readonly role: string;
  readonly type: string;
  /** How many different ids or values it has. Null for numbers and times. */
  readonly distinct: number | null;
  /** How many rows, or for an attribute how many members, have no value. */
  readonly unknown: number | null;
  /** Its first values, or its range. */
  readonly values: string;
};

type Summary = Pick<ColumnDescription, "distinct" | "unknown" | "values">;

const countUnknown = (codes: Int32Array) => codes.reduce((sum, code) => sum + Number(code < 0), 0);

function listed(values: readonly string[], unknown: number): Summary {
  const first = values.slice(0, 3).map((value) => (value.length > 24 ? `${value.slice(0, 23)}…` : value));
  return { distinct: values.length, unknown, values: [...first, ...(values.length > 3 ? ["…"] : [])].join(", ") };
}

function ranged(numbers: Float64Array, dates: boolean): Summary {
  const known = numbers.filter((number) => !Number.isNaN(number));
  const show = (number: number) => (dates ? new Date(number).toISOString().slice(0, 10) : String(number));
  const values = known.length > 0 ? scaleOf({ ratings: known }).map(show).join(" to ") : "";
  return { distinct: null, unknown: numbers.length - known.length, values };
}

function summarize(attribute: Attribute | VectorAttribute): Summary {
  if (attribute.type === "category") return listed(attribute.values, countUnknown(attribute.codes));
  if (attribute.type === "set")
    return listed(attribute.values, attribute.offsets.filter((offset, k, all) => offset === all[k + 1]).length);
  if (attribute.type === "vector") {
    const unknown = attribute.numbers.filter((number, k) => k % attribute.width === 0 && Number.isNaN(number)).length;
    return { distinct: null, unknown, values: `${attribute.width} numbers each` };
  }
  if (isNumeric(attribute)) return ranged(attribute.numbers, attribute.type === "date");
  const known = attribute.texts.filter(Boolean);
  return listed([...new Set(known)], attribute.texts.length - known.length);
}

function attributesOf({ name, type, attributes }: Dimension): ColumnDescription[] {
  return (type === "time" ? [] : attributes).map((attribute) => ({
    column: attribute.name,
    role: `${name} attribute`,
    type: attribute.type,
    ...summarize(attribute),
  }));
}

function eventColumns({ space, events, sessions }: Dataset): ColumnDescription[] {
  const { event = "event", session = "session" } = space.origin?.columns ?? {};
  const types = (space.events ?? []).map(({ name }) => name);
  const visits = () => new Set(sessions?.filter((code) => code !== UNKNOWN)).size;
  return [
    events && { column: event, role: "event", type: "category", ...listed(types, countUnknown(events)) },
    sessions && {
      column: session,
      role: "session",
      type: "id",
      ...listed([], countUnknown(sessions)),
      distinct: visits(),
    },
  ].filter((row) => row !== undefined);
}

/** The role and the type that each column was given, as rows to show. */
export function describeDataset(data: Dataset): ColumnDescription[] {
  const { space, codes, values, ratings } = data;
  const { dimensions, origin, implicit } = space;
  const [user, item, ...contexts] = dimensions.map(({ name, type, members }, d) => ({
    column: [origin?.columns.user, origin?.columns.item][d] ?? name,
    role: d > ITEM ? "context" : name,
    type: d > ITEM ? type : "id",
    ...(values[d] ? ranged(values[d], type === "time") : listed(members, countUnknown(codes[d]))),
  }));
  const rating = (origin ? [origin.columns.rating ?? []].flat() : ["rating"]).map((column) => ({
    column,
    role: implicit ? "weight" : "rating",
    type: "number",
    ...ranged(ratings, false),
  }));
  const nothing = { role: "left out", type: "", distinct: null, unknown: null, values: "" };
  const ignored = (origin?.ignored ?? []).map((column) => ({ column, ...nothing }));
  return [user, item, ...rating, ...eventColumns(data), ...contexts, ...ignored, ...dimensions.flatMap(attributesOf)];
}
