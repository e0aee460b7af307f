import * as z from "zod";
import { distances } from "./distances/distance";
import { type Weighting, weightings } from "./distances/weightings";

const oneOrMore = z.union([distances.slot, z.array(distances.slot)]).meta({ slot: distances.name });

export const knnOptions = z.strictObject({
  k: z
    .union([z.int().min(1), z.literal("all")], 'expected a whole number from 1, or "all"')
    .default(40)
    .describe('The number of neighbours, or "all"')
    .meta({ tune: [10, 20, 40, 80, 160] }),
  among: z
    .enum(["space", "axes", "item", "user"])
    .default("axes")
    .describe("Where neighbours may lie: anywhere, on either axis, on the same item, or with the same user"),
  metric: z
    .enum(["manhattan", "euclidean", "reduction"])
    .default("manhattan")
    .describe("How the dimensions' distances combine")
    .meta({ tune: ["manhattan", "euclidean"] }),
  distances: z
    .record(z.string(), oneOrMore)
    .default({})
    .describe("One or more distances for a dimension, by its name. The others get those that suit their type"),
  weighting: weightings.slot.optional().describe("Turns a distance into a neighbour's weight. Default: exponential"),
  taper: z.boolean().default(true).describe("Take the weight of the first rating left out off each neighbour's"),
  weights: z
    .record(z.string(), z.number().min(0).max(1e6))
    .default({})
    .describe("Fixed weights, by dimension (item) or by one of its distances (item:gower). The others are learned"),
  shrinkage: z
    .number()
    .min(0)
    .optional()
    .describe("The weight of the baseline beside the neighbours'. Default: learned"),
  learn: z.boolean().default(true).describe("Learn on validation ratings. If not, each weight that is not fixed is 1"),
  residuals: z.boolean().default(true).describe("Average residuals from a bias baseline. If not, raw ratings"),
  cap: z.int().min(1).default(1000).describe("Bounds the candidates of one question on large sets"),
});

/** The default weighting stays out of the spec, so that a model with the defaults loads from `knn` alone. */
export type Given = z.output<typeof knnOptions>;
export type Options = Given & { readonly weighting: Weighting };
