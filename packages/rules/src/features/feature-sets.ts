import { type Attribute, ITEM, type Level, levelsOf, type Space, USER } from "@ctxrec/data";
import { countTo, runningTotals } from "@ctxrec/data/internal";
import { attributeFeatures, contextFeatures, nameOf, omissionFeatures, vocabulariesOf } from "./attributes";
import type { Feature } from "./feature";
import { neighbourChance } from "./neighbours";
import { PAIR_FEATURES } from "./pairs";
import { collaborativeFeatures, commonestGenres, type Genre, genreFeatures } from "./sets";
import { likedShare, type MemberGroups, ratingCount, shareWithin } from "./shares";

export const FEATURE_SETS = ["contextual", "collaborative", "content", "hybrid"] as const;
export type FeatureSet = (typeof FEATURE_SETS)[number];

/** A user has too few ratings to have a taste for each value of a wider attribute, such as the cast. */
const MAX_TASTES = 64;

const setsByLevel = new WeakMap<Int32Array, Pick<MemberGroups, "offsets" | "codes">>();

/** Each member's value as a set of one or none. Updates that bring no item share it. */
function asSets(ofMember: Int32Array) {
  const sets = setsByLevel.get(ofMember) ?? {
    offsets: runningTotals(ofMember.map((value) => Number(value >= 0))),
    codes: ofMember.filter((value) => value >= 0),
  };
  setsByLevel.set(ofMember, sets);
  return sets;
}

function groupingByLevel(space: Space, level: Level): MemberGroups {
  const { name, dimension, attribute, values, ofMember = countTo(values.length) } = level;
  const banded = (attribute ?? space.dimensions[dimension]).type !== "category";
  const { offsets, codes } = asSets(ofMember);
  return { name, banded, dimension, count: values.length, offsets, codes };
}

/** The choices that depend on how many values there are. A fit fixes them, since an update may add values. */
export type Layout = {
  readonly genres: readonly Genre[];
  /** The positions of the item's attributes for which users have a taste. */
  readonly tastes: readonly number[];
  /** For each attribute of the item that is a label, the words that a rule can test for. */
  readonly words: readonly (readonly string[])[];
};

export function layoutOf(space: Space): Layout {
  const { attributes } = space.dimensions[ITEM];
  const isNarrow = (attribute: Attribute) => !("values" in attribute) || attribute.values.length <= MAX_TASTES;
  return {
    genres: commonestGenres(space),
    tastes: [...attributes.keys()].filter((k) => isNarrow(attributes[k])),
    words: vocabulariesOf(space),
  };
}

/** The item's and the user's shares by context, and the user's shares by the item's attributes. */
function sharesInGroups(space: Space, { tastes }: Layout): Feature[] {
  // Banding the users' numbers would cost each update a pass over them.
  const levels = levelsOf({
    ...space,
    dimensions: space.dimensions.with(USER, { ...space.dimensions[USER], attributes: [] }),
  });
  const byContext = levels.filter(({ dimension }) => dimension > ITEM).map((level) => groupingByLevel(space, level));
  const byAttribute = tastes.flatMap((position): MemberGroups[] => {
    const attribute = space.dimensions[ITEM].attributes[position];
    const name = nameOf(space, ITEM, attribute);
    if (attribute.type === "set")
      return [{ ...attribute, name, banded: false, dimension: ITEM, count: attribute.values.length }];
    return levels
      .filter((level) => level.attribute === attribute)
      .map((level) => groupingByLevel(space, { ...level, name }));
  });
  return [
    ...byContext.flatMap((grouping) => [shareWithin(ITEM, grouping), shareWithin(USER, grouping)]),
    ...byAttribute.map((grouping) => shareWithin(USER, grouping)),
  ];
}

/** The features of a named set, in an order that new members of the space do not change. */
export function featuresOf(name: FeatureSet, space: Space, layout: Layout): Feature[] {
  const { genres } = layout;
  const content = attributeFeatures(space, ITEM, layout.words);
  switch (name) {
    case "collaborative":
      return collaborativeFeatures(space);
    case "content":
      return [...collaborativeFeatures(space), ...content];
    case "hybrid":
      return [
        ...collaborativeFeatures(space),
        ...genres.flatMap((genre) => genreFeatures(space, genre)),
        ...content.filter((_, index) => genres.some(({ attribute }) => attribute === index)),
      ];
    case "contextual":
      return [
        ...contextFeatures(space),
        ...content,
        ...attributeFeatures(space, USER),
        ...[ITEM, USER].flatMap((dimension) => [likedShare(dimension), ratingCount(dimension)]),
        neighbourChance,
        ...sharesInGroups(space, layout),
        ...PAIR_FEATURES,
        ...omissionFeatures(space),
      ];
  }
}
