import { defineEstimator, definePlugin, renameFields } from "@ctxrec/core";
import { fitState, type State } from "./fit";
import { implicitModel } from "./model";
import { options } from "./options";

export const implicit = defineEstimator({
  id: "implicit",
  description: "Ranks from a log without ratings: implicit ALS and EASE, with each item's lift in the context",
  options,
  create: (settings) => ({
    learnsFrom: "log",
    scores: "rank",
    fit: async (data, run) => implicitModel(await fitState(data, settings, run), data.space),
    restore: (state, space) => implicitModel(renameFields(state, { seconds: "indices" }) as State, space),
  }),
});

export default definePlugin("@ctxrec/implicit", [implicit]);
