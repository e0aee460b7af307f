import { defineEstimator, type Model } from "@ctxrec/core";
import { meanOf, sumOf } from "@ctxrec/stats";
import * as z from "zod";

type State = { readonly mean: number; readonly count: number };

const meanModel = ({ mean, count }: State): Model => ({
  score: ({ size }) => new Float64Array(size).fill(mean),
  explain: () => [{ text: "the average rating", effect: mean }],
  update({ added: { ratings, size } }) {
    return meanModel({ mean: mean + (sumOf(ratings) - mean * size) / (count + size), count: count + size });
  },
  save: () => ({ mean, count }),
});

export const mean = defineEstimator({
  id: "mean",
  description: "The average rating, for everyone and everything",
  options: z.strictObject({}),
  create: () => ({
    declines: false,
    fit: ({ ratings, size }) => meanModel({ mean: meanOf(ratings), count: size }),
    restore: (state) => meanModel(state as State),
  }),
});
