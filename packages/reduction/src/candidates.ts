import { topK } from "@ctxrec/core/internal";
import { type Dataset, ITEM, type Level } from "@ctxrec/data";
import { codesAt, combineCodes, countCodes, rollsUpTo, rowsIn, type Segment } from "@ctxrec/data/internal";
import type { Settings } from "./options";

/** The segments together may hold each rating about this many times, which bounds the time of a fit. */
const MOST_PASSES = 32;
/** A segment's model has a row for every user and item. The default number of segments keeps their total under this. */
const MOST_MEMBER_ROWS = 10_000_000;

export interface Candidate {
  readonly segment: Segment;
  readonly size: number;
}

/**
 * Every conjunction of at least `least` ratings, largest first. A condition can only shrink a segment, so the
 * extensions of one that was too small are never counted (Apriori).
 */
function* conjunctions(
  data: Dataset,
  levels: readonly Level[],
  least: number,
  most: number,
  exact: boolean,
): Generator<Candidate> {
  const columns = levels.map((level) => codesAt(level, data).codes);
  const nested = levels.map((a) => levels.map((b) => rollsUpTo(a, b) || rollsUpTo(b, a)));
  let frontier: Candidate[] = [{ segment: [], size: data.size }];
  for (let parent = frontier.shift(); parent; parent = frontier.shift()) {
    if (parent.segment.length > 0) yield parent;
    const rows = rowsIn(parent.segment, data);
    const used = parent.segment.map(({ level }) => levels.indexOf(level));
    for (let next = (used.at(-1) ?? -1) + 1; next < levels.length; next++) {
      if (!exact && used.some((k) => nested[k][next])) continue;
      const level = levels[next];
      const sizes = countCodes(
        rows.map((row) => columns[next][row]),
        level.values.length,
      );
      for (const [value, size] of sizes.entries()) {
        // A condition that every row meets makes nothing new, but an exact segment is found by its name.
        if (size >= least && (exact || size < rows.length))
          frontier.push({ segment: [...parent.segment, { level, value }], size });
      }
    }
    frontier = frontier.sort((a, b) => b.size - a.size).slice(0, most);
  }
}

/** The situations that occur, commonest first, each as the conditions on what is known of it. */
function* situations(data: Dataset, levels: readonly Level[], most: number): Generator<Candidate> {
  const codings = levels.map((level) => codesAt(level, data));
  const { codes, count } = combineCodes(data.size, codings);
  for (const situation of topK(countCodes(codes, count), most)) {
    const row = codes.indexOf(situation);
    const segment = levels
      .map((level, k) => ({ level, value: codings[k].codes[row] }))
      .filter(({ value }) => value >= 0);
    if (segment.length > 0) yield { segment, size: rowsIn(segment, data).length };
  }
}

/** The segments that are worth a fit, within a budget that no number of contexts can break. */
export function candidatesOf(data: Dataset, levels: readonly Level[], settings: Settings): Candidate[] {
  const exact = settings.segments === "exact";
  const members = data.space.dimensions.slice(0, ITEM + 1).reduce((sum, { members }) => sum + members.length, 0);
  const usual =
    settings.segments === "discovered" ? 60 : Math.min(1000, Math.max(60, Math.floor(MOST_MEMBER_ROWS / members)));
  const { minRatings = exact ? 1 : 100, maxSegments = usual } = settings;
  const found = new Map<string, Candidate>();
  let budget = settings.maxSegments ? Infinity : MOST_PASSES * data.size;
  for (const source of [
    exact ? situations(data, levels, maxSegments) : [],
    conjunctions(data, levels, minRatings, maxSegments, exact),
  ]) {
    for (const candidate of source) {
      if (found.size === maxSegments || budget <= 0) break;
      const key = candidate.segment.map(({ level, value }) => `${levels.indexOf(level)}=${value}`).join();
      if (candidate.size < minRatings || found.has(key)) continue;
      found.set(key, candidate);
      budget -= candidate.size;
    }
  }
  return [...found.values()];
}
