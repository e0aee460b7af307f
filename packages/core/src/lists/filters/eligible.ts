import { type Dimension, ITEM, USER } from "@ctxrec/data";
import { appended, derived, isSlight, toText, withEntries } from "@ctxrec/data/internal";
import type { Fitted } from "../../recommender/fitted";
import type { Tally } from "../../update/tallies";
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

/** A subset, and what it was worked out from. */
interface Kept extends Subset {
  readonly mask: Uint8Array;
  readonly withdrawn: ReadonlySet<number>;
  readonly tally?: Tally;
  /** The members that have come or changed since. */
  readonly stale: readonly number[];
}

const MOST_SUBSETS = 32;
/** A subset that nobody has asked for during this many changes is dropped. */
const MOST_STALE = 4096;

const subsetsOf = derived<Dimension, Map<string, Kept>>(
  () => new Map(),
  (old, _, changed) =>
    new Map(
      [...old]
        .filter(([, { stale }]) => stale.length < MOST_STALE)
        .map(([key, kept]) => [key, { ...kept, stale: [...kept.stale, ...changed] }]),
    ),
);

/** Users who are not forgotten, items that are not withdrawn, and context values with ratings. */
function isListable({ space, tallies, withdrawn }: Fitted, dimension: number, member: number): boolean {
  if (dimension === ITEM) return !withdrawn.has(member);
  if (space.dimensions[dimension].members[member] === "") return false;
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

function membersIn(mask: Uint8Array): Int32Array {
  const members = new Int32Array(mask.length);
  let count = 0;
  for (let member = 0; member < mask.length; member++) {
    members[count] = member;
    count += mask[member];
  }
  return members.subarray(0, count);
}

/** The members whose place in a kept subset may differ for this model, if they can be told. */
function doubtful(kept: Kept, withdrawn: Kept["withdrawn"], tally: Tally | undefined): number[] | undefined {
  const recounted = tally && kept.tally ? tally.counts.differences(kept.tally.counts) : [];
  // A band's mean moves without its count.
  if (!recounted || tally?.sums !== kept.tally?.sums) return undefined;
  const isMoved = (item: number) => withdrawn.has(item) !== kept.withdrawn.has(item);
  const moved = withdrawn === kept.withdrawn ? [] : [...withdrawn, ...kept.withdrawn].filter(isMoved);
  return [...kept.stale, ...recounted, ...moved];
}

function afresh(size: number, passes: Test): Pick<Kept, "mask" | "members"> {
  const mask = new Uint8Array(size);
  for (let member = 0; member < size; member++) if (passes(member)) mask[member] = 1;
  return { mask, members: membersIn(mask) };
}

function retested(old: Kept, size: number, members: readonly number[], passes: Test): Pick<Kept, "mask" | "members"> {
  const mask = withEntries(old.mask, size, members, (member) => Number(passes(member)));
  const known = old.mask.length;
  if (members.some((member) => member < known && mask[member] !== old.mask[member]))
    return { mask, members: membersIn(mask) };
  const more = membersIn(mask.subarray(known)).map((member) => known + member);
  return { mask, members: appended(old.members, more) };
}

const NONE: ReadonlySet<number> = new Set();

/**
 * The listable members that have enough ratings and meet the test that `where` compiled to. The latest are kept,
 * since a site asks the same few all day, and after an update only the members that it touched are tested again.
 */
export function subsetOf(
  fitted: Fitted,
  dimension: number,
  { where, minRatings = 0 }: Filters = {},
  meets?: Test,
): Subset {
  const own = fitted.space.dimensions[dimension];
  const kept = subsetsOf(own);
  const key = JSON.stringify([meets && where, minRatings], (_, part) =>
    typeof part === "bigint" ? toText(part) : part,
  );
  const withdrawn = dimension === ITEM ? fitted.withdrawn : NONE;
  const tally = minRatings > 0 || dimension > ITEM ? fitted.tallies[dimension] : undefined;
  let subset = kept.get(key);
  if (!subset || subset.stale.length > 0 || subset.withdrawn !== withdrawn || subset.tally !== tally) {
    const [size, passes] = [own.members.length, testOf(fitted, dimension, minRatings, meets)];
    const unsure = subset && doubtful(subset, withdrawn, tally);
    const found =
      subset && unsure && isSlight(unsure.length, size) ? retested(subset, size, unsure, passes) : afresh(size, passes);
    subset = { ...found, has: inMask(found.mask), withdrawn, tally, stale: [] };
  }
  kept.delete(key);
  kept.set(key, subset);
  if (kept.size > MOST_SUBSETS) kept.delete(kept.keys().next().value as string);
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
