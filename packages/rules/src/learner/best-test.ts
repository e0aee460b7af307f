import { type Block, type Coded, codeColumns } from "./code-columns";
import type { Column, Operator, Test } from "./table";

/** A test must keep this many positive examples. */
const MIN_POSITIVES = 2;

/** Counts of positive and negative examples for each key, with a list of the keys that have any. */
class Tally {
  readonly positives: Int32Array;
  readonly negatives: Int32Array;
  readonly keys: Int32Array;
  size = 0;

  constructor(count: number) {
    this.positives = new Int32Array(count);
    this.negatives = new Int32Array(count);
    this.keys = new Int32Array(count);
  }

  add(key: number, positives: number, negatives: number): void {
    if ((this.positives[key] | this.negatives[key]) === 0) this.keys[this.size++] = key;
    this.positives[key] += positives;
    this.negatives[key] += negatives;
  }

  clear(): void {
    for (let k = 0; k < this.size; k++) this.positives[this.keys[k]] = this.negatives[this.keys[k]] = 0;
    this.size = 0;
  }
}

function countRows(tally: Tally, slots: Int32Array, positiveRows: Int32Array, negativeRows: Int32Array): void {
  const { positives, negatives, keys } = tally;
  let size = 0;
  for (let k = 0; k < positiveRows.length; k++) {
    const slot = slots[positiveRows[k]];
    if (positives[slot]++ === 0) keys[size++] = slot;
  }
  for (let k = 0; k < negativeRows.length; k++) {
    const slot = slots[negativeRows[k]];
    if (negatives[slot]++ === 0 && positives[slot] === 0) keys[size++] = slot;
  }
  tally.size = size;
}

/** Adds each holder's counts to those of its value, or of each element of its set. */
function spread({ keys, size, positives, negatives }: Tally, column: Coded, byValue: Tally): void {
  const { codes } = column;
  const offsets = column.type === "set" ? column.offsets : undefined;
  for (let k = 0; k < size; k++) {
    const slot = keys[k];
    if (slot === 0) continue;
    const end = offsets ? offsets[slot] : slot;
    for (let at = offsets ? offsets[slot - 1] : slot - 1; at < end; at++)
      if (codes[at] >= 0) byValue.add(codes[at], positives[slot], negatives[slot]);
  }
}

/** Keeps the test with the highest FOIL information gain (Quinlan 1990): p · (log of the new precision − log of the old). */
class Contest {
  winner?: Test;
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
    this.winner = { column, operator, value };
  }
}

function offerThresholds(contest: Contest, { column, count, lows, highs }: Coded & { type: "number" }, tally: Tally) {
  const { positives, negatives } = tally;
  for (let bin = 0, p = 0, n = 0; bin < count; bin++) {
    p += positives[bin];
    n += negatives[bin];
    if (positives[bin] > 0) contest.offer(column, "<=", highs[bin], p, n);
  }
  for (let bin = count - 1, p = 0, n = 0; bin >= 0; bin--) {
    p += positives[bin];
    n += negatives[bin];
    if (positives[bin] > 0) contest.offer(column, ">=", lows[bin], p, n);
  }
}

export interface TestSearch {
  /** How many different tests there are. */
  readonly possible: number;
  /** The test that best parts these examples, if any does. */
  best(positives: Int32Array, negatives: Int32Array): Test | undefined;
}

export function testSearch(columns: readonly Column[], negativeTests: boolean): TestSearch {
  const blocks = codeColumns(columns);
  const coded = blocks.flatMap((block) => block.columns);
  const most = (counted: readonly (Block | Coded)[]) => counted.reduce((max, { count }) => Math.max(max, count), 0);
  const byHolder = new Tally(most(blocks) + 1);
  const byValue = new Tally(most(coded));
  const twoSided = ({ type }: Coded) => type === "number" || (type === "set" && negativeTests);

  /** `p` and `n` count the examples that have a holder. */
  function offerValues(contest: Contest, column: Coded, p: number, n: number): void {
    const { keys, size, positives, negatives } = byValue;
    for (let k = 0; k < size; k++) {
      const code = keys[k];
      if (column.type !== "set") contest.offer(column.column, "is", code, positives[code], negatives[code]);
      else {
        const element = column.elements[code];
        contest.offer(column.column, "has", element, positives[code], negatives[code]);
        if (negativeTests) contest.offer(column.column, "lacks", element, p - positives[code], n - negatives[code]);
      }
    }
  }

  return {
    possible: coded.reduce((sum, column) => sum + column.count * (twoSided(column) ? 2 : 1), 0),
    best(positives, negatives) {
      const contest = new Contest(positives.length, negatives.length);
      for (const block of blocks) {
        countRows(byHolder, block.slots, positives, negatives);
        const p = positives.length - byHolder.positives[0];
        const n = negatives.length - byHolder.negatives[0];
        for (const column of block.columns) {
          spread(byHolder, column, byValue);
          if (column.type === "number") offerThresholds(contest, column, byValue);
          else offerValues(contest, column, p, n);
          byValue.clear();
        }
        byHolder.clear();
      }
      return contest.winner;
    },
  };
}
