import type { Counts } from "../learner/description-length";
import { coverOf, type Examples, type Sample } from "../learner/grow-rule";
import { countIn, outside } from "../learner/ripper";
import { either, rowSet, sizeOf, without } from "../learner/row-set";
import type { Rule } from "../learner/table";

/** The share of the validation rows that something covers, and the share of those that are liked. */
export type Measured = { readonly coverage: number; readonly precision: number };

/** Rules for liked, the most precise first, with figures from rows that they were not learned on. */
export type RuleSet = {
  readonly rules: readonly (Measured & { readonly tests: Rule })[];
  /** Shortened rules for questions that leave contexts out. They come after the others. */
  readonly partial?: RuleSet["rules"];
  readonly otherwise: Measured & { readonly liked: boolean };
  readonly lossRatio: number;
  readonly precision: number;
  /** The standard error of the precision. */
  readonly error: number;
  readonly recall: number;
};

export const allRules = ({ rules, partial = [] }: RuleSet): RuleSet["rules"] => [...rules, ...partial];

export interface Split {
  readonly training: Sample;
  readonly validation: Sample;
  /** How many examples make one independent case. The rows of one user-item pair say much the same. */
  readonly redundancy: number;
}

const totalsOf = ({ positives, negatives }: Sample): Counts => ({
  positives: sizeOf(positives),
  negatives: sizeOf(negatives),
});

const total = ({ positives, negatives }: Counts) => positives + negatives;
const shareOf = (counts: Counts) => counts.positives / (total(counts) || 1);
const errorOf = (share: number, counts: Counts) => Math.sqrt((share * (1 - share)) / (total(counts) || 1));

export const baseRateOf = ({ training }: Split): number => shareOf(totalsOf(training));

/** Two more rows at the base rate keep a rule that covers next to nothing from ranking first. */
export function measurer(split: Split): (counts: Counts) => Measured {
  const [size, baseRate] = [total(totalsOf(split.validation)) || 1, baseRateOf(split)];
  return (counts) => ({
    coverage: total(counts) / size,
    precision: (counts.positives + 2 * baseRate) / (total(counts) + 2),
  });
}

/** Whether some rows are liked less often than `share`, by more than a standard error. */
const fallsShort = (counts: Counts, share: number) => shareOf(counts) < share - errorOf(share, counts);

/** Whether they are liked more often than `share`, by as much. */
export const exceeds = (counts: Counts, share: number): boolean => shareOf(counts) > share + errorOf(share, counts);

/** Judged on all the rules, since the best few of many chance rules would pass. */
function beatsChance(examples: Examples, { validation, redundancy }: Split, rules: readonly Rule[]): boolean {
  const said = countIn(validation, rules.map((rule) => coverOf(examples, rule)).reduce(either, rowSet(examples.size)));
  const chance = shareOf(totalsOf(validation));
  return shareOf(said) > chance + 2 * Math.sqrt(redundancy) * errorOf(chance, said);
}

/**
 * Measures rules on the validation rows. It drops those that add nothing and, past `enough` recall, those that
 * would lower the precision. Rules that together do no better than chance are all dropped.
 */
export function validate(
  examples: Examples,
  split: Split,
  learned: readonly Rule[],
  lossRatio: number,
  enough: number,
): RuleSet {
  const { validation } = split;
  const all = totalsOf(validation);
  const baseRate = baseRateOf(split);
  const measure = measurer(split);
  const recallOf = ({ positives }: Counts) => positives / (all.positives || 1);
  const ranked = (beatsChance(examples, split, learned) ? learned : [])
    .map((tests) => ({ tests, ...measure(countIn(validation, coverOf(examples, tests))) }))
    .filter(({ precision }) => precision > baseRate)
    .sort((a, b) => b.precision - a.precision);

  let covered = rowSet(examples.size);
  const rules = ranked.filter(({ tests }) => {
    const before = countIn(validation, covered);
    const gained = without(coverOf(examples, tests), covered);
    const added = countIn(validation, gained);
    if (added.positives === 0 || (recallOf(before) >= enough && fallsShort(added, shareOf(before)))) return false;
    covered = either(covered, gained);
    return true;
  });
  const said = countIn(validation, covered);
  const rest = measure(totalsOf(outside(validation, covered)));
  const liked = recallOf(said) < enough && rest.precision > Math.max(0.5, lossRatio / (1 + lossRatio));
  const counts = liked ? all : said;
  return {
    rules,
    otherwise: { ...rest, liked },
    lossRatio,
    precision: shareOf(counts),
    error: errorOf(measure(counts).precision, counts),
    recall: recallOf(counts),
  };
}
