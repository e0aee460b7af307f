import { type Attribute, ITEM, type Level, levelsOf, type Space, USER } from "@ctxrec/data";
import { countTo, isNumeric, type MemberValues, memberValuesOf } from "@ctxrec/data/internal";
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

function groupingByLevel(space: Space, { name, dimension, attribute, values }: Level): MemberGroups {
  const own = { values, offsets: countTo(values.length + 1), codes: countTo(values.length) };
  const banded = (attribute ?? space.dimensions[dimension]).type !== "category";
  return { name, banded, dimension, valuesIn: () => (attribute && memberValuesOf(attribute)) ?? own };
}

function groupingByAttribute(space: Space, position: number): MemberGroups[] {
  const attributeIn = ({ dimensions }: Space) => dimensions[ITEM].attributes[position];
  const attribute = attributeIn(space);
  const valuesIn = (other: Space) => memberValuesOf(attributeIn(other)) as MemberValues;
  const name = nameOf(space, ITEM, attribute);
  return memberValuesOf(attribute) ? [{ name, banded: isNumeric(attribute), dimension: ITEM, valuesIn }] : [];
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
  const byContext = levelsOf(space)
    .filter(({ dimension }) => dimension > ITEM)
    .map((level) => groupingByLevel(space, level));
  const byAttribute = tastes.flatMap((position) => groupingByAttribute(space, position));
  return [
    ...byContext.flatMap((grouping) => [shareWithin(space, ITEM, grouping), shareWithin(space, USER, grouping)]),
    ...byAttribute.map((grouping) => shareWithin(space, USER, grouping)),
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
