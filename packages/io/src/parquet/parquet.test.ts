import { readFileSync } from "node:fs";
import { dataset, isInputError } from "@ctxrec/data";
import { inZone } from "@ctxrec/data/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { columnsOf } from "../fixtures/columns";
import { parseTable } from "../index";

const read = (name) => parseTable(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));

test.each([
  ["decimal38_id", "user", ["789", "790", "791", "792"].map((end) => `1234567890123456${end}`)],
  ["binary_id", "user", ["81", "82", "83", "84"].map((end) => `80${"00".repeat(14)}${end}`)],
  ["time_us", "clock", ["08:30:00", "18:30:00", "12:00:00", "23:15:00"]],
  ["pd_items_setindex", "item", ["1", "2", "3", "4"]],
])("%s keeps its %s", async (file, column, expected) => {
  expect(columnsOf(await read(`${file}.parquet`))[column]).toEqual(expected);
});

test("decimals keep their places and their sign, and bytes that are text stay text, in lists and structs too", async () => {
  expect(columnsOf(await read("nested.parquet"))).toEqual({
    price: ["4.5", "-0.05", "100", ""],
    name: ["Café", "00000009", "0000000a", ""],
    ids: ['["12345678901234567891","-1"]', "[]", "", "[]"],
    "about.code": ["ff", "fe", "ok", ""],
    local: ["2024-06-01T20:30:00.000+05:30", "", "", ""],
    embedding: ['["0.5","-1"]', "", "", ""],
  });
});

test("times in a zone have the local hours of the same table as CSV", async () => {
  const [parquet, csv] = [dataset(await read("ts_zone.parquet")), dataset(await read("ts_zone.csv"))];
  expect([parquet.codes, parquet.values]).toEqual([csv.codes, csv.values]);
});

test("a zone's offset follows its summer time, to the second", () => {
  const local = inZone("Europe/Lisbon");
  expect(["2024-03-31T00:59:59Z", "2024-03-31T01:00:00Z"].map((time) => local(new Date(time)).slice(11, 19))).toEqual([
    "00:59:59",
    "02:00:00",
  ]);
});

test("a list of structs is left out with a note", async () => {
  const table = await read("list_struct.parquet");
  expect(Object.keys(columnsOf(table))).toEqual(["user", "item", "rating"]);
  expect(table.notes).toEqual([expect.stringContaining("left out genres")]);
});

test("a damaged Arrow schema gives a table or an InputError", async () => {
  const file = readFileSync(new URL("fixtures/ts_zone.parquet", import.meta.url));
  const start = file.indexOf("ARROW:schema") + 16;
  const edits = fc.array(fc.tuple(fc.nat(1600), fc.constantFrom(..."Ag7/")), { minLength: 1 });
  async function holds(changes) {
    const bytes = Buffer.from(file);
    for (const [at, letter] of changes) bytes.write(letter, start + at);
    expect(await parseTable(bytes).catch((error) => error)).toSatisfy((got) => isInputError(got) || got.size === 4);
  }
  await fc.assert(fc.asyncProperty(edits, holds), { numRuns: 300 });
});
