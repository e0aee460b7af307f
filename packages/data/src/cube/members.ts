// New versions of a dimension and its attributes. No code that a fitted model holds ever moves. A new member costs no
// copy; a known member's new category, number or set copies that one column.

import { rowsWhere } from "../arrays/columns";
import { countCodes, UNKNOWN } from "../arrays/groups";
import { valueKey, vocabulary } from "../keys";
import { withEntries } from "../versions/columns";
import { succeeding } from "../versions/derived";
import { setAt, withSets } from "../versions/sets";
import { appendTexts, withTexts } from "../versions/texts";
import { vectorAt, withVectors } from "../versions/vectors";
import { quantileCuts } from "./bands";
import type { Attribute, Dimension, VectorAttribute } from "./cube";

/** A text for a category or a label, texts for a set, a number, or a vector. Undefined is unknown. */
export type AttributeValue = string | readonly string[] | number | ArrayLike<number> | undefined;

export function emptyAttribute(name: string, type: Attribute["type"], width = 0): Attribute {
  if (type === "label") return { type, name, texts: [] };
  if (type === "category") return { type, name, values: [], codes: new Int32Array() };
  if (type === "set") return { type, name, values: [], offsets: new Int32Array(1), codes: new Int32Array() };
  if (type === "vector") return { type, name, width, numbers: new Float32Array() };
  return { type, name, numbers: new Float64Array() };
}

type Given = ReadonlyMap<number, AttributeValue>;

function withColumn(attribute: Exclude<Attribute, VectorAttribute>, size: number, given: Given): Attribute {
  if (attribute.type === "set") {
    const values = vocabulary(attribute.name, attribute.values, valueKey);
    const textsOf = (member: number) => (given.get(member) ?? []) as readonly string[];
    const sets = withSets(attribute, size, given.keys(), (member) => [...new Set(textsOf(member).map(values.add))]);
    return { ...attribute, ...sets, values: values.values() };
  }
  const textOf = (member: number) => (given.get(member) ?? "") as string;
  if (attribute.type === "label")
    return { ...attribute, texts: withTexts(attribute.texts, size, given.keys(), textOf) };
  if (attribute.type === "category") {
    const values = vocabulary(attribute.name, attribute.values, valueKey);
    const codeOf = (member: number) => (textOf(member) ? values.add(textOf(member)) : UNKNOWN);
    const codes = withEntries(attribute.codes, size, given.keys(), codeOf, UNKNOWN);
    return { ...attribute, values: values.values(), codes };
  }
  const numberOf = (member: number) => (given.get(member) ?? Number.NaN) as number;
  // Pinned first, or the other members would move between bands under a fitted model.
  const pinned = attribute.numbers.length > 0 && { cuts: attribute.cuts ?? quantileCuts(attribute.numbers) };
  return { ...attribute, ...pinned, numbers: withEntries(attribute.numbers, size, given.keys(), numberOf, Number.NaN) };
}

function sizeOf(attribute: Exclude<Attribute, VectorAttribute>): number {
  if (attribute.type === "set") return attribute.offsets.length - 1;
  if (attribute.type === "label") return attribute.texts.length;
  return attribute.type === "category" ? attribute.codes.length : attribute.numbers.length;
}

/** The attribute for `size` members, of whom some, given in ascending order, get new values. */
export function withValues(attribute: Attribute, size: number, given: Given): Attribute {
  if (attribute.type === "vector")
    return withVectors(attribute, size, given as ReadonlyMap<number, ArrayLike<number> | undefined>);
  const difference = { members: given.keys(), known: sizeOf(attribute), size };
  return succeeding<Attribute>(attribute, withColumn(attribute, size, given), difference);
}

/** What `withValues` would take to give a member the value that it has. */
export function valueAt(attribute: Attribute, member: number): AttributeValue {
  if (attribute.type === "label") return attribute.texts[member];
  if (attribute.type === "category") return attribute.values[attribute.codes[member]];
  if (attribute.type === "set") return Array.from(setAt(attribute, member), (code) => attribute.values[code]);
  return attribute.type === "vector" ? vectorAt(attribute, member) : attribute.numbers[member];
}

/** A member's value in a form that can be compared between versions of one attribute. */
export function storedValue(attribute: Attribute, member: number): string | number {
  if (attribute.type === "label") return attribute.texts[member];
  if (attribute.type === "category") return attribute.codes[member];
  if (attribute.type === "set") return setAt(attribute, member).toSorted().join();
  return String(valueAt(attribute, member));
}

/** The next version of a dimension, in which these known members, in ascending order, have changed. */
export const revised = (
  dimension: Dimension,
  parts: Pick<Dimension, "members" | "attributes">,
  members: readonly number[] = [],
): Dimension =>
  succeeding(
    dimension,
    { ...dimension, ...parts },
    { members, known: dimension.members.length, size: parts.members.length },
  );

/** The dimension with more members, of whom nothing is known. */
export function withMembers(dimension: Dimension, more: readonly string[]): Dimension {
  if (more.length === 0) return dimension;
  const members = appendTexts(dimension.members, more);
  const attributes = dimension.attributes.map((attribute) => withValues(attribute, members.length, new Map()));
  return revised(dimension, { members, attributes });
}

/** Erases these members' attributes, and blanks each value that nobody holds any more, such as a postcode. */
export function withoutAttributes(dimension: Dimension, members: Iterable<number>): Dimension {
  const gone = new Map([...members].sort((a, b) => a - b).map((member) => [member, undefined]));
  const attributes = dimension.attributes.map((attribute) => {
    const erased = withValues(attribute, dimension.members.length, gone);
    if (!("values" in erased)) return erased;
    const holders = countCodes(erased.codes, erased.values.length);
    const unheld = rowsWhere(holders.length, (code) => holders[code] === 0);
    const values = withTexts(erased.values, holders.length, unheld, () => "");
    return values === erased.values ? erased : { ...erased, values };
  });
  return { ...dimension, attributes };
}
