import { type Attribute, countTo, groupRows } from "@ctxrec/data";
import { byActivity } from "../search/cap";
import type { DistanceFunction, DistanceInputs } from "./distance";

/** For each of a member's values of one attribute, the members that have it, in the given order. */
function holdersBy(attribute: Attribute, order: Int32Array): ((member: number) => Int32Array[])[] {
  if (attribute.type !== "category" && attribute.type !== "set") return [];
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
  return [
    (member) =>
      [...codes.subarray(starts[member], starts[member + 1])]
        .filter((value) => value >= 0)
        .map((value) => holders.subarray(offsets[value], offsets[value + 1])),
  ];
}

/**
 * Names up to `cap` members that share a value with one member, for a dimension too large to compare with all. Rare
 * values keep all their holders; common ones share the rest of the cap, most rated first.
 */
export function candidatesByValue(
  attributes: readonly Attribute[],
  { data, dimension, cap }: DistanceInputs,
): DistanceFunction["near"] {
  const order = byActivity(data.codes[dimension], data.space.dimensions[dimension].members.length);
  const indexes = attributes.flatMap((attribute) => holdersBy(attribute, order));
  const found = new Int32Array(cap);
  return (origin) => {
    const lists = indexes.flatMap((holdersOf) => holdersOf(origin)).sort((a, b) => a.length - b.length);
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
