import { dataset } from "@ctxrec/data";
import fc from "fast-check";
import { expect, test } from "vitest";
import { printable } from "../output/terminal";
import { parseValue } from "./estimator";
import { queryOf } from "./query";
import { namedPairs, pairs } from "./values";

test("--set reads back any value that is written as JSON", () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 2 }), (value) => {
      const text = JSON.stringify(value);
      // Inside a list or an object, such a number is taken for an id and kept as text.
      fc.pre(!/\d{16}/.test(text));
      expect(parseValue(text, "--set")).toEqual(JSON.parse(text));
    }),
  );
});

test.each([
  [".5", 0.5],
  ["1e3", 1000],
  ["007", "007"],
  ["0x10", "0x10"],
  ["1 | user", "1 | user"],
  ["", ""],
])("--set reads %j as %j", (text, value) => expect(parseValue(text, "--set")).toBe(value));

test("a pair's value keeps any equals signs and commas", () => {
  fc.assert(fc.property(fc.string(), (value) => void expect(pairs(`name=${value}`)).toEqual([["name", value]])));
  expect(namedPairs("city=Paris, Texas,day=Sat")).toEqual([
    ["city", "Paris, Texas"],
    ["day", "Sat"],
  ]);
});

test("printable text has no control character, and is the same JSON", () => {
  const risky = fc.integer({ min: 0, max: 0xff }).map((code) => String.fromCharCode(code));
  fc.assert(
    fc.property(fc.string({ unit: risky }), (text) => {
      expect(printable(text)).not.toMatch(/\p{Cc}/u);
      expect(JSON.parse(printable(JSON.stringify(text)))).toBe(text);
    }),
  );
});

test("--rated tells an id from its feedback, and refuses feedback that the model cannot read", () => {
  const ratedIn = (feedback, text) =>
    queryOf({ rated: [text] }, dataset(["tea", "e=2"].map((item) => ({ user: 1, item, ...feedback }))).space).ratings;
  expect(ratedIn({ rating: 3 }, "e=2")).toEqual([{ item: "e=2" }]);
  expect(ratedIn({ event: "buy" }, "e=2=buy")).toEqual([{ item: "e=2", event: "buy" }]);
  expect(() => ratedIn({ event: "add_to_cart" }, "tea=cart")).toThrow(/"cart".*add_to_cart/);
  expect(() => ratedIn({ rating: 3 }, "tea=five")).toThrow('"five" is not a number');
});
