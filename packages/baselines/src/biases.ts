import { defineEstimator, defineState, type Model } from "@ctxrec/core";
import { findNamed, levelsOf, type Space } from "@ctxrec/data";
import { type Biases, checkBy, fitBiases, foldIntoBiases, saveBiases, scoreBiases } from "@ctxrec/stats";
import { biasesSchema, explainBiases } from "@ctxrec/stats/internal";
import * as z from "zod";

const format = defineState({ check: checkBy(biasesSchema) });

const biasesModel = (state: Biases, space: Space): Model => ({
  score: (cells) => scoreBiases(state, cells),
  explain: (cell) => explainBiases(state, space, cell),
  update: (change) => biasesModel(foldIntoBiases(state, change, space), change.added.space),
  save: () => format.write(saveBiases(state, space)),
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
    restore: (saved, space) => biasesModel(format.read(saved, space), space),
  }),
});
