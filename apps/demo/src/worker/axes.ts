import { type Dataset, type Dimension, type Level, levelsOf, UNKNOWN } from "@ctxrec/data";
import { labelOf, rollsUpTo } from "@ctxrec/data/internal";

/** A level, a set such as `item.genres`, or a log's types of event: anything along which the cube can be laid out. */
export interface Axis {
  readonly name: string;
  /** The types of event count as one more dimension, after the last. */
  readonly dimension: number;
  readonly size: number;
  /** The next axis down its hierarchy. */
  readonly finer?: string;
}

export interface Grouping extends Axis {
  /** Each row's member. */
  readonly members: Int32Array;
  /** True where the values are coded in their order, as bands and the calendar are. */
  readonly isOrdered: boolean;
  labelOf(value: number): string;
  /** A member of a set has several. */
  valuesOf(member: number): readonly number[] | Int32Array;
}

function finerThan(level: Level, levels: readonly Level[]): string | undefined {
  const below = levels.filter((other) => other.values.length > level.values.length || !other.attribute);
  return below.filter((other) => rollsUpTo(other, level)).sort((a, b) => a.values.length - b.values.length)[0]?.name;
}

function ofLevel(level: Level, levels: readonly Level[], of: Dimension, members: Int32Array): Grouping {
  const { name, dimension, values, attribute, ofMember } = level;
  return {
    ...{ name, dimension, members, size: values.length, finer: finerThan(level, levels) },
    isOrdered: of.type !== "category" || (attribute !== undefined && attribute.type !== "category"),
    labelOf: (value) => (attribute ? values[value] : labelOf(of, value)),
    valuesOf: (member) => [ofMember?.[member] ?? member],
  };
}

function setsOf({ name, attributes }: Dimension, dimension: number, members: Int32Array): Grouping[] {
  return attributes
    .filter((attribute) => attribute.type === "set")
    .map(({ values, offsets, codes, ...set }) => ({
      ...{ name: `${name}.${set.name}`, dimension, members, size: values.length, finer: name, isOrdered: false },
      labelOf: (value) => values[value],
      valuesOf: (member) =>
        offsets[member] < offsets[member + 1] ? codes.subarray(offsets[member], offsets[member + 1]) : [UNKNOWN],
    }));
}

function ofEvents({ space, events }: Dataset): Grouping[] {
  const { events: types = [], dimensions, origin } = space;
  if (!events) return [];
  const axis = { name: origin?.columns.event ?? "event", dimension: dimensions.length, size: types.length };
  return [
    { ...axis, members: events, isOrdered: true, labelOf: (type) => types[type].name, valuesOf: (type) => [type] },
  ];
}

export function groupingsOf(data: Dataset): Grouping[] {
  const { dimensions } = data.space;
  const levels = levelsOf(data.space);
  return [
    ...dimensions.flatMap((dimension, d) => setsOf(dimension, d, data.codes[d])),
    ...levels.map((level) => ofLevel(level, levels, dimensions[level.dimension], data.codes[level.dimension])),
    ...ofEvents(data),
  ];
}
