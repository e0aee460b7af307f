import { defineEstimator, type Model } from "@ctxrec/core";
import { findNamed, levelsOf, type Space } from "@ctxrec/data";
import { type Biases, explainBiases, fitBiases, scoreBiases, updateBiases } from "@ctxrec/stats";
import * as z from "zod";

const biasesModel = (state: Biases, space: Space): Model => ({
  score: (cells) => scoreBiases(state, cells),
  explain: (cell) => explainBiases(state, space, cell),
  update: ({ added, forget }) => biasesModel(updateBiases(state, added, forget), added.space),
  save: () => state,
});

export const biases = defineEstimator({
  id: "biases",
  description: "The average, plus a shrunken effect for the user, the item and each context",
  options: z.strictObject({
    levels: z
      .array(z.string())
      .optional()
      .describe("The levels that get effects, such as user, item or time.weekend. Default: all of them"),
  }),
  create: ({ levels }) => ({
    declines: false,
    fit(data) {
      const all = levelsOf(data.space);
      const chosen = levels?.map((name) => findNamed("level", all, name)) ?? all;
      return biasesModel(fitBiases(data, [...new Set(chosen)]), data.space);
    },
    restore: (state, space) => biasesModel(state as Biases, space),
  }),
});
