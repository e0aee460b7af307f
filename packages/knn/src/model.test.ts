import { createRegistry, dataset, estimators, load, type Recommender, train } from "@ctxrec/core";
import { createRandom, fitBiases } from "@ctxrec/stats";
import { cinema, cinemaRows, simulate } from "@ctxrec/testing";
import { beforeAll, describe, expect, test } from "vitest";
import * as z from "zod";
import { unknownDistancesIn } from "./distances/distance";
import plugin, { content, defineDistance, defineWeighting, exponential, gower, jaccard, knn, numeric } from "./index";
import { Neighbours } from "./neighbours";
import { knnOptions } from "./options";
import { termsOf } from "./terms";

describe("learning", () => {
  test("the context that changes tastes outweighs one that does not", async () => {
    const random = createRandom(1);
    const rows = Array.from({ length: 1500 }, () => {
      const [user, item, mood, weather] = [30, 60, 2, 2].map((count) => random.below(count));
      const rating = 3 + (user % 2 === mood ? 1 : -1) + 0.5 * random.normal();
      return { user, item, rating, mood: `m${mood}`, weather: `w${weather}` };
    });
    const model = await train(knn({ k: 15, weights: { item: 0.5 } }), dataset(rows));
    const weights = model.describe().find(({ id }) => id === "weights").rows;
    const weightOf = (name) => weights.find(({ dimension }) => dimension === name).weight;
    expect(weightOf("mood")).toBeGreaterThan(3 * weightOf("weather"));
    expect(weightOf("item")).toBe(0.5);
    expect(model.predict({ user: 0, item: 1, context: { mood: "m0" } }).estimate).toBeGreaterThan(3.5);
    expect(model.predict({ user: 0, item: 1, context: { mood: "m1" } }).estimate).toBeLessThan(2.5);
  });

  test.each(["manhattan", "euclidean"])("the slopes are those of the estimate, by %s", (metric) => {
    const data = simulate({ rows: 300, users: 15, items: 30, unknown: 0.2, timestamps: true });
    const options = { ...knnOptions.parse({ metric, k: 8 }), weighting: exponential() };
    const terms = termsOf(data.space, options);
    const neighbours = new Neighbours(data, fitBiases(data), { terms, options, unknown: unknownDistancesIn(data) });
    const start = [...terms.map((_, k) => 1 + Math.sin(k) / 2), 0.05];
    const weightsOf = (all) => ({ terms: Float64Array.from(all.slice(0, -1)), shrinkage: all.at(-1) });
    for (let at = 0; at < 10; at++) {
      const slopes = new Float64Array(start.length);
      const offset = neighbours.offset(data, at, weightsOf(start));
      neighbours.slopes(offset, weightsOf(start), slopes);
      start.forEach((weight, k) => {
        const nudged = neighbours.offset(data, at, weightsOf(start.with(k, weight * Math.exp(1e-7))));
        expect(slopes[k]).toBeCloseTo((nudged - offset) / 1e-7, 3);
      });
    }
  });
});

describe("a model of the simulated cinema", () => {
  const { items } = cinemaRows({ users: 40 });
  const query = { user: "ana", item: items[5].item, context: { companion: "kids", time: "weekend", place: "home" } };
  let model: Recommender;
  beforeAll(async () => {
    model = await train(knn(), cinema({ users: 40 }));
  });

  test("the reasons add up to the estimate, and list each neighbour in its place", () => {
    const { estimate, reasons } = model.explain(query);
    expect(reasons.reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(estimate, 8);
    const evidence = reasons.flatMap((reason) => reason.evidence ?? []);
    expect(evidence.length).toBeGreaterThan(20);
    expect(evidence.reduce((sum, { weight }) => sum + weight, 0)).toBeLessThanOrEqual(1);
    for (const { user, item, place, userDistance, itemDistance, distance } of evidence) {
      const places = user === "ana" ? ["same user", "same pair"] : ["off axis", "same item"];
      expect(place).toBe(places[Number(item === query.item)]);
      expect(distance).toBeGreaterThanOrEqual(userDistance + itemDistance - 1e-9);
    }
  });

  test("similar items share a genre", () => {
    const genresOf = (id) => items.find(({ item }) => item === id).genres.split("|");
    for (const { item } of model.similar({ item: query.item }, { n: 3 }).results)
      expect(genresOf(item).some((genre) => genresOf(query.item).includes(genre))).toBe(true);
  });

  test("a new user's ratings lift the items like those they liked", () => {
    const [liked, disliked] = ["Horror", "Romance"].map((genre) => items.filter(({ genres }) => genres === genre));
    const lean = (high, low) => {
      const ratings = [
        ...liked.slice(1).map(({ item }) => ({ user: "zoe", item, rating: high })),
        ...disliked.map(({ item }) => ({ user: "zoe", item, rating: low })),
      ];
      return model.update({ ratings }).predict({ user: "zoe", item: liked[0].item }).estimate;
    };
    expect(lean(5, 1)).toBeGreaterThan(lean(1, 5) + 1);
  });

  test("a forgotten user is nobody's neighbour", () => {
    const neighboursIn = (of) =>
      of.explain({ ...query, user: "stranger" }).reasons.flatMap(({ evidence }) => evidence ?? []);
    const [{ user }] = neighboursIn(model);
    const after = neighboursIn(model.update({ forget: [user] })).map((neighbour) => neighbour.user);
    expect(after).not.toContain(user);
    expect(after).not.toContain("");
  });

  test("the file gives the same explanation", async () => {
    expect((await load(await model.save(), [knn])).explain(query)).toEqual(model.explain(query));
  });
});

test("content-based filtering ranks an item that nobody has rated", async () => {
  const items = ["a", "b", "c", "d"].map((item, k) => ({ item, tags: k % 2 ? ["dark", "slow"] : ["light", "quick"] }));
  const rows = ["ana", "ben"].flatMap((user, k) => [
    { user, item: "a", rating: k ? 5 : 1 },
    { user, item: "b", rating: k ? 1 : 5 },
  ]);
  expect([dataset(rows), dataset(rows, { items })].map(({ space }) => content().suits(space))).toEqual([false, true]);
  const model = await train(content(), dataset(rows, { items }));
  expect(model.recommend({ user: "ana" }).results.map(({ item }) => item)).toEqual(["d", "c"]);
  expect(model.recommend({ user: "ben" }).results.map(({ item }) => item)).toEqual(["c", "d"]);
});

describe("options", () => {
  const data = dataset([
    { user: "ana", item: "Alien", rating: 5, day: "Sat" },
    { user: "ana", item: "Brazil", rating: 1, day: "Sun" },
    { user: "ben", item: "Aliens", rating: 3, day: "Sun" },
  ]);

  test("a third party's distance and weighting come from JSON", async () => {
    const initial = defineDistance({
      id: "initial",
      description: "Whether two ids start alike",
      options: z.strictObject({}),
      create: () => ({
        prepare({ data, dimension }) {
          const { members } = data.space.dimensions[dimension];
          return { from: (a) => (b) => Number(members[a][0] !== members[b][0]) };
        },
      }),
    });
    const step = defineWeighting({
      id: "step",
      description: "1 within a radius",
      options: z.strictObject({ radius: z.number() }),
      create: ({ radius }) => ({ weigh: (distance) => Number(distance <= radius) }),
    });
    const registry = createRegistry([plugin, { name: "own", apiVersion: 1, provides: [initial, step] }]);
    const spec = { use: "knn", distances: { item: "initial", day: [] }, weighting: { use: "step", radius: 0.5 } };
    const estimator = registry.resolve(estimators, { ...spec, residuals: false, shrinkage: 0, learn: false });
    const loaded = await load(await (await train(estimator, data)).save(), registry);
    expect(loaded.predict({ user: "ana", item: "Aliens" }).estimate).toBe(5);
  });

  test.each([
    [{ distances: { dya: gower() } }, 'unknown dimension in distances "dya"'],
    [{ weights: { "item:agrement": 1 } }, 'Did you mean "item:agreement"?'],
    [{ distances: { day: numeric() } }, "a context of numbers or times, which day is not"],
    [{ distances: { item: jaccard() }, learn: false }, "compares set attributes, and item has none"],
  ])("%j is refused by the fit", async (options, message) => {
    await expect(train(knn(options), data)).rejects.toThrow(message);
  });

  test("k is a count or all", () => {
    expect(() => knn({ k: 0 })).toThrow('knn option "k"');
  });
});
