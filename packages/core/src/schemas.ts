// What callers may ask. The library's types, its messages, and the server's OpenAPI document all come from here.
import * as z from "zod";
import { DEFAULT_PROBABILITY } from "./answers";

const MAX_TARGETS = 16;

const exactNumber = z
  .number()
  .refine((id) => Math.abs(id) <= Number.MAX_SAFE_INTEGER, "a number this large has lost digits; give it as a string");
const id = z.union([z.string(), exactNumber, z.bigint()], "expected an id, as a string or a number");
const VALUE = "expected a string, a number, a boolean or a date";
const value = z.union([z.string(), z.number(), z.boolean(), z.bigint(), z.date()], VALUE);
const values = z.union([value, z.array(value).readonly()], `${VALUE}, or a list of them`);
const context = z
  .record(z.string(), value.nullish())
  .describe("A value for each context that is known. One that is left out, or null, is unknown.");

export const querySchema = z.strictObject({
  user: id.nullish().describe("Leave it out for a stranger."),
  item: id.nullish(),
  context: context.optional(),
  ratings: z
    .array(z.strictObject({ item: id, rating: z.number().optional(), context: context.optional() }))
    .readonly()
    .optional()
    .describe(
      "The asker's own new ratings, which count for this query alone. For a log, `rating` is a weight or absent.",
    ),
});

export const predictOptionsSchema = z.strictObject({
  probability: z.number().gt(0).lt(1).default(DEFAULT_PROBABILITY).describe("How often the interval holds the rating."),
});

const conditionSchema = z.strictObject({
  in: values.optional().describe("Has one of these."),
  not: values.optional().describe("Has none of these."),
  all: values.optional().describe("Has every one of these."),
  gt: value.optional(),
  gte: value.optional(),
  lt: value.optional(),
  lte: value.optional(),
});

const listShape = {
  n: z.int().min(0).default(10).describe("The most results to give."),
  where: z
    .record(z.string(), z.union([values, conditionSchema], `${VALUE}, a list, or { in, not, all, gt, gte, lt, lte }`))
    .optional()
    .describe("Conditions on the attributes of what is ranked. All must hold."),
  allow: z.array(value).readonly().optional().describe("Only these may be listed: values of the first target."),
  deny: z.array(value).readonly().optional().describe("These are never listed: values of the first target."),
};

export const recommendOptionsSchema = z.strictObject({
  ...listShape,
  n: z.int().min(0).optional().describe("The most results to give. Default: 10, or all with `liked`."),
  target: z
    .union([z.string(), z.array(z.string()).min(1).max(MAX_TARGETS).readonly()], "expected a name or a list of names")
    .default("item")
    .describe("What to rank: `item`, `user`, a context, an attribute such as `genre`, or a combination."),
  minEstimate: z.number().optional().describe("Leaves out whatever has a lower score."),
  liked: z.boolean().optional().describe("True gives the set that a classifier takes the user to like."),
  met: z
    .enum(["anywhere", "context", "never"])
    .optional()
    .describe("What counts as already met, and is left out. Default: `anywhere`; `never` given both user and item."),
  rankBy: z
    .enum(["estimate", "low", "high"])
    .default("estimate")
    .describe("`low` gives a safe list and `high` an adventurous one."),
  ...predictOptionsSchema.shape,
  maxCombinations: z.int().min(1).default(1_000_000).describe("The most combinations of several targets to score."),
});

export const similarQuerySchema = z.strictObject({ item: id.optional(), user: id.optional() });
export const similarOptionsSchema = z.strictObject(listShape);

export type QueryValue = z.input<typeof value>;
export type Query = z.input<typeof querySchema>;
export type Filters = Omit<z.output<typeof similarOptionsSchema>, "n">;
export type Condition = z.input<typeof conditionSchema>;
export type PredictOptions = z.input<typeof predictOptionsSchema>;
export type SimilarQuery = z.input<typeof similarQuerySchema>;
export type SimilarOptions = z.input<typeof similarOptionsSchema>;
export type RecommendOptions<Target extends string = string> = Omit<
  z.input<typeof recommendOptionsSchema>,
  "target"
> & {
  readonly target?: Target | readonly Target[];
};
