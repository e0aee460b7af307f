// Schemas for the parts of a saved state. A forged file must be refused before it can hang a loop or size an array.
import { type Cells, type Dataset, ITEM, type Space } from "@ctxrec/data";
import * as z from "zod";
import type { Matrix } from "./algebra/correlations";
import type { SavedBiases } from "./biases/biases";

export type SavedRatings = Pick<Dataset, keyof Cells | "ratings">;

/** A `check` for `defineState`, whose error names the field at fault. */
export const checkBy =
  <T, Context>(schemaFor: (context: Context) => z.ZodType<T>) =>
  (state: unknown, context: Context): T => {
    // Compiling the schema would take longer than this one use of it.
    const { data, error } = schemaFor(context).safeParse(state, { jitless: true });
    if (error) throw new Error(`"${error.issues[0].path.join(".") || "state"}" is not as a fit leaves it`);
    return data;
  };

/** A typed array, of this length if one is given. */
export const arrayOf = <T extends { length: number }>(Type: { new (): unknown; prototype: T }, length?: number) =>
  z.custom<T>((array) => array instanceof Type && (length === undefined || (array as T).length === length));

/** For a `check` without a schema. `load` reports its error as a damaged file. */
export function ensure(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`${what} do not fit together`);
}

export function codesWithin(codes: Int32Array | Uint8Array, least: number, count: number): boolean {
  if (!(codes instanceof Int32Array || codes instanceof Uint8Array)) return false;
  for (let k = 0; k < codes.length; k++) if (codes[k] < least || codes[k] >= count) return false;
  return true;
}

/** Whether they part `total` entries into runs. */
export const areOffsets = (offsets: Int32Array, total: number): boolean =>
  offsets[0] === 0 && offsets.at(-1) === total && offsets.every((offset, k) => k === 0 || offset >= offsets[k - 1]);

/** Whether these are sparse rows whose columns are below `width`. */
export const isCsr = (offsets: Int32Array, indices: Int32Array, width: number): boolean =>
  areOffsets(offsets, indices.length) && codesWithin(indices, 0, width);

/** A place in a list of this length. */
export const placeIn = (length: number) => z.int().min(0).lt(length);

/** A sparse matrix of at most this many rows. */
export const matrixSchema = (height: number, width: number): z.ZodType<Matrix> =>
  z
    .object({ offsets: arrayOf(Int32Array), indices: arrayOf(Int32Array), values: arrayOf(Float32Array) })
    .refine(
      ({ offsets, indices, values }) =>
        offsets.length <= height + 1 && values.length === indices.length && isCsr(offsets, indices, width),
    );

export const ratingsSchema = ({ dimensions }: Space): z.ZodType<SavedRatings> =>
  z
    .object({
      size: z.int(),
      codes: z.array(arrayOf(Int32Array)).length(dimensions.length),
      values: z.array(arrayOf(Float64Array).nullable()).length(dimensions.length),
      ratings: arrayOf(Float64Array),
    })
    .refine(
      ({ size, codes, values, ratings }) =>
        ratings.length === size &&
        dimensions.every(
          ({ type, members }, d) =>
            codes[d]?.length === size &&
            codesWithin(codes[d], d > ITEM ? -1 : 0, members.length) &&
            values[d]?.length === (type === "category" ? undefined : size),
        ),
    );

export const biasesSchema = ({ dimensions }: Space): z.ZodType<SavedBiases> =>
  z.object({
    mean: z.number(),
    noise: z.number().positive(),
    dimensions: z
      .array(
        z
          .object({
            dimension: placeIn(dimensions.length),
            effects: arrayOf(Float64Array),
            counts: arrayOf(Float64Array),
            variance: z.number().min(0),
            rollUps: z.array(z.object({ level: z.string(), effects: arrayOf(Float64Array) })),
          })
          .refine(
            ({ dimension, effects, counts }) =>
              effects.length === counts.length && effects.length <= dimensions[dimension]?.members.length,
          ),
      )
      .max(dimensions.length),
  });
