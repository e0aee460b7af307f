// What callers may ask. The library's types, its messages, and the server's OpenAPI document all come from here.
import * as z from "zod";
import { DEFAULT_PROBABILITY } from "./answers";

const exactNumber = z
  .number()
  .refine((id) => Math.abs(id) <= Number.MAX_SAFE_INTEGER, "a number this large has lost digits; give it as a string");
export const id = z.union([z.string(), exactNumber, z.bigint()], "expected an id, as a string or a number");
export const VALUE = "expected a string, a number, a boolean or a date";
export const value = z.union([z.string(), z.number(), z.boolean(), z.bigint(), z.date()], VALUE);
const context = z
  .record(z.string(), value.nullish())
  .describe(
    "A value for each context that is known, and any attributes of the user. One that is left out, or null, is unknown.",
  );

export const querySchema = z.strictObject({
  user: id.nullish().describe("Leave it out for an unknown user."),
  item: id.nullish(),
  context: context.optional(),
  ratings: z
    .array(
      z.strictObject({
        item: id,
        rating: z.number().optional().describe("In a log, a weight. Without one, the asker chose the item."),
        event: z
          .string()
          .optional()
          .describe("In a log with types of event, which this was. Default: the type of middle weight."),
        context: context.optional(),
      }),
    )
    .readonly()
    .optional()
    .describe("The asker's own new ratings or events, oldest first, which count for this query alone."),
});

export const predictOptionsSchema = z.strictObject({
  probability: z.number().gt(0).lt(1).default(DEFAULT_PROBABILITY).describe("How often the interval holds the rating."),
});

export type QueryValue = z.input<typeof value>;
export type Query = z.input<typeof querySchema>;
export type PredictOptions = z.input<typeof predictOptionsSchema>;
