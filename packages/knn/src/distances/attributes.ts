import {
  type Attribute,
  type CategoryAttribute,
  type Dimension,
  findNamed,
  InputError,
  isNumeric,
  type NumberAttribute,
  type SetAttribute,
} from "@ctxrec/data";
import * as z from "zod";
import { capped } from "../search/cap";
import { batchDistance, type DistanceFunction, type DistanceRecipe, defineDistance } from "./distance";
import { candidatesByValue } from "./inverted-index";
import { spanOf } from "./values";

/** Adds each distance that can be told to `sums`, and counts it. It cannot be told where either member has no value. */
type Comparison = (origin: number, others: Int32Array, sums: Float64Array, counts: Int32Array) => void;

const compareCategories =
  ({ codes }: CategoryAttribute): Comparison =>
  (origin, others, sums, counts) => {
    const own = codes[origin];
    for (let k = 0; own >= 0 && k < others.length; k++) {
      const code = codes[others[k]];
      if (code < 0) continue;
      sums[k] += +(code !== own);
      counts[k]++;
    }
  };

function compareNumbers({ numbers }: NumberAttribute): Comparison {
  const span = spanOf(numbers);
  return (origin, others, sums, counts) => {
    const own = numbers[origin];
    for (let k = 0; k < others.length; k++) {
      const distance = Math.abs(own - numbers[others[k]]) / span;
      if (Number.isNaN(distance)) continue;
      sums[k] += distance;
      counts[k]++;
    }
  };
}

function compareSets({ values, offsets, codes }: SetAttribute): Comparison {
  const held = new Uint8Array(values.length);
  return (origin, others, sums, counts) => {
    const own = codes.subarray(offsets[origin], offsets[origin + 1]);
    for (const value of own) held[value] = 1;
    for (let k = 0; own.length > 0 && k < others.length; k++) {
      const start = offsets[others[k]];
      const end = offsets[others[k] + 1];
      if (start === end) continue;
      let shared = 0;
      for (let at = start; at < end; at++) shared += held[codes[at]];
      sums[k] += 1 - shared / (own.length + end - start - shared);
      counts[k]++;
    }
    for (const value of own) held[value] = 0;
  };
}

function comparisonOf(attribute: Attribute): Comparison[] {
  if (isNumeric(attribute)) return [compareNumbers(attribute)];
  if (attribute.type === "category") return [compareCategories(attribute)];
  return attribute.type === "set" ? [compareSets(attribute)] : [];
}

/** Compares members on some attributes. `finish` makes distances, in place, of the sums and counts. */
function comparing(
  attributes: readonly Attribute[],
  { members }: Dimension,
  finish: (sums: Float64Array, counts: Int32Array) => void,
): DistanceFunction {
  const comparisons = attributes.flatMap(comparisonOf);
  const room = new Int32Array(members.length);
  return batchDistance((origin, others, into) => {
    const counts = room.subarray(0, others.length).fill(0);
    into.fill(0, 0, others.length);
    for (const compare of comparisons) compare(origin, others, into, counts);
    finish(into, counts);
  });
}

/** The mean of the comparisons that can be made (Gower 1971). */
function average(sums: Float64Array, counts: Int32Array): void {
  for (let k = 0; k < counts.length; k++) sums[k] /= counts[k];
}

const options = z.strictObject({
  attributes: z.array(z.string()).min(1).optional().describe("The attributes to compare. Default: all that suit"),
});

function chooseAttributes(
  id: string,
  types: readonly Attribute["type"][],
  dimension: Dimension,
  names?: readonly string[],
): Attribute[] {
  const suited = dimension.attributes.filter(({ type }) => types.includes(type));
  if (suited.length === 0)
    throw new InputError(
      `the distance "${id}" compares ${types.join(", ")} attributes, and ${dimension.name} has none. Give its attributes, or choose another distance`,
    );
  return names?.map((name) => findNamed(`${dimension.name} attribute for ${id}`, suited, name)) ?? suited;
}

const averaging = (id: string, types: readonly Attribute["type"][], names?: readonly string[]): DistanceRecipe => ({
  prepare(inputs) {
    const dimension = inputs.data.space.dimensions[inputs.dimension];
    const attributes = chooseAttributes(id, types, dimension, names);
    const distance = comparing(attributes, dimension, average);
    const count = dimension.members.length;
    return capped(count, inputs.cap) < count ? { ...distance, near: candidatesByValue(attributes, inputs) } : distance;
  },
});

export const COMPARABLE: readonly Attribute["type"][] = ["category", "number", "date", "set"];

export const gower = defineDistance({
  id: "gower",
  description: "The mean difference over attributes of any type",
  options,
  create: ({ attributes }) => averaging("gower", COMPARABLE, attributes),
});

export const jaccard = defineDistance({
  id: "jaccard",
  description: "The share of values that two members' sets do not have in common",
  options,
  create: ({ attributes }) => averaging("jaccard", ["set"], attributes),
});

export const hierarchy = defineDistance({
  id: "hierarchy",
  description: "The steps up the roll-up levels until two members meet",
  options,
  create: ({ attributes }) => ({
    prepare({ data, dimension }) {
      const measured = data.space.dimensions[dimension];
      const levels = chooseAttributes("hierarchy", ["category"], measured, attributes);
      // One step leaves the member itself, and each level at which the two differ, or have no value, takes one more.
      return comparing(levels, measured, (sums, counts) => {
        for (let k = 0; k < counts.length; k++)
          sums[k] = (1 + sums[k] + levels.length - counts[k]) / (levels.length + 1);
      });
    },
  }),
});
