import { ITEM, rowsWhere, toText, USER } from "@ctxrec/data";
import type { Fitted } from "../../recommender/fitted";
import type { Filters } from "../options";
import type { IdLists, Test } from "./conditions";

/** The members of a dimension that pass the filters, whoever asks. */
export interface Eligible {
  /** In the order of their codes. The denied are still among them, so that a deny list costs no copy. */
  readonly members: Int32Array;
  readonly denied: ReadonlySet<number>;
  has(member: number): boolean;
}

type Subset = Omit<Eligible, "denied">;

const MOST_SUBSETS = 32;
const subsets = new WeakMap<Fitted, Map<string, Subset>>();

/** Users who are not forgotten, items that are not withdrawn, and context values with ratings. */
function isListable({ space, tallies, withdrawn }: Fitted, dimension: number, member: number): boolean {
  if (space.dimensions[dimension].members[member] === "") return false;
  if (dimension === ITEM) return !withdrawn.has(member);
  return dimension === USER || tallies[dimension].counts.at(member) !== 0;
}

/** The listable members that pass a test. The latest are kept by name, since a site asks the same few all day. */
export function subsetOf(fitted: Fitted, dimension: number, name: unknown, test?: Test): Subset {
  const kept = subsets.get(fitted) ?? new Map<string, Subset>();
  subsets.set(fitted, kept);
  const key = JSON.stringify([dimension, test && name], (_, part) => (typeof part === "bigint" ? toText(part) : part));
  let subset = kept.get(key);
  if (!subset) {
    const mask = new Uint8Array(fitted.space.dimensions[dimension].members.length);
    for (let member = 0; member < mask.length; member++)
      if (isListable(fitted, dimension, member) && (!test || test(member))) mask[member] = 1;
    const has = (member: number) => mask[member] === 1;
    subset = { members: rowsWhere(mask.length, has), has };
  }
  kept.delete(key);
  kept.set(key, subset);
  if (kept.size > MOST_SUBSETS) kept.delete(kept.keys().next().value as string);
  return subset;
}

export const listable = (fitted: Fitted, dimension: number): Int32Array => subsetOf(fitted, dimension, null).members;

/** `meets` is the test that `where` compiled to for this dimension. */
export function eligibleIn(
  fitted: Fitted,
  dimension: number,
  { where, minRatings = 0 }: Filters,
  meets?: Test,
  { allowed, denied }: IdLists = { denied: new Set() },
): Eligible {
  const { counts } = fitted.tallies[dimension];
  const test: Test | undefined = minRatings > 0 ? (m) => counts.at(m) >= minRatings && (!meets || meets(m)) : meets;
  if (allowed) {
    const passes = (m: number) => !denied.has(m) && isListable(fitted, dimension, m) && (!test || test(m));
    const members = Int32Array.from(allowed).filter(passes).sort();
    return { members, denied, has: (member) => allowed.has(member) && passes(member) };
  }
  const { members, has } = subsetOf(fitted, dimension, [where, minRatings], test);
  return { members, denied, has: denied.size > 0 ? (member) => has(member) && !denied.has(member) : has };
}
