import { type Cells, type Dataset, type Groups, groupRows, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { codingOf, likedLabels, likedThresholds } from "@ctxrec/stats";
import { type Column, everyRow, type Test, type Values } from "../learner/table";

/** The ratings from which features are worked out. It never holds the example whose features they are. */
export interface Evidence {
  readonly data: Dataset;
  readonly liked: Uint8Array;
  /** The rows of each user, or of each item. */
  rowsOf(dimension: number): Groups;
  /** The cells' users or items, with those that have no ratings as UNKNOWN. One batch always gets the same array. */
  rated(dimension: number, cells: Cells): Int32Array;
}

export const labelsOf = (data: Dataset, likedShare: number): Uint8Array =>
  likedLabels(likedThresholds(data, likedShare), data, data.ratings);

export function evidenceOf(data: Dataset, likedShare: number): Evidence {
  const groups: Groups[] = [];
  const known = new WeakMap<Int32Array, Int32Array>();
  function rowsOf(dimension: number): Groups {
    const { codes, count } = codingOf(data, dimension);
    groups[dimension] ??= groupRows(codes, count);
    return groups[dimension];
  }
  function rated(dimension: number, cells: Cells): Int32Array {
    const { offsets } = rowsOf(dimension);
    const members = cells.codes[dimension];
    const found =
      known.get(members) ?? members.map((code) => (code >= 0 && offsets[code] < offsets[code + 1] ? code : UNKNOWN));
    known.set(members, found);
    return found;
  }
  return { data, liked: labelsOf(data, likedShare), rowsOf, rated };
}

/** A sentence is for the model's `owner`, who may see any id, or for the `asker`, who may see no other user's. */
export type Reader = "owner" | "asker";

export interface Feature {
  /** Whose ratings it comes from, if anyone's. Those of the item say nothing of a new item. */
  readonly ratingsOf?: number;
  /** True for an attribute or a context, which anyone can read without knowing the ratings. */
  readonly plain?: boolean;
  /** The context that it depends on, if any. */
  readonly context?: number;
  /** The context whose absence it shows. The learner never sees such a feature. */
  readonly omitted?: number;
  /** True for a liked share or a chance. */
  readonly inPercent?: boolean;
  learn(evidence: Evidence): (cells: Cells) => Column;
  say(test: Test, reader: Reader): string;
}

export const theUser = (reader: Reader): string => (reader === "owner" ? "the user" : "you");

export const possessive = (dimension: number, reader: Reader): string =>
  dimension === ITEM ? "the item's" : reader === "owner" ? "the user's" : "your";

export const otherOf = (dimension: number): number => (dimension === USER ? ITEM : USER);

/** Reads values that come from each member's ratings. They are missing for a member that has none. */
export const byMember =
  (evidence: Evidence, dimension: number, values: Values) =>
  (cells: Cells): Column => ({ values, holders: evidence.rated(dimension, cells) });

export const numbersOf = (numbers: Float64Array): Values => ({ type: "number", name: "", numbers });

/** A column with a number of its own for each cell. */
export const byCell = (numbers: Float64Array): Column => ({
  values: numbersOf(numbers),
  holders: everyRow(numbers.length),
});

/** Whole percents read well in a rule. */
export const inPercent = (shares: Float64Array): Float64Array => shares.map((share) => Math.round(100 * share));
