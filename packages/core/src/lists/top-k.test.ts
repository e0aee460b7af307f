import fc from "fast-check";
import { expect, test } from "vitest";
import { topK } from "./top-k";

test("equals a stable sort of the numbers", () => {
  const score = fc.oneof(
    fc.integer({ min: -2, max: 2 }),
    fc.double(),
    fc.constantFrom(Number.NaN, -Infinity, Infinity),
  );
  fc.assert(
    fc.property(fc.array(score, { size: "medium" }), fc.oneof(fc.nat(30), fc.constant(Infinity)), (scores, k) => {
      const sorted = [...scores.keys()]
        .filter((at) => !Number.isNaN(scores[at]))
        .sort((a, b) => scores[b] - scores[a] || 0);
      expect(topK(scores, k)).toEqual(sorted.slice(0, k));
    }),
    { numRuns: 500 },
  );
});
