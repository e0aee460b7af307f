import { estimators } from "@ctxrec/core";
import * as z from "zod";

export const options = z
  .strictObject({
    base: estimators.slot.describe("The two-dimensional estimator that is fitted on everything and on each segment"),
    segments: z
      .enum(["discovered", "generalised", "exact"])
      .default("discovered")
      .describe("Those that win on held-out ratings, the narrowest with enough ratings, or the question's own context"),
    rivals: z.array(estimators.slot).default([]).describe("Other estimators to try on each discovered segment"),
    keep: z
      .array(z.string())
      .length(2)
      .default(["user", "item"])
      .describe("The two dimensions that are not eliminated"),
    by: z
      .array(z.string())
      .optional()
      .describe("The levels to segment by, such as companion, user.activity or item.genres. Default: the contexts"),
    attributes: z
      .boolean()
      .default(false)
      .describe("Also segment by every attribute of the users and the items")
      .meta({ tune: [false, true] }),
    minRatings: z
      .int()
      .min(1)
      .optional()
      .describe("The least size of a segment. Default: 100, or 1 for exact ones")
      .meta({ tune: [30, 1000] }),
    maxSegments: z
      .int()
      .min(1)
      .max(100_000)
      .optional()
      .describe("The most segments to fit, largest first. Default: 60 to discover from, else 1,000"),
    falseDiscoveryRate: z.number().gt(0).lt(1).default(0.05).describe("The share of kept segments that may be flukes"),
  })
  .refine(({ rivals, segments }) => rivals.length === 0 || segments === "discovered", {
    path: ["rivals"],
    error: "only discovered segments choose among estimators",
  })
  .refine(({ base, rivals }) => rivals.every(({ scores = "rating" }) => scores === (base.scores ?? "rating")), {
    path: ["rivals"],
    error: "an estimator of ratings and one that only ranks cannot stand in for each other",
  });

export type Settings = z.output<typeof options>;
