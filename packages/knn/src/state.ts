import { defineState, type Plain } from "@ctxrec/core";
import type { Space } from "@ctxrec/data";
import { arrayOf, type Biases, checkBy, RatingStore, type SavedBiases, saveBiases } from "@ctxrec/stats";
import { biasesSchema, storeSchema } from "@ctxrec/stats/internal";
import * as z from "zod";
import { type UnknownDistances, unknownDistancesIn } from "./distances/distance";
import type { Learned } from "./learning/learn-weights";

/** What the index is built from, besides the store's indexed ratings. */
export type IndexState = {
  readonly biases: SavedBiases;
  /** In a state of version 1 that took an update, the items are measured on the first `size` ratings. */
  readonly itemsFrom?: { readonly size: number; readonly biases: SavedBiases };
};

/** All that a model knows. Distances are not part of it: they are measured from the ratings when needed. */
export interface State {
  readonly ratings: RatingStore;
  readonly biases: Biases;
  readonly index: IndexState;
  readonly weights: Learned;
  readonly unknown: readonly UnknownDistances[];
}

function schemaFor({ space, terms }: { space: Space; terms: number }) {
  const biases = biasesSchema(space);
  const isWeight = (weight: number) => weight >= 0 && weight < Infinity;
  const weights = z.object({
    terms: arrayOf(Float64Array, terms).refine((all) => all.every(isWeight)),
    shrinkage: z.number().min(0),
  });
  const distance = z.number().min(0).max(1);
  return z
    .object({
      ratings: storeSchema(space),
      index: z.object({ biases, itemsFrom: z.object({ size: z.int().min(0), biases }).optional() }),
      /** Absent while they are the index's own. */
      biases: biases.optional(),
      weights: z.object({ newPair: weights, knownPair: weights.optional() }),
      unknown: z.array(z.object({ question: distance, rating: distance })).length(space.dimensions.length),
    })
    .refine(({ ratings, index }) => (index.itemsFrom?.size ?? 0) <= ratings.indexed.size);
}

const format = defineState({
  migrations: [
    ({ ratings, biases, weights, settled }) => ({
      ratings: { indexed: ratings },
      index: { biases, itemsFrom: settled },
      weights,
      // Version 1 put a rating without a context halfway to any question, and learned its weights so.
      unknown: unknownDistancesIn(ratings).map((own, d) =>
        ratings.codes[d].includes(-1) ? { ...own, rating: 0.5 } : own,
      ),
    }),
  ],
  check: checkBy(schemaFor),
});

export const saveState = ({ ratings, biases, index, weights, unknown }: State): Plain =>
  format.write({
    ...{ index, weights, unknown: [...unknown] },
    ratings: ratings.save(),
    ...(ratings.pending > 0 && { biases: saveBiases(biases, ratings.space) }),
  });

/** `terms` is how many the metric has. */
export function restoreState(saved: unknown, space: Space, terms: number): State {
  const { ratings, biases, ...rest } = format.read(saved, { space, terms });
  return { ...rest, ratings: RatingStore.restore(ratings, space), biases: biases ?? rest.index.biases };
}
