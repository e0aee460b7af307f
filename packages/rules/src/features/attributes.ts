// Features that the space gives, with no ratings: attributes and contexts.
import {
  type Attribute,
  contextsOf,
  ITEM,
  type LabelAttribute,
  type SetAttribute,
  type Space,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import { countTo, derived, measuresOf, withSets } from "@ctxrec/data/internal";
import type { Values } from "../learner/table";
import { namedValue } from "../learner/wording";
import { byCell, type Feature, sideOf } from "./feature";

const wordsIn = (text: string) => [...new Set(text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu))];

/** The words of each attribute that is a label, in the order in which they first come. */
export const vocabulariesOf = ({ dimensions }: Space): string[][] =>
  dimensions[ITEM].attributes.map((each) => (each.type === "label" ? [...new Set(each.texts.flatMap(wordsIn))] : []));

/** The words of each text, among those of one vocabulary. */
type Split = Pick<SetAttribute, "offsets" | "codes"> & { readonly vocabulary: ReadonlyMap<string, number> };

function withTitles(old: Split, texts: readonly string[], changed: readonly number[] = []): Split {
  const heldBy = (item: number) => wordsIn(texts[item]).flatMap((word) => old.vocabulary.get(word) ?? []);
  return { ...old, ...withSets(old, texts.length, changed, heldBy) };
}

/** Splitting every title is slow, so an update splits only its own. */
const splitsOf = derived<readonly string[], { last?: { words: readonly string[]; split: Split } }>(
  () => ({}),
  ({ last }, texts, changed) => ({ last: last && { ...last, split: withTitles(last.split, texts, changed) } }),
);

function wordsOf({ name, texts }: LabelAttribute, words: readonly string[]): Values {
  const kept = splitsOf(texts);
  if (kept.last?.words !== words) {
    const vocabulary = new Map(words.map((word, code) => [word, code]));
    kept.last = {
      words,
      split: withTitles({ vocabulary, offsets: new Int32Array(1), codes: new Int32Array() }, texts),
    };
  }
  const { offsets, codes } = kept.last.split;
  return { type: "set", name, values: words, offsets, codes };
}

/** An item's attribute goes by its own name where no context has it. The calendar's values speak for themselves. */
export function nameOf({ dimensions }: Space, dimension: number, { name }: Attribute): string {
  if (dimensions[dimension].type === "time") return dimensions[dimension].name;
  const clear = dimension === ITEM && dimensions.every((other) => other.name !== name);
  return clear ? name : `${dimensions[dimension].name}.${name}`;
}

function memberFeature(dimension: number, values: Values, feature: "attribute" | "words" = "attribute"): Feature {
  return {
    plain: feature === "attribute",
    ...(dimension > ITEM && { context: dimension }),
    learn: () => (cells) => ({ values, holders: cells.codes[dimension] }),
    condition: ({ operator, value }) => ({
      feature,
      name: values.name,
      ...(dimension <= ITEM && { of: sideOf(dimension) }),
      operator,
      value: namedValue(values, value),
    }),
  };
}

/** One feature for each attribute. An item's label gives its words; a user's name is no feature. */
export function attributeFeatures(space: Space, dimension: number, words?: readonly (readonly string[])[]): Feature[] {
  return space.dimensions[dimension].attributes.flatMap((attribute, position) => {
    if (attribute.type === "vector") return [];
    const named = { ...attribute, name: nameOf(space, dimension, attribute) };
    if (named.type !== "label")
      return { ...memberFeature(dimension, named), ...(dimension === USER && { userAttribute: position }) };
    return words ? memberFeature(dimension, wordsOf(named, words[position]), "words") : [];
  });
}

/** Each context, the levels above it, and the days since each date. */
export function contextFeatures(space: Space): Feature[] {
  const categories = contextsOf(space).flatMap((dimension) => {
    const { type, name, members } = space.dimensions[dimension];
    const own = memberFeature(dimension, { type: "category", name, values: members, codes: countTo(members.length) });
    return [...(type === "category" ? [own] : []), ...attributeFeatures(space, dimension)];
  });
  const numbers = measuresOf(space).flatMap(({ name, dimensions, read }): Feature[] => {
    const days = dimensions.length > 1;
    if (!days && name !== space.dimensions[dimensions[0]].name) return [];
    return [
      {
        plain: true,
        context: dimensions[dimensions.length - 1],
        learn: () => (cells) => byCell(days ? read(cells).map(Math.floor) : read(cells)),
        condition: (test) => ({ feature: "attribute", name, ...test }),
      },
    ];
  });
  return [...categories, ...numbers];
}

export function omissionFeatures(space: Space): Feature[] {
  const values: Values = { type: "category", name: "", values: ["not given"], codes: Int32Array.of(0) };
  return contextsOf(space).map((omitted) => ({
    omitted,
    learn: () => (cells) => ({ values, holders: cells.codes[omitted].map((code) => (code < 0 ? 0 : UNKNOWN)) }),
    condition: () => ({ feature: "context left out", name: space.dimensions[omitted].name }),
  }));
}
