import { type Coded, codeColumns } from "./code-columns";
import type { Column, Operator, Test } from "./table";
import { HolderCounts, Tally } from "./tally";

/** A test must keep this many positive examples. */
const MIN_POSITIVES = 2;

/** Keeps the test with the highest FOIL information gain (Quinlan 1990): p · (log of the new precision − log of the old). */
class BestTest {
  test?: Test;
  private gain = 1e-9;
  private readonly precision: number;

  constructor(positives: number, negatives: number) {
    this.precision = positives / (positives + negatives);
  }

  offer(column: number, operator: Operator, value: number, positives: number, negatives: number): void {
    const lift = positives / ((positives + negatives) * this.precision);
    // ln x ≤ x − 1, which rules out most tests without a logarithm.
    if (positives < MIN_POSITIVES || positives * (lift - 1) <= this.gain) return;
    const gain = positives * Math.log(lift);
    if (gain <= this.gain) return;
    this.gain = gain;
    this.test = { column, operator, value };
  }
}

function offerThresholds(best: BestTest, { column, count, lows, highs }: Coded & { type: "number" }, tally: Tally) {
  const { positives, negatives } = tally;
  for (let bin = 0, p = 0, n = 0; bin < count; bin++) {
    p += positives[bin];
    n += negatives[bin];
    if (positives[bin] > 0) best.offer(column, "<=", highs[bin], p, n);
  }
  for (let bin = count - 1, p = 0, n = 0; bin >= 0; bin--) {
    p += positives[bin];
    n += negatives[bin];
    if (positives[bin] > 0) best.offer(column, ">=", lows[bin], p, n);
  }
}

export interface TestSearch {
  /** How many different tests there are. */
  readonly possible: number;
  /** The test that best parts these examples, if any does. */
  best(positives: Int32Array, negatives: Int32Array): Test | undefined;
}

export function testSearch(size: number, columns: readonly (Column | null)[], negativeTests: boolean): TestSearch {
  const blocks = codeColumns(columns);
  const coded = blocks.flatMap((block) => block.columns);
  const byHolder = new HolderCounts(size, blocks);
  const byValue = new Tally(coded.reduce((most, { count }) => Math.max(most, count), 0));
  const testsOn = (column: Coded) =>
    column.type === "number" ? 2 * column.distinct : column.count * (column.type === "set" && negativeTests ? 2 : 1);

  /** `p` and `n` count the examples that have a holder. */
  function offerValues(best: BestTest, column: Coded, p: number, n: number): void {
    const { keys, size, positives, negatives } = byValue;
    for (let k = 0; k < size; k++) {
      const code = keys[k];
      if (column.type !== "set") best.offer(column.column, "is", code, positives[code], negatives[code]);
      else {
        const element = column.elements[code];
        best.offer(column.column, "has", element, positives[code], negatives[code]);
        if (negativeTests) best.offer(column.column, "lacks", element, p - positives[code], n - negatives[code]);
      }
    }
  }

  return {
    possible: coded.reduce((sum, column) => sum + testsOn(column), 0),
    best(positives, negatives) {
      const best = new BestTest(positives.length, negatives.length);
      byHolder.count(positives, negatives, (block, missing) => {
        for (const column of block.columns) {
          byHolder.addByValue(column, byValue);
          if (column.type === "number") offerThresholds(best, column, byValue);
          else offerValues(best, column, positives.length - missing.positives, negatives.length - missing.negatives);
          byValue.clear();
        }
      });
      return best.test;
    },
  };
}
