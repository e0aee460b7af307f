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
