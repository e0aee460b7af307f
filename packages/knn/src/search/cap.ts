import { groupRows } from "@ctxrec/data";
import { countCodes } from "@ctxrec/data/internal";

/** A list of candidates up to this many times the cap is searched whole, since a scan is cheaper than choosing. */
export const SWEEP = 5;

/** How many of `count` candidates to look at. */
export const capped = (count: number, cap: number): number => (count <= SWEEP * cap ? count : cap);

/** The members of a dimension, most rated first: the order in which a cap takes them. */
export function byActivity(codes: Int32Array, count: number): Int32Array {
  const counts = countCodes(codes, count);
  const most = counts.reduce((high, each) => Math.max(high, each), 0);
  return groupRows(
    counts.map((each) => most - each),
    most + 1,
  ).rows;
}
