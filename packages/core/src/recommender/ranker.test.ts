import { biases } from "@ctxrec/baselines";
import { expect, test } from "vitest";
import { shop } from "../../test/shop";
import { byRows, changes } from "../../test/stub-ranker";
import { load, train } from "..";

const plain = await train(biases(), shop());
const ranked = await train(biases(), shop(), { ranker: byRows() });
const saved = await ranked.save();
const why = (recommender, query = {}) => recommender.explain({ item: "alien", ...query }).listReasons;
const more = { ratings: [{ user: "cy", item: "alien", rating: 4 }] };

test("a ranker adds its reasons and tables, and leaves the estimates as they were", () => {
  const query = { user: "cy", item: "alien" };
  expect(ranked.explain(query)).toEqual({ ...plain.explain(query), listReasons: [{ text: "2 rows" }] });
  expect(ranked.describe().at(-1).rows).toEqual([{ total: 6 }]);
});

test("it is updated, saved and loaded with the model", async () => {
  const loaded = await load(await ranked.update(more).save(), [biases, byRows]);
  expect([why(loaded), loaded.ranker.toJSON()]).toEqual([[{ text: "3 rows" }], { use: "by-rows" }]);
});

test("a query's own ratings reach it only when it is asked", () => {
  const ratings = [{ item: "alien", rating: 5 }];
  changes.length = 0;
  ranked.predict({ item: "up", ratings });
  expect(changes).toHaveLength(0);
  expect(why(ranked, { ratings })).toEqual([{ text: "3 rows" }]);
  expect(changes).toHaveLength(1);
});

test("without its plugin, lists go by the estimate, and saving keeps it", async () => {
  const bare = await load(saved, [biases]);
  expect(bare.recommend({ user: "dee" })).toEqual(plain.recommend({ user: "dee" }));
  expect(bare.notes).toEqual([expect.stringContaining('"by-rows" is not among the plugins')]);
  expect(await bare.save()).toEqual(saved);
});

test("if the model is updated without it, it is fitted again from the file's rows", async () => {
  const updated = (await load(saved, [biases])).update({ ...more, forget: ["ana", "ben"] });
  expect(why(await load(await updated.save(), [biases, byRows]))).toEqual([{ text: "1 rows" }]);
});

test("it gets a query's choices in their order and as the top rating, and the estimator gets none", () => {
  const query = { user: "cy", item: "alien" };
  const ratings = [
    { item: "up" },
    { item: "jaws", rating: 3, context: { day: "Sat", companion: "friends" } },
    { item: "heat" },
  ];
  expect(ranked.explain({ ...query, ratings }).estimate).toBe(ranked.predict(query).estimate);
  const { added, removed } = changes.at(-1);
  const items = (rows) => Array.from(rows.codes[1], (item) => rows.space.dimensions[1].members[item]);
  expect([items(added), [...added.ratings], items(removed)]).toEqual([["up", "jaws", "heat"], [5, 3, 5], ["jaws"]]);
});
