import * as z from "zod";

export const options = z.strictObject({
  factors: z
    .int()
    .min(1)
    .max(256)
    .optional()
    .describe("Latent factors. Default: 8 to 64, by the events for each member"),
  confidence: z.number().min(0.1).max(1e3).default(4).describe("What a pair that met weighs beyond one that did not"),
  penalty: z
    .number()
    .min(1e-3)
    .max(100)
    .default(0.3)
    .describe("The ridge on the factors, relative to the noise in the log"),
  sweeps: z.int().min(1).max(1000).default(6).describe("Sweeps of alternating least squares"),
  head: z
    .int()
    .min(1)
    .max(8192)
    .optional()
    .describe(
      "How many of the most popular items get item-to-item weights (EASE). Default: up to 2,048, by the events",
    ),
  ridge: z.number().min(1).default(300).describe("The ridge on the item-to-item weights, counted in users"),
});

export type Settings = z.output<typeof options>;
