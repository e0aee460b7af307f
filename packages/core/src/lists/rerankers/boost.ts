import * as z from "zod";
import { whereSchema } from "../filters/where";
import { defineReranker } from "./reranker";

export const boostSchema = z.strictObject({
  where: whereSchema.describe("Which items."),
  factor: z.number().gt(0).describe("Multiplies their odds. Below 1, it buries them."),
});

export const boost = defineReranker({
  id: "boost",
  description: "Multiplies the odds of the items that meet a condition",
  options: boostSchema,
  create: ({ where, factor }) => ({
    prepare(catalogue) {
      const matches = catalogue.matching(where);
      const lift = Math.log(factor);
      return {
        favours: (item) => matches(item) === lift > 0,
        rerank: (ranked) =>
          [...ranked]
            .map((candidate) =>
              matches(candidate.item) ? { item: candidate.item, relevance: candidate.relevance + lift } : candidate,
            )
            .sort((a, b) => b.relevance - a.relevance),
      };
    },
  }),
});
