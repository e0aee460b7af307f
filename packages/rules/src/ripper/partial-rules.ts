import { contextsOf, type Dataset } from "@ctxrec/data";
import type { Feature } from "../features/feature";
import { coverOf, type Examples } from "../learner/grow-rule";
import { countIn } from "../learner/ripper";
import type { Test } from "../learner/table";
import { baseRateOf, exceeds, measurer, type RuleSet, type Split } from "./rule-set";

/** The examples show what an unknown context means, unless this share of the rows give it. Set by hand. */
const NEARLY_ALWAYS = 0.9;
/** A rule is shortened in every way for at most this many of its contexts. */
const MAX_CONTEXTS = 4;

export const isNearlyAlwaysGiven = (data: Dataset, context: number): boolean =>
  data.codes[context].reduce((sum, code) => sum + Number(code >= 0), 0) / data.size >= NEARLY_ALWAYS;

/** For each context that the ratings nearly always give, the test that a question leaves it out. */
export function omissionTests(data: Dataset, features: readonly Feature[]): Map<number | undefined, Test> {
  return new Map(
    contextsOf(data.space).flatMap((context) => {
      const column = features.findIndex(({ omitted }) => omitted === context);
      return column >= 0 && isNearlyAlwaysGiven(data, context) ? [[context, { column, operator: "is", value: 0 }]] : [];
    }),
  );
}

const subsetsOf = <T>(items: readonly T[]): T[][] =>
  items.reduce<T[][]>((subsets, item) => subsets.flatMap((subset) => [subset, [...subset, item]]), [[]]);

/**
 * Rules for questions that leave contexts out, where a test on one would fail. Each is a rule of the set without its
 * tests on those contexts, and stays if it clearly keeps half of the set's lead over the base rate.
 */
export function partialRules(
  { examples, split }: { examples: Examples; split: Split },
  set: RuleSet,
  features: readonly Feature[],
  omissions: ReadonlyMap<number | undefined, Test>,
): RuleSet["rules"] {
  const measure = measurer(split);
  const least = (baseRateOf(split) + set.precision) / 2;
  const contextOf = ({ column }: Test) => features[column].context;
  return set.rules
    .flatMap(({ tests }) => {
      const contexts = [...new Set(tests.map(contextOf))].filter((context) => omissions.has(context));
      return subsetsOf(contexts.slice(0, MAX_CONTEXTS)).flatMap((omitted) => {
        const kept = tests.filter((test) => !omitted.includes(contextOf(test)));
        if (omitted.length === 0 || kept.length === 0) return [];
        const counts = countIn(split.validation, coverOf(examples, kept));
        const conditions = omitted.flatMap((context) => omissions.get(context) ?? []);
        return exceeds(counts, least) ? { tests: [...kept, ...conditions], ...measure(counts) } : [];
      });
    })
    .sort((a, b) => b.precision - a.precision);
}
