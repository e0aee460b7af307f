import fc from "fast-check";
import { expect, test } from "vitest";
import { typedValue } from "../ui/typed-value";
import { spell } from "./fault";
import { formatEffect, formatNumber, formatScore } from "./format";

test("no number is shown with an exponent", () => {
  expect([16920, 0.00001692, -1.692, -1e-9].map(formatNumber)).toEqual(["16,920", "0.000017", "−1.69", "0"]);
  fc.assert(
    fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), (number) => {
      for (const format of [formatNumber, formatScore, formatEffect]) expect(format(number)).toMatch(/^[+−]?[\d,.]+$/);
    }),
  );
});

test("a field takes values as people type them, and shows them so", () => {
  expect([".3", "+2.", " 1e3 ", "all", ""].map((text) => typedValue(text, {}))).toEqual([
    0.3,
    2,
    1000,
    "all",
    undefined,
  ]);
  const typed = [
    ["-1, NA", { type: "array", items: { type: "string" } }, ["-1", "NA"]],
    ["view=1, return=-0.5", { type: "object", additionalProperties: { type: "number" } }, { view: 1, return: -0.5 }],
  ];
  for (const [text, schema, value] of typed) {
    expect(typedValue(text, schema)).toEqual(value);
    expect(spell(value)).toBe(text);
  }
});
