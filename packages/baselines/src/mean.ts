import { defineEstimator, defineState, type Model } from "@ctxrec/core";
import { checkBy } from "@ctxrec/stats";
import { meanOf, sumOf } from "@ctxrec/stats/internal";
import * as z from "zod";

type State = { readonly mean: number; readonly count: number };

const format = defineState<State>({ check: checkBy(() => z.object({ mean: z.number(), count: z.int().min(0) })) });

const meanModel = ({ mean, count }: State): Model => ({
  score: ({ size }) => new Float64Array(size).fill(mean),
  explain: () => [{ kind: "average", effect: mean }],
  update({ added, removed }) {
    // A rating that was not kept is taken to have been the mean.
    const [gained, lost] = [added, removed].map(({ ratings }) => sumOf(ratings.map((rating) => rating - mean || 0)));
    const left = Math.max(0, count + added.size - removed.size);
    return meanModel({ mean: mean + (left && (gained - lost) / left), count: left });
  },
  save: () => format.write({ mean, count }),
});

export const mean = defineEstimator({
  id: "mean",
  description: "The average rating, for everyone and everything",
  options: z.strictObject({}),
  create: () => ({
    declines: false,
    fit: ({ ratings, size }) => meanModel({ mean: meanOf(ratings), count: size }),
    restore: (saved) => meanModel(format.read(saved)),
  }),
});
