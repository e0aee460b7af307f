import {
  type Attribute,
  type CategoryAttribute,
  type Dimension,
  findNamed,
  InputError,
  type NumberAttribute,
  type SetAttribute,
} from "@ctxrec/data";
import { isNumeric } from "@ctxrec/data/internal";
import * as z from "zod";
import { capped } from "../search/cap";
import {
  batchDistance,
  type DistanceFunction,
  type DistanceInputs,
  type DistanceRecipe,
  defineDistance,
} from "./distance";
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

function compareNumbers({ numbers }: NumberAttribute, span: number): Comparison {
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

function comparisonOf(attribute: Attribute, span: number): Comparison[] {
  if (isNumeric(attribute)) return [compareNumbers(attribute, span)];
  if (attribute.type === "category") return [compareCategories(attribute)];
  return attribute.type === "set" ? [compareSets(attribute)] : [];
}

/** Makes distances, in place, of the sums and counts of the comparisons on this many attributes. */
type Finish = (sums: Float64Array, counts: Int32Array, attributes: number) => void;

/** Compares members on the attributes that `choose` picks. With `indexed`, a large dimension is searched by value. */
const comparing = (choose: (dimension: Dimension) => Attribute[], finish: Finish, indexed = true): DistanceRecipe => ({
  prepare(inputs) {
    const attributesIn = ({ data, dimension }: DistanceInputs) => choose(data.space.dimensions[dimension]);
    const prepared = attributesIn(inputs);
    const spans = prepared.map((attribute) => (isNumeric(attribute) ? spanOf(attribute.numbers) : 1));
    const count = inputs.data.space.dimensions[inputs.dimension].members.length;
    const candidates = indexed && capped(count, inputs.cap) < count && candidatesByValue(prepared, inputs);
    function on(attributes: readonly Attribute[]): DistanceFunction {
      const comparisons = attributes.flatMap((attribute, k) => comparisonOf(attribute, spans[k]));
      return {
        ...batchDistance((origin, others, into) => {
          const counts = new Int32Array(others.length);
          into.fill(0, 0, others.length);
          for (const compare of comparisons) compare(origin, others, into, counts);
          finish(into, counts, attributes.length);
        }),
        ...(candidates && { near: (origin) => candidates(origin, attributes) }),
        foldIn: (later) => on(attributesIn(later)),
      };
    }
    return on(prepared);
  },
});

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

const averaging = (id: string, types: readonly Attribute["type"][], names?: readonly string[]) =>
  comparing((dimension) => chooseAttributes(id, types, dimension, names), average);

/** One step leaves the member itself, and each level at which the two differ, or have no value, takes one more. */
function countSteps(sums: Float64Array, counts: Int32Array, levels: number): void {
  for (let k = 0; k < counts.length; k++) sums[k] = (1 + sums[k] + levels - counts[k]) / (levels + 1);
}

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
  create: ({ attributes }) =>
    comparing((dimension) => chooseAttributes("hierarchy", ["category"], dimension, attributes), countSteps, false),
});
