import { defineEstimator } from "@ctxrec/core";
import * as z from "zod";
import { Counts } from "./counts";
import { fitTrend } from "./fit";
import { trendModel } from "./model";
import { trendState } from "./state";

export const trending = defineEstimator({
  id: "trending",
  description: "Ranks items by how many people chose them lately, in the context",
  options: z.strictObject({
    halfLife: z.number().positive().optional().describe("The days in which a choice fades by half. Default: learned."),
  }),
  create: ({ halfLife }) => ({
    learnsFrom: "either",
    scores: "rank",
    declines: false,
    fit: async (data, run) => trendModel(await fitTrend(data, run, halfLife), data.space),
    restore(state, space) {
      const saved = trendState.read(state, space);
      return trendModel({ ...saved, counts: Counts.from(saved.counts) }, space);
    },
  }),
});
