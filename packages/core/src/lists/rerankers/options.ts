import { InputError } from "@ctxrec/data";
import * as z from "zod";
import { definePlugin } from "../../plugin/plugin";
import type { Registry } from "../../plugin/registry";
import { boost, boostSchema } from "./boost";
import { diversity, diversityShape } from "./diversity";
import { explore, exploreShape } from "./explore";
import { maxPer } from "./max-per";
import { pin, pinsSchema } from "./pin";
import { type Reranker, rerankers } from "./reranker";

const MOST = 16;

export const builtInRerankers = definePlugin("@ctxrec/core", [boost, diversity, explore, pin, maxPer]);

const isReranker = (given: unknown): given is Reranker => typeof (given as Partial<Reranker>)?.prepare === "function";

export const rerankOptionsSchema = z.strictObject({
  boost: z.array(boostSchema).max(MOST).readonly().optional().describe("Conditions, each with a factor on the odds."),
  rerank: z
    .array(
      z.union(
        [z.custom<Reranker>(isReranker), z.string(), z.looseObject({ use: z.string() })],
        'expected a re-ranker, its name, or { "use": NAME, …options }',
      ),
    )
    .max(MOST)
    .readonly()
    .optional()
    .describe("Re-rankers from plugins, each a name or `{ use, …options }`. They run after `boost`, before the rest."),
  diversity: diversityShape.amount.optional(),
  diversityBy: diversityShape.by,
  explore: exploreShape.share.optional(),
  exploreSeed: exploreShape.seed,
  pin: pinsSchema.optional(),
  maxPer: z
    .record(z.string(), z.int().min(1))
    .optional()
    .describe("The most items for one value of an attribute, such as `{ brand: 2 }`. It may shorten a list."),
});

export type RerankOptions = z.input<typeof rerankOptionsSchema>;

/** The re-rankers that some options ask for, in the order in which they run. */
export function rerankersIn(options: z.output<typeof rerankOptionsSchema>, registry?: Registry): Reranker[] {
  const { diversity: amount, diversityBy: by, explore: share, exploreSeed: seed } = options;
  function resolve(given: unknown): Reranker {
    if (isReranker(given)) return given;
    if (registry) return registry.resolve(rerankers, given);
    throw new InputError(
      "only a model that was loaded with plugins knows re-rankers by name. Give the re-ranker itself",
    );
  }
  return [
    ...(options.boost ?? []).map((rule) => boost(rule)),
    ...(options.rerank ?? []).map(resolve),
    ...(amount !== undefined || by !== undefined ? [diversity({ amount, by })] : []),
    ...(share !== undefined || seed !== undefined ? [explore({ share, seed })] : []),
    ...(options.pin ? [pin({ items: options.pin })] : []),
    ...Object.entries(options.maxPer ?? {}).map(([attribute, most]) => maxPer({ attribute, most })),
  ];
}
