import baselines, { biases, popularity } from "@ctxrec/baselines";
import { dataset, defineEstimator, load, perCell, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { selectRows } from "@ctxrec/data";
import { likedLabels, likedThresholds, validationSplit } from "@ctxrec/stats";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import plugin, { liked } from "../index";
import { bestCut } from "./choose-cut";

const bare = (fit) =>
  defineEstimator({ id: "bare", description: "", options: z.strictObject({}), create: () => ({ fit }) })();

test("the paper's rule calls an item liked when its estimate reaches the user's top quarter", async () => {
  const stars = { ana: [1, 2, 3, 4], ben: [2, 2, 2, 3] };
  const rows = Object.entries(stars).flatMap(([user, ratings]) =>
    ratings.map((rating, item) => ({ user, item, rating })),
  );
  const base = bare(() => ({ score: perCell(([, item]) => [2.9, 3, 3.9, 4][item]) }));
  const model = await train(liked({ base, cut: "threshold" }), dataset(rows));
  expect([...model.predictTable(rows).liked]).toEqual([0, 0, 0, 1, 0, 1, 1, 1]);
});

test.each([0.33, 0.7])("reaches a recall of %f on new ratings, with the base's own estimates", async (minRecall) => {
  const all = simulate({ rows: 20_000, users: 200, items: 300 });
  const split = validationSplit(all, { seed: 7 });
  const [training, held] = [split.training, split.validation].map((rows) => selectRows(all, rows));
  const model = await liked({ base: biases(), minRecall }).fit(training, createRun());
  const truth = likedLabels(likedThresholds(all), held, held.ratings);
  const found = model.liked(held).filter((_, row) => truth[row]);
  expect(Math.abs(found.filter(Boolean).length / found.length - minRecall)).toBeLessThan(0.05);
  expect(model.score(held)).toEqual((await biases().fit(training, createRun())).score(held));
});

test("the cut is the most precise of all that reach the floor", () => {
  const rows = fc.array(fc.tuple(fc.integer({ min: -5, max: 5 }), fc.boolean()), { maxLength: 40 });
  fc.assert(
    fc.property(rows, fc.constantFrom(0.1, 0.33, 1), (cases, floor) => {
      const precisionAt = (least) => {
        const said = cases.filter(([odds]) => odds >= least);
        const hits = said.filter(([, truth]) => truth).length;
        return hits / cases.filter(([, truth]) => truth).length >= floor ? hits / said.length : 0;
      };
      const cut = bestCut(
        Float64Array.from(cases, ([odds]) => odds),
        Uint8Array.from(cases, ([, truth]) => truth),
        floor,
      );
      expect(cut ? precisionAt(cut.odds) : 0).toBe(Math.max(0, ...cases.map(([odds]) => precisionAt(odds))));
    }),
  );
});

test("offers an optional method only when its base has it", async () => {
  const data = simulate({ rows: 300, users: 20, items: 30 });
  const plain = liked({ base: bare(() => ({ score: perCell(() => 3) })) });
  expect(plain.restore).toBeUndefined();
  expect(Object.keys(await plain.fit(data, createRun())).sort()).toEqual(["describe", "liked", "score"]);
  const [base, wrapped] = await Promise.all(
    [biases(), liked({ base: biases() })].map((one) => one.fit(data, createRun())),
  );
  for (const method of ["interval", "source", "similar", "explain", "update", "save"])
    expect(typeof wrapped[method]).toBe(typeof base[method]);
});

test("on a large set, the validation fit sees a bounded sample", async () => {
  const sizes = [];
  const base = bare(({ size }) => {
    sizes.push(size);
    return { score: perCell(([, item]) => item % 5) };
  });
  await liked({ base }).fit(simulate({ rows: 400_000, users: 5000, items: 2000, contexts: [] }), createRun());
  expect(sizes).toEqual([expect.closeTo(240_000, -4), 400_000]);
});

test("a new user gets a threshold from their own ratings, which the model file keeps", async () => {
  const model = await train(liked({ base: biases(), cut: "threshold" }), simulate({ rows: 600, users: 20, items: 40 }));
  const updated = model.update({
    ratings: [1, 1, 1, 2].map((rating, k) => ({ user: "zoe", item: `item${k}`, rating })),
  });
  const loaded = await load(await updated.save(), [plugin, baselines]);
  expect(loaded.explain({ user: "zoe", item: "item9" }).text).toMatch(/your threshold of 2$/);
});

test("a user's threshold rests on all their ratings, after each one that comes or is replaced", async () => {
  const model = await train(liked({ base: biases(), cut: "threshold" }), simulate({ rows: 600, users: 20, items: 40 }));
  const rate = (older, [item, rating]) => older.update({ ratings: [{ user: "zoe", item: `item${item}`, rating }] });
  const thresholdIn = (of) => of.explain({ user: "zoe", item: "item9" }).reasons.at(-1).threshold;
  const four = [1, 4, 2, 3].map((rating, item) => [item, rating]).reduce(rate, model);
  expect([four, rate(four, [1, 1])].map(thresholdIn)).toEqual([4, 3]);
});

test("needs a base that estimates ratings", () => {
  expect(() => liked({})).toThrow('liked option "base"');
  expect(() => liked({ base: popularity() })).toThrow("popularity only ranks");
});

test("on a large set, the cut that a sample of users chose holds for all of them", async () => {
  const data = simulate({ rows: 450_000 });
  const seen = [];
  const fit = (given, run) => {
    seen.push(given.space.dimensions[0].members.length);
    return biases().fit(given, run);
  };
  const model = await liked({ base: { ...biases(), fit }, minRecall: 0.4 }).fit(data, createRun());
  const [said, truth] = [model.liked(data), likedLabels(likedThresholds(data), data, data.ratings)];
  const recall = said.reduce((sum, flag, row) => sum + flag * truth[row], 0) / truth.reduce((sum, flag) => sum + flag);
  expect(seen[0] / seen[1]).toBeCloseTo(2 / 3, 1);
  expect(Math.abs(recall - 0.4)).toBeLessThan(0.06);
});
