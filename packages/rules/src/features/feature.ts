import {
  type Cells,
  type Coding,
  countTo,
  type Dataset,
  type Groups,
  gather,
  groupRows,
  ITEM,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import { codingOf, likedLabels, likedThresholds } from "@ctxrec/stats";
import type { Column, Test, Values } from "../learner/table";

export interface LabelledRows extends Groups {
  readonly liked: Uint8Array;
  /** How many of each member's ratings are liked. */
  readonly likes: Int32Array;
}

function countLikes(offsets: Int32Array, liked: Uint8Array): Int32Array {
  const likes = new Int32Array(offsets.length - 1);
  for (let member = 0; member < likes.length; member++) {
    let sum = 0;
    for (let k = offsets[member]; k < offsets[member + 1]; k++) sum += liked[k];
    likes[member] = sum;
  }
  return likes;
}

function labelledRows({ codes, count }: Coding, labels: Uint8Array): LabelledRows {
  const { offsets, rows } = groupRows(codes, count);
  const liked = gather(labels, rows, new Uint8Array(rows.length));
  return { offsets, rows, liked, likes: countLikes(offsets, liked) };
}

/** The ratings from which features are worked out. It never holds the example whose features they are. */
export interface Evidence {
  readonly data: Dataset;
  readonly liked: Uint8Array;
  /** The rows of each user, or of each item, with their labels in the same order. */
  rowsOf(dimension: number): LabelledRows;
  /** The cells' users or items, with those that have no ratings as UNKNOWN. One batch always gets the same array. */
  rated(dimension: number, cells: Cells): Int32Array;
}

export const labelsOf = (data: Dataset, likedShare: number): Uint8Array =>
  likedLabels(likedThresholds(data, likedShare), data, data.ratings);

export function evidenceOf(data: Dataset, liked: Uint8Array): Evidence {
  const groups: LabelledRows[] = [];
  const known = new WeakMap<Int32Array, Int32Array>();
  function rowsOf(dimension: number): LabelledRows {
    groups[dimension] ??= labelledRows(codingOf(data, dimension), liked);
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
  return { data, liked, rowsOf, rated };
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
  holders: countTo(numbers.length),
});

/** Whole percents read well in a rule. */
export const inPercent = (shares: Float64Array): Float64Array => shares.map((share) => Math.round(100 * share));
