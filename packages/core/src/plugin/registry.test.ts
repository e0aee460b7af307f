import { describe, expect, test } from "vitest";
import * as z from "zod";
import { createRegistry, defineKind, definePlugin } from "..";
import { MAX_SPEC_DEPTH } from "./registry";

const shapes = defineKind("shape");
const colours = defineKind("colour");
const red = colours.define({ id: "red", description: "", options: z.strictObject({}), create: () => ({}) });
const square = shapes.define({
  id: "square",
  description: "",
  options: z.strictObject({ side: z.number().positive().default(1) }),
  create: ({ side }) => ({ area: side * side }),
});
const double = shapes.define({
  id: "double",
  description: "",
  options: z.strictObject({ base: shapes.slot }),
  create: ({ base }) => ({ area: 2 * base.area }),
});
const group = shapes.define({
  id: "group",
  description: "",
  options: z.strictObject({
    list: z.array(shapes.slot).default([]),
    named: z.record(z.string(), shapes.slot).default({}),
  }),
  create: ({ list, named }) => ({ area: [...list, ...Object.values(named)].reduce((sum, { area }) => sum + area, 0) }),
});
const plugin = definePlugin("geometry", [square, double, group, red]);
const registry = createRegistry([plugin]);

describe("a factory", () => {
  test("makes a frozen part whose JSON spells out its defaults", () => {
    const part = double({ base: square() });
    expect(JSON.parse(JSON.stringify(part))).toEqual({ use: "double", base: { use: "square", side: 1 } });
    expect(Object.isFrozen(part)).toBe(true);
  });

  test("names a bad option", () => {
    expect(() => square({ sied: 2 })).toThrow('unknown square option "sied". Did you mean "side"?');
    expect(() => square({ side: -1 })).toThrow('square option "side"');
    expect(() => double({ base: red() })).toThrow('the kind "shape"');
  });
});

describe("a registry", () => {
  test("turns JSON back into parts, nested alone, in lists and in records", () => {
    const part = group({ list: [square({ side: 3 })], named: { big: double({ base: square({ side: 2 }) }) } });
    const again = registry.resolve(shapes, JSON.parse(JSON.stringify(part)));
    expect([again.area, again.toJSON()]).toEqual([9 + 2 * 4, part.toJSON()]);
    expect(registry.resolve(shapes, { use: "group", list: ["square"], named: { a: "square" } }).area).toBe(2);
  });

  test("gives a wrapper its app's default base, unless the spec has one", () => {
    const withDefault = createRegistry([plugin], { double: { base: { use: "square", side: 5 } } });
    expect(withDefault.resolve(shapes, "double").area).toBe(50);
    expect(withDefault.resolve(shapes, { use: "double", base: "square" }).area).toBe(2);
  });

  test("lists by kind, and takes the same plugin twice", () => {
    expect(createRegistry([plugin, plugin]).list("colour")).toEqual([red]);
  });

  test.each([
    ["sqare", 'Did you mean "square"?'],
    ["red", 'unknown shape "red"'],
    ["constructor", 'unknown shape "constructor"'],
    [{ side: 2 }, "name the shape"],
    [Array.from({ length: MAX_SPEC_DEPTH + 1 }).reduce((base) => ({ use: "double", base }), "square"), "may nest"],
  ])("refuses spec %#", (spec, message) => {
    expect(() => registry.resolve(shapes, spec)).toThrow(message);
  });

  test("refuses a clash of ids, and a plugin for another version", () => {
    const rival = shapes.define({ id: "square", description: "", options: z.object({}), create: () => ({}) });
    expect(() => createRegistry([plugin, definePlugin("rival", [rival])])).toThrow("already registered");
    expect(() => createRegistry([{ ...plugin, apiVersion: 2 }])).toThrow("apiVersion 2");
  });
});
