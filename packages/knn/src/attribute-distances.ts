import {
  type Attribute,
  type CategoryAttribute,
  type Dimension,
  findNamed,
  InputError,
  type NumberAttribute,
  type SetAttribute,
} from "@ctxrec/data";
import * as z from "zod";
import { capped } from "./cap";
import { bounded, defineDistance, type Gauge, type Measurer } from "./distance";
import { sharers } from "./sharers";
import { spanOf } from "./value-distances";

type Comparison = Gauge["from"];

const compareCategories =
  ({ codes }: CategoryAttribute): Comparison =>
  (origin) =>
  (other) =>
    codes[origin] < 0 || codes[other] < 0 ? Number.NaN : Number(codes[origin] !== codes[other]);

function compareNumbers({ numbers }: NumberAttribute): Comparison {
  const span = spanOf(numbers);
  return (origin) => (other) => Math.abs(numbers[origin] - numbers[other]) / span;
}

function compareSets({ values, offsets, codes }: SetAttribute): Comparison {
  const heldBy = new Int32Array(values.length).fill(-1);
  return (origin) => {
    const size = offsets[origin + 1] - offsets[origin];
    for (let k = offsets[origin]; k < offsets[origin + 1]; k++) heldBy[codes[k]] = origin;
    return (other) => {
      const otherSize = offsets[other + 1] - offsets[other];
      if (size === 0 || otherSize === 0) return Number.NaN;
      let shared = 0;
      for (let k = offsets[other]; k < offsets[other + 1]; k++) if (heldBy[codes[k]] === origin) shared++;
      return 1 - shared / (size + otherSize - shared);
    };
  };
}

/** Compares two members on one attribute. NaN where either has no value. */
function comparisonOf(attribute: Attribute): Comparison[] {
  if (attribute.type === "label") return [];
  if (attribute.type === "category") return [compareCategories(attribute)];
  return [attribute.type === "set" ? compareSets(attribute) : compareNumbers(attribute)];
}

/** The mean of the comparisons that can be made (Gower 1971). */
function meanGauge(comparisons: readonly Comparison[]): Gauge {
  return {
    from(origin) {
      const measures = comparisons.map((compare) => compare(origin));
      return (other) => {
        let sum = 0;
        let count = 0;
        for (const measure of measures) {
          const distance = measure(other);
          if (Number.isNaN(distance)) continue;
          sum += distance;
          count++;
        }
        return sum / count;
      };
    },
  };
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

const averaging = (id: string, types: readonly Attribute["type"][], names?: readonly string[]): Measurer => ({
  prepare(material) {
    const dimension = material.data.space.dimensions[material.dimension];
    const attributes = chooseAttributes(id, types, dimension, names);
    const gauge = meanGauge(attributes.flatMap(comparisonOf));
    const count = dimension.members.length;
    return capped(count, material.cap) < count ? { ...gauge, near: sharers(attributes, material) } : gauge;
  },
});

export const gower = defineDistance({
  id: "gower",
  description: "The mean difference over attributes of any type",
  options,
  create: ({ attributes }) => averaging("gower", ["category", "number", "date", "set"], attributes),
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
      const chosen = chooseAttributes("hierarchy", ["category"], data.space.dimensions[dimension], attributes);
      const levels = chosen.flatMap(comparisonOf);
      return {
        from(origin) {
          const measures = levels.map((compare) => compare(origin));
          // One step leaves the member itself, and each level at which the two still differ takes one more.
          return (other) => measures.reduce((steps, to) => steps + bounded(to(other)), 1) / (levels.length + 1);
        },
      };
    },
  }),
});
