import fc from "fast-check";
import { expect, test } from "vitest";
import { CodeSet } from "./code-set";

test("it holds what a Set would, however it has grown", () => {
  const property = fc.property(fc.array(fc.nat(3000), { maxLength: 2000, size: "max" }), fc.nat(10), (codes, shift) => {
    const [set, plain] = [new CodeSet(), new Set(codes)];
    for (const code of codes) set.add(code << shift);
    expect([...Array(3001).keys()].filter((code) => set.has(code << shift) !== plain.has(code))).toEqual([]);
  });
  fc.assert(property, { numRuns: 20 });
});
