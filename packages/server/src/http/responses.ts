import * as z from "zod";

const unknown = z
  .array(z.strictObject({ dimension: z.string(), value: z.string(), suggestion: z.string().optional() }))
  .describe("The ids and values in the request that the model has no ratings for.");

const extras = {
  low: z.number().optional().describe("The low end of an interval for the rating itself."),
  high: z.number().optional(),
  liked: z.boolean().optional(),
};

const reasons = z.array(
  z
    .looseObject({ text: z.string(), effect: z.number().optional(), kind: z.string().optional() })
    .describe("A reason with a `kind` also has the fields that its text was made from."),
);

export const predictionSchema = z.strictObject({
  estimate: z.number(),
  ...extras,
  source: z.string().optional().describe("The part of the model that answered."),
  unknown,
});

export const explanationSchema = predictionSchema.extend({
  reasons,
  text: z.string().describe("The reasons in words, one on each line."),
  listReasons: reasons.optional().describe("Why the item stands where it does in the asker's list."),
});

const result = z
  .looseObject({
    item: z.string().optional(),
    score: z.number(),
    relevance: z.number().optional().describe("What a ranker ordered it by, where the score is an estimate."),
    label: z.string().optional(),
    ...extras,
    reasons: reasons.optional(),
  })
  .describe("With other targets, their names stand in place of `item`.");

export const listSchema = z.strictObject({
  results: z.array(result),
  unknown,
  empty: z.strictObject({ cause: z.string(), text: z.string() }).optional().describe("Why there are no results."),
});

export const writtenSchema = z.strictObject({
  changed: z.int().describe("How many of the events, rows or ids changed the store. The rest were so already."),
});

export const errorSchema = z.strictObject({ error: z.string() });
