import { readDataset } from "@ctxrec/io/node";
import { cinema, shop } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { folderWith } from "./run";

const { ok, path } = folderWith();

test.each([
  ["cinema", "ratings.csv", cinema],
  ["shop --shop", "events.csv", shop],
])("sample %s writes files that read as the library's Dataset", async (words, file, world) => {
  ok(`sample ${words}`);
  const [rows, users, items] = [file, "users.csv", "items.csv"].map((name) => path(`${words.split(" ")[0]}/${name}`));
  const { data } = await readDataset(rows, { users, items });
  const { notes: _, ...expected } = world();
  expect(data).toEqual(expected);
});
