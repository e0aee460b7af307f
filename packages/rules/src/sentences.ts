import type { Reason, Row, Summary } from "@ctxrec/core";
import type { Feature, Reader } from "./features/feature";
import type { Learned } from "./fit-rules";
import type { Rule } from "./learner/table";
import { sentenceOf } from "./learner/wording";
import type { Measured, RuleSet } from "./rule-set";

const NEW_ITEM = "nobody has rated the item";

function say(features: readonly Feature[], tests: Rule, reader: Reader, isNew: boolean): string {
  const phrases = tests.map((test) => features[test.column].say(test, reader));
  return sentenceOf("liked", isNew ? [NEW_ITEM, ...phrases] : phrases);
}

const verdictOf = ({ otherwise }: RuleSet) => (otherwise.liked ? "liked" : "not liked");
const rowOf = (rule: string, { coverage, precision }: Measured): Row => ({ rule, coverage, precision });

/** The rule that fired, or that none did. */
export function explainRule(features: readonly Feature[], set: RuleSet, index: number, isNew: boolean): Reason {
  const rule = index < 0 ? undefined : set.rules[index];
  const percent = Math.round(100 * (rule ?? set.otherwise).precision);
  const record = `${percent}% of such held-out ratings were liked`;
  if (!rule) return { text: `${verdictOf(set)}, since no rule holds (${record})` };
  return {
    text: `${say(features, rule.tests, "asker", isNew)} (${record})`,
    evidence: [rowOf(say(features, rule.tests, "owner", isNew), rule)],
  };
}

export function describeRules(features: readonly Feature[], { main, forNewItems }: Learned): Summary[] {
  const table = (set: RuleSet): Row[] => [
    ...set.rules.map((rule) => rowOf(say(features, rule.tests, "owner", false), rule)),
    rowOf(`otherwise ${verdictOf(set)}`, set.otherwise),
  ];
  const record = (items: string, { rules, lossRatio, precision, recall }: RuleSet): Row => ({
    items,
    rules: rules.length,
    lossRatio,
    precision,
    recall,
  });
  return [
    { id: "rules", title: "Rules, with their coverage and precision on held-out ratings", rows: table(main) },
    ...(forNewItems
      ? [{ id: "new-item-rules", title: "Rules for items that nobody has rated", rows: table(forNewItems) }]
      : []),
    {
      id: "rule-sets",
      title: "The rules together, on held-out ratings",
      rows: forNewItems ? [record("rated", main), record("new", forNewItems)] : [record("all", main)],
    },
  ];
}
