import { defineState } from "@ctxrec/core";
import { ITEM, type Space } from "@ctxrec/data";
import { checkBy, type SavedStore } from "@ctxrec/stats";
import { placeIn, storeSchema } from "@ctxrec/stats/internal";
import * as z from "zod";
import { vocabulariesOf } from "../features/attributes";
import { type FeatureSet, featuresOf } from "../features/feature-sets";
import type { Learned } from "./fit";
import { allRules } from "./rule-set";

/** The features of a question come from the training ratings, so the model keeps them. */
export type RuleState = { readonly learned: Learned; readonly ratings: SavedStore };

type Context = { readonly space: Space; readonly features: FeatureSet };

function schemaFor({ space, features }: Context): z.ZodType<RuleState> {
  const attributes = space.dimensions[ITEM].attributes.length;
  const share = z.number().min(0).max(1);
  const measured = z.object({ coverage: share, precision: share });
  const test = z.object({
    column: z.int().min(0),
    operator: z.enum(["is", "has", "lacks", "<=", ">="]),
    value: z.number(),
  });
  const rules = z.array(measured.extend({ tests: z.array(test) }));
  const set = z.object({
    ...{ rules, partial: rules.optional(), otherwise: measured.extend({ liked: z.boolean() }) },
    ...{ lossRatio: z.number().min(0), precision: share, error: share, recall: share },
  });
  const layout = z.object({
    genres: z.array(z.object({ attribute: placeIn(attributes), value: z.int().min(0) })).max(3),
    tastes: z.array(placeIn(attributes)).max(attributes),
    words: z.array(z.array(z.string())).length(attributes),
  });
  const learned = z.object({
    layout,
    sets: z.object({ main: set, newItem: set.optional(), knownPair: set.optional() }),
  });
  function testsKnownFeatures({ layout, sets }: Learned): boolean {
    const { length } = featuresOf(features, space, layout);
    const tests = Object.values(sets).flatMap((own) => (own ? allRules(own).flatMap((rule) => rule.tests) : []));
    return tests.every(({ column }) => column < length);
  }
  return z.object({
    learned: learned.pipe(z.custom<z.output<typeof learned>>().refine(testsKnownFeatures)),
    ratings: storeSchema(space),
  });
}

export const ruleState = defineState<RuleState, Context>({
  migrations: [
    // Version 1 read the words from the titles each time, which a new title would have renumbered.
    ({ learned, ratings }, { space }) => ({
      learned: { ...learned, layout: { ...learned.layout, words: vocabulariesOf(space) } },
      ratings: { indexed: ratings },
    }),
  ],
  check: checkBy(schemaFor),
});
