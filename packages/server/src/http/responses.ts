import * as z from "zod";

const unknown = z
  .array(z.strictObject({ dimension: z.string(), value: z.string(), suggestion: z.string().optional() }))
  .describe("The ids and values in the request that the model has no ratings for.");

const extras = {
  low: z.number().optional().describe("The low end of an interval for the rating itself."),
  high: z.number().optional(),
  liked: z.boolean().optional(),
};

export const predictionSchema = z.strictObject({
  estimate: z.number(),
  ...extras,
  source: z.string().optional().describe("The part of the model that answered."),
  unknown,
});

export const explanationSchema = predictionSchema.extend({
  reasons: z.array(z.strictObject({ text: z.string(), effect: z.number().optional() })),
  text: z.string().describe("The reasons in words, one on each line."),
});

const result = z
  .looseObject({ item: z.string().optional(), score: z.number(), label: z.string().optional(), ...extras })
  .describe("With other targets, their names stand in place of `item`.");

export const listSchema = z.strictObject({ results: z.array(result), unknown });

export const errorSchema = z.strictObject({ error: z.string() });
