import { type Attribute, groupRows } from "@ctxrec/data";
import { countTo } from "@ctxrec/data/internal";
import { byActivity } from "../search/cap";
import type { DistanceInputs } from "./distance";

function valuesOf(attribute: Attribute, member: number): number[] {
  if (attribute.type !== "set") return attribute.type === "category" ? [attribute.codes[member]] : [];
  return [...attribute.codes.subarray(attribute.offsets[member], attribute.offsets[member + 1])];
}

/** The members that have each value of one attribute, in the given order. */
function holdersBy(attribute: Attribute, order: Int32Array): (value: number) => Int32Array {
  if (attribute.type !== "category" && attribute.type !== "set") return () => new Int32Array();
  const { codes, values } = attribute;
  const starts = attribute.type === "set" ? attribute.offsets : countTo(order.length + 1);
  const owners = new Int32Array(codes.length);
  const entries = new Int32Array(codes.length);
  let count = 0;
  for (const member of order) {
    for (let entry = starts[member]; entry < starts[member + 1]; entry++) {
      owners[entry] = member;
      entries[count++] = entry;
    }
  }
  const { offsets, rows } = groupRows(codes, values.length, entries);
  const holders = rows.map((entry) => owners[entry]);
  return (value) => holders.subarray(offsets[value] ?? 0, offsets[value + 1] ?? 0);
}

/**
 * Names up to `cap` members that share a value with one member, for a dimension too large to compare with all. Rare
 * values keep all their holders; common ones share the rest of the cap, most rated first. `described` are the
 * same attributes, in a space that holds the origin.
 */
export function candidatesByValue(
  attributes: readonly Attribute[],
  { data, dimension, cap }: DistanceInputs,
): (origin: number, described: readonly Attribute[]) => Int32Array {
  const order = byActivity(data.codes[dimension], data.space.dimensions[dimension].members.length);
  const indexes = attributes.map((attribute) => holdersBy(attribute, order));
  const found = new Int32Array(cap);
  return (origin, described) => {
    const lists = indexes
      .flatMap((holdersOf, k) =>
        valuesOf(described[k], origin)
          .filter((value) => value >= 0)
          .map(holdersOf),
      )
      .filter(({ length }) => length > 0)
      .sort((a, b) => a.length - b.length);
    if (lists.length === 0) return order.subarray(0, cap);
    let count = 0;
    lists.forEach((holders, k) => {
      const taken = holders.subarray(0, Math.floor((cap - count) / (lists.length - k)));
      found.set(taken, count);
      count += taken.length;
    });
    return found.subarray(0, count);
  };
}
