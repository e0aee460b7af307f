import { defineEstimator, definePlugin } from "@ctxrec/core";
import { fitState } from "./fit";
import { reductionModel } from "./model";
import { options } from "./options";
import { restoreState } from "./state";

export const reduction = defineEstimator({
  id: "reduction",
  description: "Answers from the ratings given in a like context, with any two-dimensional estimator",
  options,
  create(settings) {
    const { learnsFrom, scores, declines, likedShare } = settings.base;
    const estimators = [settings.base, ...settings.rivals];
    return {
      learnsFrom,
      scores,
      declines,
      likedShare,
      fit: async (data, run) => reductionModel(await fitState(data, settings, run), data.space, estimators),
      ...(estimators.every(({ restore }) => restore) && {
        restore: (saved, space) => reductionModel(restoreState(saved, space, estimators), space, estimators),
      }),
    };
  },
});

export default definePlugin("@ctxrec/reduction", [reduction]);
