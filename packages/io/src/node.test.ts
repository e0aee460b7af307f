import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { readDataset, readExtension } from "./node";

const folder = mkdtempSync(join(tmpdir(), "ctxrec-io-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const ratings = file("ratings.csv", "who,item,rating,mark,city\nana,Up,4,9,Lyon\n");

test("a schema file's paths start from its folder, and options overrule it", async () => {
  file("cities.csv", "city,country\nLyon,France\n");
  const saved = { columns: { user: "who", rating: "rating" }, context: ["city"], attributes: { city: "cities.csv" } };
  const schema = file("schema.json", `\ufeff${JSON.stringify(saved)}`);
  const { data } = await readDataset(ratings, { schema, columns: { rating: "mark" } });
  expect([data.ratings[0], data.space.dimensions[2].attributes[0].values]).toEqual([9, ["France"]]);
  const added = await readExtension(data.space, file("new.csv", "mark;who;item\n7;bo;Up\n"));
  expect([added.data.ratings[0], added.data.space.dimensions[0].members]).toEqual([7, ["ana", "bo"]]);
});

test("one workbook can hold the ratings and the items", async () => {
  const path = fileURLToPath(new URL("fixtures/ratings.xlsx", import.meta.url));
  const { data } = await readDataset(path, { items: path });
  expect([...data.space.dimensions[1].attributes[0].numbers]).toEqual([Number.NaN, 1995]);
  await expect(readDataset(path, { sheet: "June" })).rejects.toThrow("has the sheets Ratings, Items");
});

test("a bad path, schema or size is named", async () => {
  await expect(readDataset(join(folder, "none.csv"))).rejects.toThrow("none.csv: no such file");
  await expect(readDataset(folder)).rejects.toThrow("is a folder");
  await expect(readDataset(ratings, { schema: file("a.json", '{"ignor":[]}') })).rejects.toThrow('mean "ignore"?');
  await expect(readDataset(ratings, { schema: file("b.json", '{"types":{"a":"x"}}') })).rejects.toThrow('"types.a"');
  truncateSync(file("huge.csv", ""), 5_000_000_001);
  await expect(readDataset(join(folder, "huge.csv"))).rejects.toThrow("limit of 5,000,000,000 bytes");
});
