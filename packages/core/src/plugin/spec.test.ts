import { expect, test } from "vitest";
import * as z from "zod";
import { createRegistry, defineEstimator, definePlugin, estimators } from "../index";
import { withOptions } from "./spec";

const define = (id, shape) =>
  defineEstimator({ id, description: id, options: z.strictObject(shape), create: () => ({ fit: () => null }) });
const registry = createRegistry(
  [
    definePlugin("test", [
      define("near", { k: z.int().default(10), by: z.record(z.string(), z.number()).optional() }),
      define("far", { k: z.int().default(99) }),
      define("wrap", { base: estimators.slot }),
    ]),
  ],
  { wrap: { base: "far" } },
);
const resolved = (spec, ...settings) => registry.resolve(estimators, withOptions(registry, spec, settings)).toJSON();

test("a dotted path reaches a nested part, in either order", () => {
  const expected = { use: "wrap", base: { use: "near", k: 30 } };
  expect(resolved("wrap", ["base", "near"], ["base.k", 30])).toEqual(expected);
  expect(resolved("wrap", ["base.k", 30], ["base", "near"])).toEqual(expected);
});

test("a nested part that was left to its default keeps its name", () => {
  expect(resolved("wrap", ["base.k", 5])).toEqual({ use: "wrap", base: { use: "far", k: 5 } });
});

test("a path makes a record that was absent", () => {
  expect(resolved({ use: "near", k: 2 }, ["by.time", 0.5])).toEqual({ use: "near", k: 2, by: { time: 0.5 } });
});

test("a path through a plain value, or to a prototype, is refused", () => {
  expect(() => resolved("near", ["k.x", 1])).toThrow('cannot set "k.x"');
  expect(() => resolved("near", ["__proto__.k", 1])).toThrow('unknown near option "__proto__"');
});
