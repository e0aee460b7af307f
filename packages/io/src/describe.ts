import { type Attribute, type Dataset, type Dimension, ITEM, scaleOf } from "@ctxrec/data";

/** How one column was read. */
export type ColumnDescription = {
  readonly column: string;
  /** `user`, `item`, `rating`, `weight`, `context`, `left out`, or such as `item attribute`. */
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

function summarize(attribute: Attribute): Summary {
  if (attribute.type === "category") return listed(attribute.values, countUnknown(attribute.codes));
  if (attribute.type === "set")
    return listed(attribute.values, attribute.offsets.filter((offset, k, all) => offset === all[k + 1]).length);
  if (attribute.type !== "label") return ranged(attribute.numbers, attribute.type === "date");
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

/** The role and the type that each column was given, as rows to show. */
export function describeDataset({ space, codes, values, ratings }: Dataset): ColumnDescription[] {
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
  return [user, item, ...rating, ...contexts, ...ignored, ...dimensions.flatMap(attributesOf)];
}
