import { countTo } from "@ctxrec/data/internal";
import { type TestSearch, testSearch } from "./best-test";
import type { Counts } from "./description-length";
import { both, type RowSet, rowSet, rowsOf } from "./row-set";
import { type Column, type Rule, rowsPassing, type Test } from "./table";

/** Examples, prepared once for any number of runs of the learner. */
export interface Examples extends TestSearch {
  readonly size: number;
  keep(test: Test, rows: Int32Array): Int32Array;
  passing(test: Test): RowSet;
}

/** A null column keeps its place, and is never tested. */
export function prepareExamples(size: number, columns: readonly (Column | null)[], negativeTests: boolean): Examples {
  const rows = countTo(size);
  const keep = (test: Test, among: Int32Array) => rowsPassing(columns[test.column] as Column, test, among);
  const known = new Map<string, RowSet>();
  return {
    size,
    keep,
    ...testSearch(size, columns, negativeTests),
    passing(test) {
      const key = `${test.column} ${test.operator} ${test.value}`;
      const set = known.get(key) ?? rowSet(size, keep(test, rows));
      known.set(key, set);
      return set;
    },
  };
}

export interface Sample {
  readonly positives: RowSet;
  readonly negatives: RowSet;
}

export const coverOf = (examples: Examples, rule: Rule): RowSet =>
  rule.map((test) => examples.passing(test)).reduce(both);

/** Adds the test of highest gain until the rule covers no negative example, or no test gains. */
export function growRule(examples: Examples, start: Rule, sample: Sample): Rule {
  const rule = [...start];
  let [positives, negatives] = [sample.positives, sample.negatives].map((set) =>
    rowsOf(start.length > 0 ? both(set, coverOf(examples, start)) : set),
  );
  while (negatives.length > 0) {
    const test = examples.best(positives, negatives);
    if (!test) break;
    rule.push(test);
    positives = examples.keep(test, positives);
    negatives = examples.keep(test, negatives);
  }
  return rule;
}

/** Drops the final tests that add nothing to the rule's worth. It keeps one at least. */
export function pruneRule(
  examples: Examples,
  rule: Rule,
  count: (covered: RowSet) => Counts,
  worth: (covered: Counts) => number,
): Rule {
  let covered: RowSet | undefined;
  let best = { length: 0, worth: -Infinity };
  for (const [index, test] of rule.entries()) {
    covered = covered ? both(covered, examples.passing(test)) : examples.passing(test);
    const counts = count(covered);
    if (worth(counts) > best.worth) best = { length: index + 1, worth: worth(counts) };
    if (counts.positives + counts.negatives === 0) break;
  }
  return mergeThresholds(rule.slice(0, best.length));
}

/** A later threshold on the same side of a number is tighter, so it takes the place of the earlier one. */
function mergeThresholds(rule: Rule): Rule {
  const sideOf = ({ column, operator, value }: Test) =>
    `${column} ${operator} ${operator === "<=" || operator === ">=" ? "" : value}`;
  return [...new Map(rule.map((test) => [sideOf(test), test])).values()];
}
