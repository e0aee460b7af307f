// What callers may ask of a list. The library's types, its messages, and the server's OpenAPI document come from here.
import * as z from "zod";
import { id, predictOptionsSchema, querySchema, value } from "../recommender/schemas";
import { whereSchema } from "./filters/where";
import { rerankOptionsSchema } from "./rerankers/options";

const MAX_TARGETS = 16;
const MAX_GROUP = 100;

const listShape = {
  n: z.int().min(0).default(10).describe("The most results to give."),
  offset: z.int().min(0).default(0).describe("How many results to skip. The pages of one model join up exactly."),
  where: whereSchema.optional().describe("Conditions on the attributes of what is ranked. All must hold."),
  allow: z.array(value).readonly().optional().describe("Only these may be listed: values of the first target."),
  deny: z.array(value).readonly().optional().describe("These are never listed: values of the first target."),
  minRatings: z.int().min(0).default(0).describe("Leaves out whatever has fewer ratings, or events in a log."),
  shortlist: z
    .int()
    .min(1)
    .default(200)
    .describe("How many candidates a ranker scores at first. Without one, re-rankers order half as many."),
  ...rerankOptionsSchema.shape,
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
    .enum(["relevance", "estimate", "low", "high"])
    .optional()
    .describe("Default: `relevance` for items, given a ranker, else `estimate`. `low` is safe and `high` adventurous."),
  aggregate: z
    .enum(["average", "least-misery"])
    .default("average")
    .describe("Whether a group goes by its members' mean, or by the one who is least keen."),
  reasons: z.boolean().optional().describe("True gives each result its reasons."),
  ...predictOptionsSchema.shape,
  maxCombinations: z.int().min(1).default(1_000_000).describe("The most combinations of several targets to score."),
});

export const listQuerySchema = querySchema.extend({
  users: z.array(id).min(1).max(MAX_GROUP).readonly().optional().describe("A group, in place of `user`."),
});

export const similarQuerySchema = z.strictObject({
  item: id.optional(),
  items: z.array(id).min(1).max(MAX_GROUP).readonly().optional().describe("Several items, such as a basket."),
  user: id.optional(),
});
export const similarOptionsSchema = z.strictObject(listShape);

export type Filters = Partial<Pick<Settings, "where" | "allow" | "deny" | "minRatings">>;
/** The options of `recommend`, checked and with their defaults. */
export type Settings = z.output<typeof recommendOptionsSchema>;
export type ListQuery = z.input<typeof listQuerySchema>;
export type SimilarQuery = z.input<typeof similarQuerySchema>;
export type SimilarOptions = z.input<typeof similarOptionsSchema>;
export type RecommendOptions<Target extends string = string> = Omit<
  z.input<typeof recommendOptionsSchema>,
  "target"
> & {
  readonly target?: Target | readonly Target[];
};
