import fc from "fast-check";
import { expect, test } from "vitest";
import { testSearch } from "./best-test";
import { errorBits, ruleBits } from "./description-length";
import { setOf } from "./encode-rows";

const holder = fc.record({
  set: fc.subarray([0, 1, 2, 3]),
  kind: fc.integer({ min: -1, max: 2 }),
  number: fc.integer({ min: 0, max: 5 }),
});
const example = fc.record({ holder: fc.integer({ min: -1, max: 7 }), positive: fc.boolean() });

const HOLDS = {
  has: ({ set }, value) => set.includes(value),
  lacks: ({ set }, value) => !set.includes(value),
  is: ({ kind }, value) => kind === value,
  "<=": ({ number }, value) => number <= value,
  ">=": ({ number }, value) => number >= value,
};

test("counting by holder finds the same gain as trying every test on every example", () => {
  fc.assert(
    fc.property(
      fc.array(holder, { minLength: 8, maxLength: 8 }),
      fc.array(example, { minLength: 4, maxLength: 60, size: "max" }),
      (owners, examples) => {
        const precisionOf = (some) => some.filter(({ positive }) => positive).length / some.length;
        const gainOf = (operator, value) => {
          const kept = examples.filter(({ holder }) => holder >= 0 && HOLDS[operator](owners[holder], value));
          const p = kept.filter(({ positive }) => positive).length;
          return p < 2 ? 0 : p * Math.log(precisionOf(kept) / precisionOf(examples));
        };
        const occurs = (value) => examples.some(({ holder }) => owners[holder]?.set.includes(value));
        const gains = Object.keys(HOLDS).flatMap((operator) =>
          [0, 1, 2, 3, 4, 5]
            .filter((value) => operator !== "lacks" || occurs(value))
            .map((value) => gainOf(operator, value)),
        );

        const holders = Int32Array.from(examples, ({ holder }) => holder);
        const names = ["p", "q", "r", "s"];
        const columns = [
          setOf(
            "set",
            names,
            owners.map(({ set }) => set),
          ),
          { type: "category", name: "kind", values: names, codes: Int32Array.from(owners, ({ kind }) => kind) },
          { type: "number", name: "number", numbers: Float64Array.from(owners, ({ number }) => number) },
        ].map((values) => ({ values, holders }));
        const rows = (positive) =>
          Int32Array.from(examples.keys()).filter((row) => examples[row].positive === positive);
        const best = testSearch(examples.length, columns, true).best(rows(true), rows(false));
        expect(best ? gainOf(best.operator, best.value) : 0).toBeCloseTo(Math.max(0, ...gains), 6);
      },
    ),
  );
});

test("description lengths match a calculation by hand", () => {
  // Two tests of four: (log2 2 + 2·log2 2 + 2·log2 2) / 2.
  expect(ruleBits(2, 4)).toBeCloseTo(2.5);
  // 1 error among 2 covered costs 2 bits, and 2 among 4 uncovered cost 4.
  expect(errorBits({ positives: 1, negatives: 1 }, { positives: 3, negatives: 3 }, 1)).toBeCloseTo(6);
  // At a loss ratio of 2 the weights are 2 + 2 covered and 2 + 2 not: 8 bits, for 6 examples that weigh 8.
  expect(errorBits({ positives: 2, negatives: 1 }, { positives: 4, negatives: 2 }, 2)).toBeCloseTo(6);
});
