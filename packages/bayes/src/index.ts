import { defineEstimator, definePlugin } from "@ctxrec/core";
import { catalogueOf } from "./design/catalogue";
import { bayesModel } from "./model/model";
import { options } from "./options";
import { format } from "./state/format";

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
      const catalogue = catalogueOf(data.space);
      return bayesModel(await fitBayes(data, catalogue, chosen, run), catalogue);
    },
    restore(state, space) {
      const catalogue = catalogueOf(space);
      return bayesModel(format.read(state, catalogue), catalogue);
    },
  }),
});

export default definePlugin("@ctxrec/bayes", [bayes]);
