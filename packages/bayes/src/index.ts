import { defineEstimator, definePlugin, renameFields } from "@ctxrec/core";
import { bayesModel } from "./model/model";
import { options } from "./options";
import type { Fit } from "./state/posterior";

export const bayes = defineEstimator({
  id: "bayes",
  description:
    "A hierarchical Bayesian model with latent factors, which gives intervals and says which contexts matter",
  options,
  create: (chosen) => ({
    declines: false,
    async fit(data, run) {
      // A program that only answers from a saved model never loads the sampler.
      const { fitBayes } = await import("./fit/fit");
      return bayesModel(await fitBayes(data, chosen, run), data.space);
    },
    restore: (state, space) =>
      bayesModel(
        renameFields(state, {
          seconds: "indices",
          doubts: "varianceRatios",
          spread: "sd",
          spreads: "sds",
          members: "components",
        }) as Fit,
        space,
      ),
  }),
});

export default definePlugin("@ctxrec/bayes", [bayes]);
