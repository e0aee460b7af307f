import { type Attribute, type Dimension, findNamed, levelsOf, type Space } from "@ctxrec/data";
import { isNumeric } from "@ctxrec/data/internal";

/** Something that can be ranked or filtered on: a dimension's members, or one of its attributes. */
export interface Facet {
  /** `item`, `item.genre`. */
  readonly name: string;
  readonly dimension: number;
  readonly attribute?: Attribute;
}

/** A facet's values, and which of them each member has. */
export interface Grouping {
  readonly values: readonly string[];
  of(member: number): ArrayLike<number> & Iterable<number>;
}

export function facetsOf({ dimensions }: Space): Facet[] {
  return dimensions.flatMap(({ name, attributes }, dimension) => [
    { name, dimension },
    ...attributes
      .filter((attribute) => isNumeric(attribute) || ["category", "set", "label"].includes(attribute.type))
      .map((attribute) => ({ name: `${name}.${attribute.name}`, dimension, attribute })),
  ]);
}

/** The dimension that a target of `recommend` ranks. */
export const dimensionOfTarget = (space: Space, target: string): number =>
  findNamed("target", facetsOf(space), target).dimension;

/** Numbers and dates group by band, and labels by their text. */
function groupBy(dimension: Dimension, attribute: Attribute): Grouping {
  if (attribute.type === "set") {
    const { values, offsets, codes } = attribute;
    return { values, of: (member) => codes.subarray(offsets[member], offsets[member + 1]) };
  }
  if (attribute.type === "label") {
    const { texts } = attribute;
    const values = [...new Set(texts)];
    const codes = new Map(values.map((text, code) => [text, code]));
    return { values, of: (member) => (texts[member] ? [codes.get(texts[member]) as number] : []) };
  }
  const [, { values, ofMember }] = levelsOf({
    implicit: false,
    dimensions: [{ ...dimension, attributes: [attribute] }],
  });
  const codes = ofMember as Int32Array;
  return { values, of: (member) => (codes[member] < 0 ? [] : [codes[member]]) };
}

const groupings = new WeakMap<Attribute, Grouping>();

export function groupingOf(dimension: Dimension, attribute?: Attribute): Grouping {
  if (!attribute) return { values: dimension.members, of: (member) => [member] };
  const grouping = groupings.get(attribute) ?? groupBy(dimension, attribute);
  groupings.set(attribute, grouping);
  return grouping;
}
