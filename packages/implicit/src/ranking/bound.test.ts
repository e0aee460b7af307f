import { topK } from "@ctxrec/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lowerBest } from "./bound";

function bounded(pairs, wanted) {
  const asked = [];
  const fill = (items, [column]) => {
    asked.push(...items);
    column.set(Array.from(items, (item) => -pairs[item][1]));
  };
  const ceilings = Float64Array.from(pairs, ([ceiling]) => ceiling);
  return { asked, scores: lowerBest(ceilings, Int32Array.from(pairs.keys()), wanted, { fill }, 2) };
}

test("the best items and their scores are those of scoring all, with ties, and none is asked for twice", () => {
  const pairs = fc.array(fc.tuple(fc.nat(30), fc.nat(6)), { maxLength: 80, size: "max" });
  const property = fc.property(pairs, fc.integer({ min: 1, max: 6 }), (given, wanted) => {
    const { asked, scores } = bounded(given, wanted);
    const all = given.map(([ceiling, less]) => ceiling - 2 * less);
    const listOf = (keys) => topK(keys, wanted).map((item) => [item, keys[item]]);
    expect(listOf(scores)).toEqual(listOf(all));
    expect(new Set(asked).size).toBe(asked.length);
  });
  fc.assert(property);
});

test("an item whose ceiling is under the list's last score is never asked for", () => {
  const pairs = Array.from({ length: 50 }, (_, item) => [-item, 5]);
  expect(Math.max(...bounded(pairs, 2).asked)).toBe(11);
});
