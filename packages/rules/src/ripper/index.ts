import { defineEstimator } from "@ctxrec/core";
import { RatingStore } from "@ctxrec/stats";
import { inPairOrder } from "@ctxrec/stats/internal";
import { ripperOptions } from "../options";
import { fitRules } from "./fit";
import { ruleModel } from "./model";
import { ruleState } from "./state";

export const ripper = defineEstimator({
  id: "ripper",
  description: "Readable rules for liked or not (Basu, Hirsh and Cohen 1998)",
  options: ripperOptions,
  create: (options) => ({
    scores: "rank",
    likedShare: options.likedShare,
    fit: async (data, run) =>
      ruleModel(await fitRules(data, options, run), new RatingStore(inPairOrder(data)), options),
    restore(saved, space) {
      const { learned, ratings } = ruleState.read(saved, { space, features: options.features });
      return ruleModel(learned, RatingStore.restore(ratings, space), options);
    },
  }),
});
