import { defineEstimator, definePlugin } from "@ctxrec/core";
import * as z from "zod";
import { format, slopeOneModel, stateOf } from "./model.js";
import { learnTrust } from "./trust.js";

export const slopeOne = defineEstimator({
  id: "slope-one",
  description: "The user's own ratings, shifted by how much better or worse others found this item",
  options: z.strictObject({
    trust: z.number().min(0).max(1).optional().describe("1 is plain Slope One, 0 the mean. Default: learned"),
  }),
  create: ({ trust }) => ({
    fit: (data, { seed }) => slopeOneModel(stateOf(data, trust ?? learnTrust(data, seed)), data.space),
    restore: (state, space) => slopeOneModel(format.read(state), space),
  }),
});

export default definePlugin("ctxrec-slope-one", [slopeOne]);
