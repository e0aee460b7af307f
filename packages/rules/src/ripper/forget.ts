// A threshold on an attribute of users starts as one user's own number, such as an income. When that user is forgotten, it
// becomes the roundest number that parts the others as before.
import { type Attribute, type Space, USER } from "@ctxrec/data";
import { isNumeric } from "@ctxrec/data/internal";
import type { Feature } from "../features/feature";
import { roundedWithin } from "../learner/code-columns";
import type { Test } from "../learner/table";
import type { RuleSets } from "./fit";
import type { RuleSet } from "./rule-set";

const numbersIn = (attribute?: Attribute) => (attribute && isNumeric(attribute) ? attribute.numbers : undefined);

function moved(test: Test, held: Float64Array, gone: readonly number[]): Test {
  // With this sign, every test passes the numbers from its threshold up.
  const sign = test.operator === "<=" ? -1 : 1;
  let [fails, passes] = [-Infinity, Infinity];
  for (const number of held) {
    if (sign * number >= sign * test.value) passes = Math.min(passes, sign * number);
    else if (sign * number > fails) fails = sign * number;
  }
  if (!gone.some((number) => sign * number >= sign * test.value && sign * number < passes)) return test;
  const edge = passes < Infinity ? passes : Math.max(0, 2 * fails) + 1;
  return { ...test, value: sign * roundedWithin(edge, (number) => number > fails && number <= edge) };
}

/** The rules once these users of `before` are forgotten. */
export function withoutUsers(
  sets: RuleSets,
  features: readonly Feature[],
  users: readonly number[],
  [before, after]: readonly Space[],
): RuleSets {
  function withoutThem(test: Test): Test {
    const { userAttribute = -1 } = features[test.column];
    const [old, held] = [before, after].map(({ dimensions }) => numbersIn(dimensions[USER].attributes[userAttribute]));
    if (!old || !held) return test;
    return moved(
      test,
      held,
      users.map((user) => old[user]),
    );
  }
  const inRules = (rules: RuleSet["rules"]) => rules.map((rule) => ({ ...rule, tests: rule.tests.map(withoutThem) }));
  const inSet = (set: RuleSet) => ({
    ...set,
    rules: inRules(set.rules),
    ...(set.partial && { partial: inRules(set.partial) }),
  });
  const { main, newItem, knownPair } = sets;
  return { main: inSet(main), newItem: newItem && inSet(newItem), knownPair: knownPair && inSet(knownPair) };
}
