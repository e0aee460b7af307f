import type { RuleCondition } from "@ctxrec/core";
import { type Cells, ITEM, USER } from "@ctxrec/data";
import { countTo } from "@ctxrec/data/internal";
import type { Column, Test, Values } from "../learner/table";
import type { Evidence } from "./evidence";

export interface Feature {
  /** Whose ratings it comes from, if anyone's. Those of the item say nothing of a new item. */
  readonly ratingsOf?: number;
  /** True where it reads the user's own ratings too, though `ratingsOf` is the item. */
  readonly personal?: boolean;
  /** True for an attribute or a context, which anyone can read without knowing the ratings. */
  readonly plain?: boolean;
  /** The position of the attribute of users that it is, if it is one. */
  readonly userAttribute?: number;
  /** The context that it depends on, if any. */
  readonly context?: number;
  /** The context whose absence it shows. The learner never sees such a feature. */
  readonly omitted?: number;
  /** True for a liked share or a chance. */
  readonly inPercent?: boolean;
  learn(evidence: Evidence): (cells: Cells) => Column;
  /** A test on it, with names in place of codes. */
  condition(test: Omit<Test, "column">): RuleCondition;
}

export const sideOf = (dimension: number) => (dimension === USER ? "user" : "item");

export const otherOf = (dimension: number): number => (dimension === USER ? ITEM : USER);

/** Reads values that come from each member's ratings. They are missing for a member that has none. */
export const byMember =
  (evidence: Evidence, dimension: number, values: Values) =>
  (cells: Cells): Column => ({ values, holders: evidence.rated(dimension, cells) });

export const numbersOf = (numbers: Float64Array): Values => ({ type: "number", name: "", numbers });

/** A column with a number of its own for each cell. */
export const byCell = (numbers: Float64Array): Column => ({
  values: numbersOf(numbers),
  holders: countTo(numbers.length),
});

/** Whole percents read well in a rule. */
export const inPercent = (shares: Float64Array): Float64Array => shares.map((share) => Math.round(100 * share));
