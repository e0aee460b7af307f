import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineEstimator, definePlugin, perCell } from "@ctxrec/core";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { bayes, dataset, knn, load, mean, train } from "./index";
import { loadFile, readDataset, saveFile } from "./node";

const log = Array.from({ length: 90 }, (_, k) => ({ user: `u${k % 10}`, item: `i${(k * k + (k >> 2)) % 23}` }));
const rows = log.map((row, k) => ({ ...row, rating: 1 + (k % 5) }));
const used = ({ spec, ranker }) => [spec.use, ranker?.toJSON().use];

test("ratings get bayes and the ranker, which a saved model keeps without a list of plugins", async () => {
  const model = await train(dataset(rows), { seed: 7, threads: 1 });
  const loaded = await load(await model.save());
  expect([used(loaded), loaded.seed]).toEqual([["bayes", "ranker"], 7]);
  expect(loaded.recommend({ user: "u1" })).toEqual(model.recommend({ user: "u1" }));
});

test("a log gets implicit, and a named estimator stands alone", async () => {
  expect(used(await train(dataset(log)))).toEqual(["implicit", undefined]);
  expect(used(await load(await (await train(knn(), dataset(rows))).save()))).toEqual(["knn", undefined]);
});

test("a plugin of one's own is loaded beside the built-in ones", async () => {
  const three = () => ({ score: perCell(() => 3), save: () => ({}) });
  const own = defineEstimator({
    id: "three",
    description: "Always 3",
    options: z.strictObject({}),
    create: () => ({ fit: async () => three(), restore: three }),
  });
  const bytes = await (await train(own(), dataset(rows))).save();
  await expect(load(bytes)).rejects.toThrow("needs a plugin");
  expect((await load(bytes, [definePlugin("own", [own])])).predict({}).estimate).toBe(3);
});

test("a slip in calling train is named", async () => {
  await expect(train(rows)).rejects.toThrow("dataset(rows)");
  await expect(train(bayes, dataset(rows))).rejects.toThrow("call the factory");
});

test("what readDataset gives can be trained on, saved and loaded", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ctxrec-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "ratings.csv"), "user,item,rating\nana,Up,5\nben,Heat,2\n");
  await saveFile(await train(mean(), await readDataset(join(folder, "ratings.csv"))), join(folder, "model"));
  expect((await loadFile(join(folder, "model"))).predict({}).estimate).toBe(3.5);
});
