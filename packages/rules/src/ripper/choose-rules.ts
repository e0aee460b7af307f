import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { createRandom } from "@ctxrec/stats";
import type { Examples } from "../learner/grow-rule";
import { learnClass } from "../learner/ripper";
import type { RipperOptions } from "../options";
import { baseRateOf, type RuleSet, type Split, validate } from "./rule-set";

/** A budget of effort: each step is a whole run of the learner. */
const SEARCH_STEPS = 5;

export interface Problem {
  readonly examples: Examples;
  /** The same examples with only their attributes and contexts, whose rules are the easiest to read. */
  readonly plain?: Examples;
  readonly split: Split;
}

const lengthOf = ({ rules }: RuleSet) => rules.reduce((sum, { tests }) => sum + tests.length, 0);

/** The sets that reach the floor, or come closest, and are within a standard error of the most precise of those. */
function contenders(sets: readonly RuleSet[], minRecall: number): RuleSet[] {
  const floor = Math.min(minRecall, Math.max(...sets.map(({ recall }) => recall)));
  const reaching = sets.filter(({ recall }) => recall >= floor);
  const best = reaching.reduce((a, b) => (b.precision > a.precision ? b : a));
  return reaching.filter(({ precision }) => precision >= best.precision - best.error);
}

/** Learns with the given loss ratio, or searches for the one whose rules are the most precise above the recall floor. */
export async function chooseRules(
  { examples, plain, split }: Problem,
  options: RipperOptions,
  run: Run,
): Promise<RuleSet> {
  const { minRecall, optimisations } = options;
  async function learn(from: Examples, lossRatio: number, enough: number, { tick }: Run): Promise<RuleSet> {
    const steps = learnClass(from, split.training, { lossRatio, optimisations, random: createRandom(run.seed) });
    for (let count = 1; ; count++) {
      const step = steps.next();
      if (step.done) return validate(from, split, step.value, lossRatio, enough);
      await tick(count / (count + 50));
    }
  }
  if (options.lossRatio !== undefined) return learn(examples, options.lossRatio, Infinity, run);

  // A loss ratio L asks each rule for a precision of L / (1 + L). Bisect on that, from half the base rate up.
  let [low, high] = [baseRateOf(split) / 2, 1];
  const tried: RuleSet[] = [];
  const nextStep = () => stepOf(run, tried.length / (SEARCH_STEPS + 1), (tried.length + 1) / (SEARCH_STEPS + 1));
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = (low + high) / 2;
    tried.push(await learn(examples, middle / (1 - middle), minRecall, nextStep()));
    if (tried[step].recall >= minRecall) low = middle;
    else high = middle;
  }
  const shortest = contenders(tried, minRecall).reduce((a, b) => (lengthOf(b) < lengthOf(a) ? b : a));
  if (!plain) return shortest;
  // Plain rules also hold when a question leaves some contexts out. They replace the others or join them, if they can.
  const { lossRatio } = shortest;
  const readable = await learn(plain, Math.min(lossRatio, 1), minRecall, nextStep());
  const pooled = [...readable.rules, ...shortest.rules].map(({ tests }) => tests);
  const joined = validate(examples, split, pooled, lossRatio, minRecall);
  return [readable, joined].find((set) => contenders([...tried, set], minRecall).includes(set)) ?? shortest;
}
