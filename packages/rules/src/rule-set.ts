import type { Counts } from "./learner/description-length";
import { coverOf, type Examples, type Sample } from "./learner/grow-rule";
import { countIn, outside } from "./learner/ripper";
import { either, rowSet, sizeOf, without } from "./learner/row-set";
import type { Rule } from "./learner/table";

/** The share of the validation rows that something covers, and the share of those that are liked. */
export type Measured = { readonly coverage: number; readonly precision: number };

/** Rules for liked, the most precise first, with figures from rows that they were not learned on. */
export type RuleSet = {
  readonly rules: readonly (Measured & { readonly tests: Rule })[];
  readonly otherwise: Measured & { readonly liked: boolean };
  readonly lossRatio: number;
  readonly precision: number;
  /** The standard error of the precision. */
  readonly error: number;
  readonly recall: number;
};

export interface Split {
  readonly training: Sample;
  readonly validation: Sample;
}

const totalsOf = ({ positives, negatives }: Sample): Counts => ({
  positives: sizeOf(positives),
  negatives: sizeOf(negatives),
});

const total = ({ positives, negatives }: Counts) => positives + negatives;
const shareOf = (counts: Counts) => counts.positives / (total(counts) || 1);
const errorOf = (share: number, counts: Counts) => Math.sqrt((share * (1 - share)) / (total(counts) || 1));

export const baseRateOf = ({ training }: Split): number => shareOf(totalsOf(training));

/** Whether some rows are liked less often than `share`, by more than a standard error. */
const fallsShort = (counts: Counts, share: number) => shareOf(counts) < share - errorOf(share, counts);

/**
 * Measures rules on the validation rows. Past `enough` recall, it drops those that would lower the precision.
 * Rules that together do no better than chance are all dropped.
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
  // Two more rows at the base rate keep a rule that covers next to nothing from ranking first.
  const measure = (counts: Counts): Measured => ({
    coverage: total(counts) / (total(all) || 1),
    precision: (counts.positives + 2 * baseRate) / (total(counts) + 2),
  });
  const recallOf = ({ positives }: Counts) => positives / (all.positives || 1);
  const ranked = learned
    .map((tests) => ({ tests, ...measure(countIn(validation, coverOf(examples, tests))) }))
    .filter(({ precision }) => precision > baseRate)
    .sort((a, b) => b.precision - a.precision);

  let covered = rowSet(examples.size);
  const rules = ranked.filter(({ tests }) => {
    const before = countIn(validation, covered);
    const gained = without(coverOf(examples, tests), covered);
    if (recallOf(before) >= enough && fallsShort(countIn(validation, gained), shareOf(before))) return false;
    covered = either(covered, gained);
    return true;
  });
  const said = countIn(validation, covered);
  if (rules.length > 0 && shareOf(said) < shareOf(all) + 2 * errorOf(shareOf(all), said))
    return validate(examples, split, [], lossRatio, enough);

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
