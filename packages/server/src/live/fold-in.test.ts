import { popularity } from "@ctxrec/baselines";
import { dataset, train } from "@ctxrec/core";
import { expect, test } from "vitest";
import { foldIn } from "./fold-in";

test("an item that was sent back gains nothing between refits", async () => {
  const rowsOf = (item, returned, ...users) => users.map((user) => ({ user, item, returned }));
  const model = await train(popularity(), dataset([...rowsOf("tea", 0, 1, 2), ...rowsOf("mug", 0, 1)]));
  function firstAfter(returned) {
    const entries = rowsOf("mug", returned, "3", "4").map((row, k) => ({
      kind: "event",
      position: k + 1,
      ...row,
      row,
    }));
    return foldIn(model, entries).model.recommend({}).results[0].item;
  }
  expect([firstAfter(false), firstAfter(true)]).toEqual(["mug", "tea"]);
});

test("an item comes and goes though its attributes cannot be read, or among any number of bad events", async () => {
  const items = ["tea", "mug"].map((item, k) => ({ item, price: k + 0.5 }));
  const rows = items.map(({ item }) => ({ user: "ana", item }));
  const model = await train(popularity(), dataset(rows, { items, types: { "item.price": "number" } }));
  const bad = Array(100).fill({ kind: "event", user: "ben", row: { user: "ben", item: "" } });
  const entries = [
    { kind: "item", id: "pot", attributes: { price: ["dear"] }, withdrawn: false },
    ...bad,
    { kind: "item", id: "tea", attributes: {}, withdrawn: true },
    ...bad,
  ].map((entry, k) => ({ ...entry, position: k + 1 }));
  const { model: after, missed } = foldIn(model, entries);
  expect([after.recommend({}).results.map(({ item }) => item), missed]).toEqual([["mug", "pot"], entries.length]);
});
