import { defineEstimator } from "@ctxrec/core";
import { inPairOrder } from "@ctxrec/stats";
import { ripperOptions } from "../options";
import { fitRules } from "./fit";
import { type RuleState, ruleModel } from "./model";

export const ripper = defineEstimator({
  id: "ripper",
  description: "Readable rules for liked or not (Basu, Hirsh and Cohen 1998)",
  options: ripperOptions,
  create: (options) => ({
    scores: "rank",
    fit: async (data, run) => ruleModel(await fitRules(data, options, run), inPairOrder(data), options),
    restore(state, space) {
      const { learned, ratings } = state as RuleState;
      return ruleModel(learned, { ...ratings, space }, options);
    },
  }),
});
