// A dimension's members and their attributes change by copying. No code that a fitted model holds ever moves.

import { concatenate } from "../arrays/columns";
import { countCodes, UNKNOWN } from "../arrays/groups";
import { valueKey, vocabulary } from "../keys";
import { quantileCuts } from "./bands";
import type { Attribute, Dimension, SetAttribute } from "./cube";

/** A text for a category or a label, texts for a set, a number, or a vector. Undefined is unknown. */
export type AttributeValue = string | readonly string[] | number | ArrayLike<number> | undefined;

export function emptyAttribute(name: string, type: Attribute["type"], width = 0): Attribute {
  if (type === "label") return { type, name, texts: [] };
  if (type === "category") return { type, name, values: [], codes: new Int32Array() };
  if (type === "set") return { type, name, values: [], offsets: new Int32Array(1), codes: new Int32Array() };
  if (type === "vector") return { type, name, width, numbers: new Float32Array() };
  return { type, name, numbers: new Float64Array() };
}

function padded<T extends Int32Array | Float32Array | Float64Array>(from: T, into: T, blank: number): T {
  into.set(from);
  return into.fill(blank, from.length) as T;
}

function withSets(set: SetAttribute, size: number, given: ReadonlyMap<number, AttributeValue>): SetAttribute {
  const values = vocabulary(set.name, set.values, valueKey);
  const old = padded(set.offsets, new Int32Array(size + 1), set.codes.length);
  const offsets = old.slice();
  const parts: ArrayLike<number>[] = [];
  let [next, shift] = [0, 0];
  function keepUpTo(end: number) {
    if (old[end] > old[next]) parts.push(set.codes.subarray(old[next], old[end]));
    for (; next < end; next++) offsets[next + 1] += shift;
  }
  for (const [member, texts = []] of given) {
    keepUpTo(member);
    const held = [...new Set((texts as readonly string[]).map((text) => values.add(text)))];
    parts.push(held);
    shift += held.length - (old[member + 1] - old[member]);
    offsets[++next] += shift;
  }
  keepUpTo(size);
  return { ...set, values: values.values(), offsets, codes: concatenate(Int32Array, parts) };
}

/** The attribute for `size` members, of whom some, given in ascending order, get new values. */
export function withValues(attribute: Attribute, size: number, given: ReadonlyMap<number, AttributeValue>): Attribute {
  if (attribute.type === "set") return withSets(attribute, size, given);
  if (attribute.type === "label") {
    const texts = [...attribute.texts, ...new Array<string>(size - attribute.texts.length).fill("")];
    for (const [member, text = ""] of given) texts[member] = text as string;
    return { ...attribute, texts };
  }
  if (attribute.type === "category") {
    const values = vocabulary(attribute.name, attribute.values, valueKey);
    const codes = padded(attribute.codes, new Int32Array(size), UNKNOWN);
    for (const [member, text] of given) codes[member] = text ? values.add(text as string) : UNKNOWN;
    return { ...attribute, values: values.values(), codes };
  }
  if (attribute.type === "vector") {
    const { width } = attribute;
    const numbers = padded(attribute.numbers, new Float32Array(size * width), Number.NaN);
    const unknown = new Float32Array(width).fill(Number.NaN);
    for (const [member, vector = unknown] of given) numbers.set(vector as ArrayLike<number>, member * width);
    return { ...attribute, numbers };
  }
  const numbers = padded(attribute.numbers, new Float64Array(size), Number.NaN);
  for (const [member, number = Number.NaN] of given) numbers[member] = number as number;
  // Pinned first, or the other members would move between bands under a fitted model.
  const pinned = attribute.numbers.length > 0 && { cuts: attribute.cuts ?? quantileCuts(attribute.numbers) };
  return { ...attribute, ...pinned, numbers };
}

/** A member's value in a form that can be compared between versions of one attribute. */
export function storedValue(attribute: Attribute, member: number): string | number {
  if (attribute.type === "label") return attribute.texts[member];
  if (attribute.type === "category") return attribute.codes[member];
  if (attribute.type === "set")
    return attribute.codes
      .slice(attribute.offsets[member], attribute.offsets[member + 1])
      .sort()
      .join();
  const width = attribute.type === "vector" ? attribute.width : 1;
  return attribute.numbers.subarray(member * width, (member + 1) * width).join();
}

/** The dimension with a longer list of members. Nothing is known of the new ones. */
export function withMembers(dimension: Dimension, members: readonly string[]): Dimension {
  if (members.length === dimension.members.length) return dimension;
  const attributes = dimension.attributes.map((attribute) => withValues(attribute, members.length, new Map()));
  return { ...dimension, members, attributes };
}

/** Erases these members' attributes, and blanks each value that nobody holds any more, such as a postcode. */
export function withoutAttributes(dimension: Dimension, members: Iterable<number>): Dimension {
  const gone = new Map([...members].sort((a, b) => a - b).map((member) => [member, undefined]));
  const attributes = dimension.attributes.map((attribute) => {
    const erased = withValues(attribute, dimension.members.length, gone);
    if (!("values" in erased)) return erased;
    const holders = countCodes(erased.codes, erased.values.length);
    return { ...erased, values: erased.values.map((value, code) => (holders[code] > 0 ? value : "")) };
  });
  return { ...dimension, attributes };
}
