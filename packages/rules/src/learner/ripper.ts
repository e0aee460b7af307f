// RIPPER for one class against the rest (Cohen 1995). A rule grows on two thirds of the uncovered examples by information
// gain, and is pruned on the rest. Covering stops when a rule errs on half of what it covers, or the description length
// passes its best by 64 bits. Each optimisation sets a replacement and a revision against every rule. The loss ratio
// weighs the errors in all but growing and first pruning.
import type { Random } from "@ctxrec/stats";
import { type Counts, errorBits, ruleBits } from "./description-length";
import { coverOf, type Examples, growRule, pruneRule, type Sample } from "./grow-rule";
import { countBoth, either, type RowSet, rowSet, rowsOf, sizeOf, without } from "./row-set";
import type { Rule } from "./table";

/** Covering stops once the description is this many bits longer than the shortest so far: Cohen's figure. */
const SLACK_BITS = 64;

export interface Settings {
  /** The cost of a false positive over that of a false negative. */
  readonly lossRatio: number;
  readonly optimisations: number;
  readonly random: Random;
}

interface Task extends Settings, Sample {
  readonly examples: Examples;
  readonly totals: Counts;
  readonly nothing: RowSet;
}

interface Learned {
  readonly rule: Rule;
  readonly covered: RowSet;
}

/** Work that pauses after each rule, so that its caller can report progress or stop. */
export type Steps<T> = Generator<void, T>;

export const countIn = (sample: Sample, covered: RowSet): Counts => ({
  positives: countBoth(sample.positives, covered),
  negatives: countBoth(sample.negatives, covered),
});

export const outside = (sample: Sample, covered: RowSet): Sample => ({
  positives: without(sample.positives, covered),
  negatives: without(sample.negatives, covered),
});

const union = (task: Task, rules: readonly Learned[]): RowSet =>
  rules.reduce((all, { covered }) => either(all, covered), task.nothing);

/** The errors that a rule saves, less those that it makes. */
const profit = ({ lossRatio }: Task, { positives, negatives }: Counts) => positives - lossRatio * negatives;

const bitsOfRule = (task: Task, { rule }: Learned) => ruleBits(rule.length, task.examples.possible);
const bitsOfErrors = (task: Task, covered: RowSet) => errorBits(countIn(task, covered), task.totals, task.lossRatio);

/** A random third of each class to prune on, and the rest to grow on. */
function split({ examples, random }: Task, sample: Sample): { growing: Sample; pruning: Sample } {
  const [positives, negatives] = [sample.positives, sample.negatives].map((set) => {
    const rows = rowsOf(set);
    const third = Math.floor(rows.length / 3);
    for (let k = 0; k < third; k++) {
      const drawn = k + random.below(rows.length - k);
      const row = rows[drawn];
      rows[drawn] = rows[k];
      rows[k] = row;
    }
    return rowSet(examples.size, rows.subarray(0, third));
  });
  return { growing: outside(sample, either(positives, negatives)), pruning: { positives, negatives } };
}

/** Grows and prunes a rule on examples that no other covers. There is none if it would err on half of them. */
function findRule(task: Task, left: Sample, start: Rule, worth: (covered: Counts) => number): Learned | undefined {
  const { examples } = task;
  const { growing, pruning } = split(task, left);
  const rule = pruneRule(examples, growRule(examples, start, growing), (rows) => countIn(pruning, rows), worth);
  if (rule.length === 0) return undefined;
  const covered = coverOf(examples, rule);
  return profit(task, countIn(left, covered)) > 0 ? { rule, covered } : undefined;
}

// Cohen's (p − n) / (p + n), with one more example of each class, so that a rule that covers little is worth little.
const purity = ({ positives, negatives }: Counts) => (positives - negatives) / (positives + negatives + 2);

function* coverPositives(task: Task, start: readonly Learned[]): Steps<Learned[]> {
  const rules = [...start];
  let covered = union(task, rules);
  let theory = 0;
  let shortest = bitsOfErrors(task, covered);
  for (;;) {
    const found = findRule(task, outside(task, covered), [], purity);
    if (!found) return rules;
    covered = either(covered, found.covered);
    theory += bitsOfRule(task, found);
    const length = theory + bitsOfErrors(task, covered);
    if (length > shortest + SLACK_BITS) return rules;
    shortest = Math.min(shortest, length);
    rules.push(found);
    yield;
  }
}

/** Deletes, from the last to the first, each rule that lengthens the description. */
function compress(task: Task, rules: readonly Learned[]): Learned[] {
  const before = [task.nothing];
  for (const { covered } of rules) before.push(either(before[before.length - 1], covered));
  const kept: Learned[] = [];
  let after = task.nothing;
  for (let index = rules.length - 1; index >= 0; index--) {
    const learned = rules[index];
    const others = either(before[index], after);
    const saved = bitsOfErrors(task, others) - bitsOfErrors(task, either(others, learned.covered));
    if (saved <= bitsOfRule(task, learned)) continue;
    kept.unshift(learned);
    after = either(after, learned.covered);
  }
  return kept;
}

/** Lets each rule compete with a replacement and a revision, both pruned on the error of the whole rule set. */
function* optimise(task: Task, start: readonly Learned[]): Steps<Learned[]> {
  const rules = [...start];
  for (const [index, original] of start.entries()) {
    const others = union(task, rules.toSpliced(index, 1));
    const left = outside(task, others);
    const length = (learned: Learned) =>
      bitsOfRule(task, learned) + bitsOfErrors(task, either(others, learned.covered));
    for (const from of [[], original.rule]) {
      const rival = findRule(task, left, from, (counts) => profit(task, counts));
      if (rival && length(rival) < length(rules[index])) rules[index] = rival;
    }
    yield;
  }
  return rules;
}

/** Learns rules that cover the positive examples of a sample. */
export function* learnClass(examples: Examples, sample: Sample, settings: Settings): Steps<Rule[]> {
  const totals = { positives: sizeOf(sample.positives), negatives: sizeOf(sample.negatives) };
  const task: Task = { ...settings, ...sample, examples, totals, nothing: rowSet(examples.size) };
  let rules = compress(task, yield* coverPositives(task, []));
  for (let pass = 0; pass < settings.optimisations; pass++)
    rules = compress(task, yield* coverPositives(task, yield* optimise(task, rules)));
  return rules.map(({ rule }) => rule);
}
