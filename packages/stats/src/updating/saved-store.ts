import { type Attribute, type Dimension, ITEM, type Space, USER } from "@ctxrec/data";
import { type AttributeValue, isNumeric, valueAt, withValues } from "@ctxrec/data/internal";
import * as z from "zod";
import { arrayOf, codesWithin, ratingsSchema, type SavedRatings } from "../state-schemas";

/** The attributes that a member had when it was indexed. */
type Former = { readonly dimension: number; readonly member: number; readonly values: readonly SavedValue[] };
type SavedValue = string | number | readonly string[] | Float32Array | undefined;

export type SavedStore = {
  readonly indexed: SavedRatings;
  /** Each dimension's members when it was indexed, the rows since, and the members whose attributes have changed. */
  readonly since?: {
    readonly members: readonly number[];
    readonly recent: SavedRatings;
    readonly former?: readonly Former[];
  };
};

/** A change of this share of the ratings indexes them anew. Each of its rows then pays for at most 50. */
export const LARGE_SHARE = 0.02;
/** Twice the share at which a live server refits. On MovieLens 100K, knn's error is by then 0.7% above a new index's. */
const RECENT_SHARE = 0.2;
/** Up to this many ratings, an index takes milliseconds. */
const FEW_RATINGS = 20_000;

/** How much small changes may add up to before the ratings are indexed anew. */
export const mostPending = (indexed: number): number => indexed * (indexed <= FEW_RATINGS ? LARGE_SHARE : RECENT_SHARE);

/** No larger share of the ratings is ever recent. */
export const MOST_RECENT = RECENT_SHARE + LARGE_SHARE;

export const sizesOf = ({ dimensions }: Space): number[] => dimensions.map(({ members }) => members.length);

export const formerOf = ({ dimensions }: Space, dimension: number, member: number): Former => ({
  dimension,
  member,
  values: dimensions[dimension].attributes.map((attribute) => valueAt(attribute, member) as SavedValue),
});

function truncated(attribute: Attribute, size: number): Attribute {
  if (isNumeric(attribute)) return { ...attribute, numbers: attribute.numbers.subarray(0, size) };
  if (attribute.type === "category") return { ...attribute, codes: attribute.codes.subarray(0, size) };
  if (attribute.type === "label") return { ...attribute, texts: attribute.texts.slice(0, size) };
  if (attribute.type === "vector")
    return { ...attribute, numbers: attribute.numbers.subarray(0, size * attribute.width) };
  const offsets = attribute.offsets.subarray(0, size + 1);
  return { ...attribute, offsets, codes: attribute.codes.subarray(0, offsets[size]) };
}

/** The space as it was when the ratings were indexed. Its attribute values keep their codes. */
export function indexedSpace(space: Space, { members: sizes, former = [] }: NonNullable<SavedStore["since"]>): Space {
  const dimensions = space.dimensions.map((dimension, d): Dimension => {
    const own = former.filter((each) => each.dimension === d).sort((a, b) => a.member - b.member);
    const attributes = dimension.attributes.map((attribute, k) => {
      const given = new Map<number, AttributeValue>(own.map(({ member, values }) => [member, values[k]]));
      return withValues(truncated(attribute, sizes[d]), sizes[d], given);
    });
    return { ...dimension, members: dimension.members.slice(0, sizes[d]), attributes };
  });
  return { ...space, dimensions };
}

function valueSchema(attribute: Attribute): z.ZodType<SavedValue> {
  if (attribute.type === "vector") return arrayOf(Float32Array, attribute.width);
  if (isNumeric(attribute)) return z.number().or(z.nan());
  return attribute.type === "set" ? z.array(z.string()) : z.string().optional();
}

function formerSchema({ dimensions }: Space): z.ZodType<Former> {
  const ofDimension = (dimension: number) =>
    z.object({
      dimension: z.literal(dimension),
      member: z.int().min(0),
      values: z.tuple(dimensions[dimension].attributes.map(valueSchema) as [z.ZodType<SavedValue>]),
    });
  return ofDimension(USER).or(ofDimension(ITEM));
}

export const storeSchema = (space: Space): z.ZodType<SavedStore> =>
  z
    .object({
      indexed: ratingsSchema(space),
      since: z
        .object({
          members: z.array(z.int().min(0)).length(space.dimensions.length),
          recent: ratingsSchema(space),
          former: z.array(formerSchema(space)).optional(),
        })
        .optional(),
    })
    .refine(
      ({ indexed, since }) =>
        !since ||
        (since.recent.size <= MOST_RECENT * indexed.size &&
          (since.former ?? []).every(({ dimension, member }) => member < since.members[dimension]) &&
          sizesOf(space).every(
            (size, d) => since.members[d] <= size && codesWithin(indexed.codes[d], -1, since.members[d]),
          )),
    );
