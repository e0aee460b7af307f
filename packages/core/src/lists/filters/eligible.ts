import { type Dimension, ITEM, USER } from "@ctxrec/data";
import { rowsWhere, toText } from "@ctxrec/data/internal";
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
type KeptSubset = Subset & { readonly basis: readonly unknown[] };

const MOST_SUBSETS = 32;
const subsets = new WeakMap<Dimension, Map<string, KeptSubset>>();

/** Users who are not forgotten, items that are not withdrawn, and context values with ratings. */
function isListable({ space, tallies, withdrawn }: Fitted, dimension: number, member: number): boolean {
  if (space.dimensions[dimension].members[member] === "") return false;
  if (dimension === ITEM) return !withdrawn.has(member);
  return dimension === USER || tallies[dimension].counts.at(member) !== 0;
}

function testOf(fitted: Fitted, dimension: number, minRatings = 0, meets?: Test): Test {
  const { counts } = fitted.tallies[dimension];
  return (member) =>
    isListable(fitted, dimension, member) &&
    (minRatings === 0 || counts.at(member) >= minRatings) &&
    (!meets || meets(member));
}

/** Made apart from `subsetOf`, whose closure would keep the whole model alive. */
const inMask =
  (mask: Uint8Array): Test =>
  (member) =>
    mask[member] === 1;

/**
 * The listable members that have enough ratings and meet the test that `where` compiled to. The latest are kept,
 * since a site asks the same few all day, and they outlive an update that changes nothing they rest on.
 */
export function subsetOf(
  fitted: Fitted,
  dimension: number,
  { where, minRatings = 0 }: Filters = {},
  meets?: Test,
): Subset {
  const own = fitted.space.dimensions[dimension];
  const kept = subsets.get(own) ?? new Map();
  subsets.set(own, kept);
  const key = JSON.stringify([meets && where, minRatings], (_, part) =>
    typeof part === "bigint" ? toText(part) : part,
  );
  const basis = [
    fitted.withdrawn.size > 0 && fitted.withdrawn,
    (minRatings > 0 || dimension > ITEM) && fitted.tallies[dimension],
  ];
  let subset: KeptSubset | undefined = kept.get(key);
  if (!subset?.basis.every((part, k) => part === basis[k])) {
    const passes = testOf(fitted, dimension, minRatings, meets);
    const mask = new Uint8Array(own.members.length);
    for (let member = 0; member < mask.length; member++) if (passes(member)) mask[member] = 1;
    subset = { basis, members: rowsWhere(mask.length, inMask(mask)), has: inMask(mask) };
  }
  kept.delete(key);
  kept.set(key, subset);
  if (kept.size > MOST_SUBSETS) kept.delete(kept.keys().next().value);
  return subset;
}

export const listable = (fitted: Fitted, dimension: number): Int32Array => subsetOf(fitted, dimension).members;

/** `meets` is the test that `where` compiled to for this dimension. */
export function eligibleIn(
  fitted: Fitted,
  dimension: number,
  filters: Filters,
  meets?: Test,
  { allowed, denied }: IdLists = { denied: new Set() },
): Eligible {
  if (allowed) {
    const test = testOf(fitted, dimension, filters.minRatings, meets);
    const passes = (member: number) => !denied.has(member) && test(member);
    const members = Int32Array.from(allowed).filter(passes).sort();
    return { members, denied, has: (member) => allowed.has(member) && passes(member) };
  }
  const { members, has } = subsetOf(fitted, dimension, filters, meets);
  return { members, denied, has: denied.size > 0 ? (member) => has(member) && !denied.has(member) : has };
}
