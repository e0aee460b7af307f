import type { Reason, Row, RuleCondition, Summary } from "@ctxrec/core";
import type { Feature } from "../features/feature";
import type { Rule } from "../learner/table";
import { sentenceOf } from "../learner/wording";
import type { RuleSets } from "./fit";
import type { Verdicts } from "./judge";
import { allRules, type Measured, type RuleSet } from "./rule-set";

type Kind = keyof RuleSets;

const KINDS = {
  main: { id: "rules", title: "Rules, with their coverage and precision on held-out ratings", given: [] },
  newItem: {
    id: "new-item-rules",
    title: "Rules for an item that nobody has rated",
    given: [{ feature: "new item" }],
  },
  knownPair: {
    id: "known-pair-rules",
    title: "Rules for an item that the user has rated before",
    given: [{ feature: "known pair" }],
  },
} as const;

const conditionsOf = (features: readonly Feature[], tests: Rule) =>
  tests.map(({ column, operator, value }) => features[column].condition({ operator, value }));

const say = (features: readonly Feature[], tests: Rule) => sentenceOf("liked", conditionsOf(features, tests));

/** The asker may see no other user's id. What they lack is someone else's, and a set such as `friends` holds ids. */
function forAsker(condition: RuleCondition): RuleCondition {
  const isPrivate =
    condition.feature === "liked by" ||
    condition.feature === "disliked by" ||
    (condition.feature === "attribute" && condition.of === "user" && condition.operator === "lacks");
  if (!isPrivate) return condition;
  const { value: _, ...rest } = condition;
  return rest;
}

const verdictOf = ({ otherwise }: RuleSet) => (otherwise.liked ? "liked" : "not liked");
const rowOf = (rule: string, { coverage, precision }: Measured): Row => ({ rule, coverage, precision });

/** The rule that fired, or that none did. */
export function explainRule(
  features: readonly Feature[],
  { kind, set, fired: [index], precisions, liked }: Verdicts,
): Reason {
  const rule = index < 0 ? undefined : allRules(set)[index];
  const conditions: RuleCondition[] = liked[0] && !set.otherwise.liked ? [{ feature: "usual contexts" }] : [];
  if (!rule) return { kind: "rule", liked: liked[0] === 1, conditions, precision: precisions[0] };
  return {
    kind: "rule",
    liked: true,
    conditions: [...KINDS[kind].given, ...conditionsOf(features, rule.tests).map(forAsker)],
    precision: rule.precision,
    evidence: [rowOf(say(features, rule.tests), rule)],
  };
}

export function describeRules(features: readonly Feature[], sets: RuleSets): Summary[] {
  const named = (Object.keys(KINDS) as Kind[]).flatMap((kind) =>
    sets[kind] ? { ...KINDS[kind], set: sets[kind] } : [],
  );
  const rowsOf = (rules: RuleSet["rules"] = []) => rules.map((rule) => rowOf(say(features, rule.tests), rule));
  const tables: Summary[] = named.map(({ id, title, set }) => ({
    id,
    title,
    rows: [...rowsOf(set.rules), rowOf(`otherwise ${verdictOf(set)}`, set.otherwise)],
  }));
  const partial = named.flatMap(({ id, set }) => rowsOf(set.partial).map((row) => ({ table: id, ...row })));
  if (partial.length > 0)
    tables.push({
      id: "partial-rules",
      title: "Shortened rules, for a question that leaves contexts out",
      rows: partial,
    });
  const rows = named.map(({ id, set: { rules, lossRatio, precision, recall } }) => ({
    table: id,
    rules: rules.length,
    lossRatio,
    precision,
    recall,
  }));
  return [...tables, { id: "rule-sets", title: "Each table's rules together, on held-out ratings", rows }];
}
