import { estimators } from "@ctxrec/core";
import * as z from "zod";
import { FEATURE_SETS } from "./features/feature-sets";
import { learnerOptions } from "./learner/learn-rules";

const goal = {
  likedShare: z
    .number()
    .gt(0)
    .lt(1)
    .default(0.25)
    .describe("The top share of each user's ratings that counts as liked"),
  minRecall: z.number().gt(0).max(1).default(0.33).describe("The recall to reach on validation rows"),
};

export const ripperOptions = z.strictObject({
  features: z
    .enum(FEATURE_SETS)
    .default("contextual")
    .describe("What the rules may test")
    .meta({ tune: [...FEATURE_SETS] }),
  ...goal,
  lossRatio: z
    .number()
    .positive()
    .optional()
    .describe("The cost of a false positive over that of a false negative. By default it is chosen by minRecall"),
  ...learnerOptions,
  maxExamples: z
    .int()
    .min(100)
    .default(100_000)
    .describe("Rules are learned from a sample of about this many rows. Features use all the rows"),
});

export type RipperOptions = z.output<typeof ripperOptions>;

export const likedOptions = z.strictObject({
  base: estimators.slot.describe("The estimator whose estimates are classified"),
  cut: z
    .enum(["recall", "threshold"])
    .default("recall")
    .describe("recall: the most precise cut that reaches minRecall. threshold: the user's least liked rating"),
  ...goal,
});

export type LikedOptions = z.output<typeof likedOptions>;
