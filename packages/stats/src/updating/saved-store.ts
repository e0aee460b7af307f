import type { Attribute, Dimension, Space } from "@ctxrec/data";
import { isNumeric } from "@ctxrec/data/internal";
import * as z from "zod";
import { codesWithin, ratingsSchema, type SavedRatings } from "../state-schemas";

export type SavedStore = {
  readonly indexed: SavedRatings;
  /** Each dimension's members when it was indexed, and the rows since. */
  readonly since?: { readonly members: readonly number[]; readonly recent: SavedRatings };
};

/**
 * The ratings are indexed anew once this share of them is recent. An event then pays for 50 rows of that on average,
 * in any size of model. At most twice the share is ever recent.
 */
export const RECENT_SHARE = 0.02;

export const sizesOf = ({ dimensions }: Space): number[] => dimensions.map(({ members }) => members.length);

/** The space as it was before members were appended. Its attribute values keep their codes. */
export function truncated(space: Space, sizes: readonly number[]): Space {
  function cut(attribute: Attribute, size: number): Attribute {
    if (isNumeric(attribute)) return { ...attribute, numbers: attribute.numbers.subarray(0, size) };
    if (attribute.type === "category") return { ...attribute, codes: attribute.codes.subarray(0, size) };
    if (attribute.type !== "set") return attribute;
    const offsets = attribute.offsets.subarray(0, size + 1);
    return { ...attribute, offsets, codes: attribute.codes.subarray(0, offsets[size]) };
  }
  const dimensions = space.dimensions.map(
    (dimension, d): Dimension => ({
      ...dimension,
      members: dimension.members.slice(0, sizes[d]),
      attributes: dimension.attributes.map((attribute) => cut(attribute, sizes[d])),
    }),
  );
  return { ...space, dimensions };
}

export const storeSchema = (space: Space): z.ZodType<SavedStore> =>
  z
    .object({
      indexed: ratingsSchema(space),
      since: z
        .object({
          members: z.array(z.int().min(0)).length(space.dimensions.length),
          recent: ratingsSchema(space),
        })
        .optional(),
    })
    .refine(
      ({ indexed, since }) =>
        !since ||
        (since.recent.size <= 2 * RECENT_SHARE * indexed.size &&
          sizesOf(space).every(
            (size, d) => since.members[d] <= size && codesWithin(indexed.codes[d], -1, since.members[d]),
          )),
    );
