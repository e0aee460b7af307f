import fc from "fast-check";
import { expect, test } from "vitest";
import { createRowSums } from "./row-sums";
import { createSparseSums } from "./sparse-sums";
import { createVotes } from "./votes";

const range = (count) => [...Array(count).keys()];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const tenths = fc.integer({ min: -30, max: 90 }).map((number) => number / 10);

test("each item with votes is ranked once, by its summed shares of the best that was not met", () => {
  const votes = createVotes(80);
  // Codes from 40 on, and -1, are outside the catalogue.
  const proposal = fc.uniqueArray(fc.tuple(fc.integer({ min: -1, max: 44 }), tenths), { selector: ([item]) => item });
  const property = fc.property(fc.array(proposal, { maxLength: 4 }), fc.subarray(range(40)), (proposals, met) => {
    const expected = new Map();
    votes.met.fill(0);
    for (const item of met) votes.met[item] = -1;
    for (const pairs of proposals) {
      for (const [k, [item, score]] of pairs.entries()) [votes.items[k], votes.scores[k]] = [item, score];
      votes.add(pairs.length, 2, 0.001, 40);
      const bestOf = (some) => Math.max(0, ...some.map(([, score]) => score));
      const known = pairs.filter(([item, score]) => item >= 0 && item < 40 && score > 0);
      const best = bestOf(known.filter(([item]) => !met.includes(item))) || bestOf(pairs);
      for (const [item, score] of known) expected.set(item, (expected.get(item) ?? 0) + (2 * score) / best);
    }
    const ranked = [...votes.items.subarray(0, votes.rank())];
    expect(ranked.toSorted()).toEqual([...expected.keys()].sort());
    const floor = Math.max(...expected.values()) / 2000;
    for (const k of range(ranked.length).slice(1))
      expect(expected.get(ranked[k])).toBeLessThan(Math.max(floor, 1.04 * expected.get(ranked[k - 1])));
  });
  fc.assert(property);
});

test.each([1, 3])("sums of sparse rows with %i values an entry are those of a plain loop", (width) => {
  const entry = fc.tuple(fc.nat(19), fc.array(tenths, { minLength: width, maxLength: width }));
  const row = fc.record({
    entries: fc.array(entry, { maxLength: 6 }),
    weights: fc.tuple(tenths, tenths, tenths, tenths),
  });
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), (rows) => {
    const kept = rows.slice(1).map(({ entries }) => entries);
    const matrix = {
      offsets: Int32Array.from(range(rows.length), (end) => kept.slice(0, end).flat().length),
      indices: Int32Array.from(kept.flat(), ([column]) => column),
      values: new Float32Array(kept.flat().flatMap(([, values]) => values)),
      width,
    };
    const sums = createSparseSums(matrix, { columns: 20, entries: 36, extra: 6 });
    // The second time, the rows are already copied and the sums must start afresh.
    for (const _ of range(2)) {
      sums.clear();
      for (const [k, { entries, weights }] of rows.entries()) {
        sums.weights.set(weights);
        if (k === 0) sums.addEntries(entries.flat(2));
        else sums.addRow(k - 1);
      }
    }
    const asked = Int32Array.from(range(300), (k) => (k % 25) - 1);
    const columns = range(width === 1 ? 1 : 12).map(() => new Float32Array(asked.length));
    sums.fill(asked, columns);
    for (const [which, column] of columns.entries()) {
      const totals = range(25).map((k) => {
        const own = ({ entries }) => sum(entries.map(([at, values]) => (at === k - 1 ? values[which >> 2] : 0)));
        return sum(rows.map((each) => each.weights[which % 4] * own(each)));
      });
      expect(Math.max(...column.map((value, k) => Math.abs(value - totals[k % 25])))).toBeLessThan(1e-3);
      expect([...sums.sumsOf(which)]).toEqual(Array.from(sums.touched(), (at) => column[at + 1]));
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test("a weighted sum of dense rows is that of a plain loop", () => {
  const contents = Float32Array.from(range(20 * 64), Math.sin);
  const table = createRowSums(contents, 64);
  const property = fc.property(fc.array(fc.tuple(fc.nat(19), tenths), { maxLength: 20 }), (rows) => {
    for (const [k, [row, weight]] of rows.entries()) [table.rows[k], table.weights[k]] = [row, weight];
    const expected = range(64).map((column) => sum(rows.map(([row, weight]) => weight * contents[64 * row + column])));
    expect([...table.sum(rows.length)]).toEqual(expected.map((value) => expect.closeTo(value, 3)));
  });
  fc.assert(property, { numRuns: 20 });
});
