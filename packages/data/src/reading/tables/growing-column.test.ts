import { expect, test } from "vitest";
import { textAt } from "./column";
import { GrowingColumn } from "./growing-column";

test("a column that outgrows its room keeps every text, in any order of reading", () => {
  const texts = Array.from({ length: 9000 }, (_, k) => (k % 7 ? `é"\n${k}` : "same"));
  const growing = new GrowingColumn(2000);
  for (const text of texts) growing.push(text);
  const column = growing.finish("x");
  expect(Array.isArray(column.texts)).toBe(false);
  expect(texts.map((_, row) => textAt(column, 8999 - row)).reverse()).toEqual(texts);
  expect(column.texts.length).toBe(new Set(texts).size);
});
