import { expect, test } from "vitest";
import { inflate } from "./typed-json";

const read = (value) => inflate(JSON.stringify(value), new Uint8Array(16));

test("reads the tags that a model file may hold", () => {
  expect(read([{ $: "i32", offset: 0, length: 2 }, { $: "NaN" }])).toEqual([new Int32Array(2), Number.NaN]);
});

test.each([
  { $: ["i32"], offset: 0, length: 2 },
  { $: ["NaN"] },
  { $: "i32", offset: 0, length: -1 },
  { $: "i32", offset: 0, length: 5 },
  { $: "i64", offset: 0, length: 1 },
])("refuses the tag %j", (tag) => expect(() => read(tag)).toThrow());
