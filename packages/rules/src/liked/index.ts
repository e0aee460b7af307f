import { defineEstimator } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { InputError } from "@ctxrec/data";
import { likedOptions } from "../options";
import { chooseCut, validationShare } from "./choose-cut";
import { likedModel, likedState, verdictOf } from "./model";

export const liked = defineEstimator({
  id: "liked",
  description: "Turns another estimator's ratings into liked or not",
  options: likedOptions,
  create(options) {
    const { base, likedShare } = options;
    if (base.scores === "rank" || base.learnsFrom === "log")
      throw new InputError(`liked needs a base that estimates ratings, and ${base.toJSON().use} only ranks`);
    const restore = base.restore?.bind(base);
    return {
      declines: base.declines,
      likedShare,
      async fit(data, run) {
        const spent = options.cut === "recall" ? validationShare(data) : 0;
        const cut = spent > 0 ? await chooseCut(data, options, stepOf(run, 0, spent)) : undefined;
        return likedModel(await base.fit(data, stepOf(run, spent, 1)), verdictOf(data, likedShare, cut), data.space);
      },
      ...(restore && {
        restore(saved, space) {
          const state = likedState.read(saved, space);
          return likedModel(restore(state.base, space), state.verdict, space);
        },
      }),
    };
  },
});
