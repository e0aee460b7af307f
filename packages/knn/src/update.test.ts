import { dataset, load, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { selectRows } from "@ctxrec/data";
import { cinemaRows } from "@ctxrec/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import plugin, { defineDistance, equality, gower, jaccard, knn } from "./index";

const { ratings, users, items } = cinemaRows({ users: 60 });
const cinema = dataset(ratings, { users, items });
const model = await train(knn(), cinema);
const ofGenre = (genre) => items.filter(({ genres }) => genres === genre).map(({ item }) => item);

test("with distances that ratings do not move, a few updates give just what a refit does", async () => {
  const distances = { user: [equality(), gower()], item: [equality(), gower()] };
  const settings = fc.record({ among: fc.constantFrom("axes", "user", "item"), k: fc.constantFrom(5, "all") });
  const row = fc.record({
    user: fc.nat(2),
    item: fc.nat(2),
    like: fc.nat(200),
    rating: fc.integer({ min: 1, max: 5 }),
  });
  const rowOf = ({ user, item, like, rating }) =>
    like % 2
      ? { ...ratings[like], rating }
      : { ...ratings[like], user: users[user].user, item: items[item].item, rating };
  const property = fc.asyncProperty(settings, fc.array(row, { minLength: 1, maxLength: 12 }), async (chosen, drawn) => {
    const estimator = knn({
      ...chosen,
      distances,
      learn: false,
      residuals: false,
      shrinkage: 0,
      taper: chosen.k === 5,
    });
    const added = drawn.map(rowOf);
    const updated = added.reduce((older, one) => older.update({ ratings: [one] }), await train(estimator, cinema));
    const refitted = await train(estimator, dataset([...ratings, ...added], { users, items }));
    const questions = added.flatMap(({ rating, ...cell }) => [
      cell,
      { ...cell, user: "ben" },
      { ...cell, companion: "kids" },
    ]);
    const expected = Array.from(refitted.predictTable(questions).estimate, (estimate) => expect.closeTo(estimate, 2));
    expect([...updated.predictTable(questions).estimate]).toEqual(expected);
  });
  await fc.assert(property, { numRuns: 12 });
});

describe("after a small update with a new user, item and context value", () => {
  const change = {
    ratings: [
      { user: "zoe", item: "fresh", rating: 5, companion: "robots" },
      { user: "zoe", item: ofGenre("Romance")[0], rating: 1 },
      { ...ratings[0], rating: 6 - ratings[0].rating || 1 },
    ],
    users: [{ user: "zoe", age: 99, occupation: "pilot" }],
    items: [{ item: "fresh", title: "Fresh", genres: "Horror", released: "2020-01-01" }],
  };
  const updated = model.update(change);

  test("the file answers alike", async () => {
    const loaded = await load(await updated.save(), [plugin]);
    for (const query of [{ user: "zoe", context: { companion: "robots" } }, { user: "ana" }])
      expect(loaded.recommend(query, { n: 200, met: "never" })).toEqual(
        updated.recommend(query, { n: 200, met: "never" }),
      );
  });

  test("the new item has neighbours, and is one", () => {
    const [first] = updated.similar({ item: "fresh" }).results;
    expect(items.find(({ item }) => item === first.item).genres).toBe("Horror");
    const { reasons } = updated.explain({ user: "zoe", item: first.item });
    expect(reasons.find(({ place }) => place === "same user").evidence[0].item).toBe("fresh");
    expect(updated.similar({ item: first.item }, { n: 200 }).results.map(({ item }) => item)).toContain("fresh");
  });

  test("no index is built again, for it or for a query with ratings", async () => {
    let prepared = 0;
    const counting = defineDistance({
      id: "counting",
      description: "",
      options: z.strictObject({}),
      create: () => ({ prepare: (inputs) => ++prepared && equality().prepare(inputs) }),
    });
    const first = await train(knn({ distances: { user: counting() }, learn: false }), cinema);
    first.recommend({ user: "ana" });
    prepared = 0;
    first.update(change).recommend({ user: "zoe", ratings: [{ item: items[3].item, rating: 4 }] });
    expect(prepared).toBe(0);
  });
});

test("a stream of events, through several new indexes, ends near a refit", async () => {
  const [late, early] = [0, 1].map((side) => ratings.filter((_, row) => Math.min(1, row % 16) === side));
  let streamed = await train(knn({ learn: false }), dataset(early, { users, items }));
  for (let k = 0; k < late.length; k += 10) streamed = streamed.update({ ratings: late.slice(k, k + 10) });
  const questions = late.map(({ rating, ...cell }) => ({
    ...cell,
    time: cell.time === "weekday" ? "weekend" : "weekday",
  }));
  const [ours, refitted] = [streamed, await train(knn({ learn: false }), cinema)].map(
    (each) => each.predictTable(questions).estimate,
  );
  expect(Math.max(...ours.map((estimate, k) => Math.abs(estimate - refitted[k])))).toBeLessThan(0.1);
});

test("new attributes move an item among its neighbours at once", async () => {
  const [moved, horror] = [ofGenre("Romance")[0], ofGenre("Horror")[0]].map((id) =>
    cinema.space.dimensions[1].members.indexOf(id),
  );
  const relabelled = items.map((film) => (film.item === ofGenre("Romance")[0] ? { ...film, genres: "Horror" } : film));
  const none = selectRows(dataset(ratings, { users, items: relabelled }), []);
  const before = await knn({ distances: { item: jaccard() }, learn: false }).fit(cinema, createRun());
  const after = before.update({ added: none, removed: none, kept: none, forget: [], redescribed: [[], [moved]] });
  expect([before, after].map((each) => each.similar(1, moved)[horror])).toEqual([Number.NaN, 1]);
});

test("ratings given with no context set the taste in any context", () => {
  const genresFor = (loved, hated) => {
    const rated = (genre, rating) =>
      ofGenre(genre)
        .slice(0, 3)
        .map((item) => ({ item, rating }));
    const query = { ratings: [...rated(loved, 5), ...rated(hated, 1)], context: { companion: "partner" } };
    return model
      .recommend(query, { n: 3 })
      .results.map((result) => items.find(({ item }) => item === result.item).genres);
  };
  expect(genresFor("Horror", "Romance")).toEqual(Array(3).fill(expect.stringContaining("Horror")));
  expect(genresFor("Romance", "Horror")).toEqual(Array(3).fill(expect.stringContaining("Romance")));
});

test("the best moment for a family film is explained by the kids", () => {
  const asked = { user: "ana", item: "bouncy-dragon" };
  const [{ score, ...context }] = model.recommend(asked, {
    target: ["companion", "place", "time"],
    met: "never",
  }).results;
  const aboutContext = model
    .explain({ ...asked, context })
    .reasons.filter((reason) => reason.context?.length || reason.of?.[0].dimension in context);
  expect(aboutContext.toSorted((a, b) => b.effect - a.effect)[0].text).toContain("with kids");
});
