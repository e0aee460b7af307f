import type { Reason, Row, Summary } from "@ctxrec/core";
import type { Feature, Reader } from "../features/feature";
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
    given: ["nobody has rated the item"],
  },
  knownPair: {
    id: "known-pair-rules",
    title: "Rules for an item that the user has rated before",
    given: ["you have rated the item before"],
  },
};

const conditionsOf = (features: readonly Feature[], tests: Rule, reader: Reader) =>
  tests.map((test) => features[test.column].say(test, reader));

const say = (features: readonly Feature[], tests: Rule) => sentenceOf("liked", conditionsOf(features, tests, "owner"));

const verdictOf = ({ otherwise }: RuleSet) => (otherwise.liked ? "liked" : "not liked");
const rowOf = (rule: string, { coverage, precision }: Measured): Row => ({ rule, coverage, precision });

/** The rule that fired, or that none did. */
export function explainRule(
  features: readonly Feature[],
  { kind, set, fired: [index], precisions, liked }: Verdicts,
): Reason {
  const rule = index < 0 ? undefined : allRules(set)[index];
  const conditions = liked[0] && !set.otherwise.liked ? ["the contexts left out are as they usually are"] : [];
  if (!rule) return { kind: "rule", liked: liked[0] === 1, conditions, precision: precisions[0] };
  return {
    kind: "rule",
    liked: true,
    conditions: [...KINDS[kind].given, ...conditionsOf(features, rule.tests, "asker")],
    precision: rule.precision,
    evidence: [rowOf(say(features, rule.tests), rule)],
  };
}

export function describeRules(features: readonly Feature[], sets: RuleSets): Summary[] {
  const named = (Object.keys(KINDS) as Kind[]).flatMap((kind) =>
    sets[kind] ? { ...KINDS[kind], set: sets[kind] } : [],
  );
  const rowsOf = (rules: RuleSet["rules"] = []) => rules.map((rule) => rowOf(say(features, rule.tests), rule));
  const tables = named.map(({ id, title, set }) => ({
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
