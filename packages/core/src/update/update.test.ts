import { biases, popularity } from "@ctxrec/baselines";
import { describe, expect, test } from "vitest";
import { items, ratings, shop, trained } from "../../test/shop";
import { byRows, changes } from "../../test/stub-ranker";
import { dataset, load, train } from "..";
import { unpack } from "../model-file/container";

const model = await train(biases(), shop());
const listed = (recommender, query, options) => recommender.recommend(query, options).results.map(({ item }) => item);
const own = [
  { item: "heat", rating: 5, context: { day: "Sat" } },
  { item: "jaws", rating: 5 },
];

describe("update", () => {
  const updated = model.update({
    ratings: [
      { user: "eve", item: "elf", rating: 6, day: "Mon" },
      { user: "ana", item: "heat", rating: 4, day: "Mon" },
    ],
    items: [{ item: "elf", title: "Elf", genres: ["Holiday"] }],
  });

  test("brings in users, items, attributes and context values, and widens the scale", () => {
    expect(updated.predict({ user: "eve", item: "elf", context: { day: "Mon" } }).unknown).toEqual([]);
    expect(updated.recommend({ user: "ben" }, { where: { genres: "Holiday" } }).results).toMatchObject([
      { label: "Elf" },
    ]);
    expect(updated.ratings).toEqual({ count: 8, scale: [1, 6] });
  });

  test("adds to what users have met, in its context", () => {
    expect(listed(updated, { user: "ana" }).sort()).toEqual(["big", "elf", "jaws", "new"]);
    const here = (day) => listed(updated, { user: "ana", context: { day } }, { met: "context", allow: ["heat", "up"] });
    expect([here("Mon"), here("Sun")]).toEqual([["up"], ["heat"]]);
  });

  test("leaves the old model as it was, and survives saving", async () => {
    expect(await model.save()).toEqual(await (await train(biases(), shop())).save());
    expect([...(await load(await updated.save(), [biases])).recommendAll()]).toEqual([...updated.recommendAll()]);
  });

  test("keeps contexts that outgrow a byte", () => {
    const days = Array.from({ length: 300 }, (_, k) => ({ user: "cy", item: "up", rating: 3, day: `day ${k}` }));
    const open = model
      .update({ ratings: days })
      .recommend({ user: "cy", item: "up" }, { target: "day", met: "context" });
    expect(open.results.map(({ day }) => day).sort()).toEqual(["Sat", "Sun"]);
  });

  test("refuses a rating far off the scale, or skips it if asked", () => {
    const ratings = [1717171717, 4].map((rating, k) => ({ user: "zed", item: items[k].item, rating }));
    expect(() => model.update({ ratings })).toThrow('"alien" by "zed": 1717171717 is far off the scale');
    expect(model.update({ ratings, skipInvalid: true }).ratings).toEqual({ count: 7, scale: [1, 5] });
  });

  test("withdraws an item from every list, also after saving and whatever ratings come", async () => {
    const without = await load(await model.update({ withdraw: ["up"] }).save(), [biases]);
    const later = without.update({ ratings: [{ user: "ben", item: "up", rating: 5 }] });
    expect(listed(later, { user: "dee" }).sort()).toEqual(["alien", "big", "heat", "jaws", "new"]);
    expect(listed(later, {}, { allow: ["up"] })).toEqual([]);
    expect(later.similar({ item: "alien" }).results.map(({ item }) => item)).toEqual(["heat"]);
    const ratings = [{ user: "ana", item: "up", title: "Up", rating: 5 }];
    expect(later.update({ ratings, items: [items[0]] }).withdrawn).toEqual(["up"]);
    expect(later.update({ items: [{ item: "up" }] }).withdrawn).toEqual([]);
    expect(() => model.update({ withdraw: ["upp"] })).toThrow('cannot withdraw "upp"');
  });

  test("replaces the attributes of known members, for filters at once", () => {
    const horror = (recommender) => listed(recommender, {}, { where: { genres: "Horror" } }).sort();
    const items = [
      { item: "up", genres: ["Horror"] },
      { item: "jaws", genres: ["Drama"] },
    ];
    expect([horror(model), horror(model.update({ items }))]).toEqual([
      ["alien", "jaws"],
      ["alien", "up"],
    ]);
  });

  test("keeps types of event, sessions and vectors in its file", async () => {
    const events = ["view", "purchase", "view"].map((event, k) => ({
      user: "ana",
      session: `s${k >> 1}`,
      item: items[k].item,
      event,
    }));
    const data = dataset(events, { items: items.map(({ item }, k) => ({ item, vector: Float32Array.of(k, 1) })) });
    const loaded = await load(await (await train(popularity(), data, { ranker: byRows() })).save(), [
      popularity,
      byRows,
    ]);
    expect(loaded.space).toEqual(data.space);
    loaded.recommend({ user: "ana", ratings: [{ item: "big", event: "Purchase" }] });
    const { kept, added } = changes.at(-1);
    expect([kept.events, kept.sessions, kept.ratings]).toEqual([data.events, data.sessions, data.ratings]);
    expect([added.events[0], added.ratings[0]]).toEqual([data.events[1], data.ratings[1]]);
    loaded.recommend({ ratings: [{ item: "big" }] });
    expect(changes.at(-1).added.events).toEqual(added.events);
    expect(() => loaded.recommend({ ratings: [{ item: "big", event: "purchse" }] })).toThrow('Did you mean "purchase"');
  });

  test("says when the estimator needs a refit", async () => {
    const fixed = await trained();
    expect(() => fixed.update({ forget: ["ana"] })).toThrow("without a refit");
    expect(() => fixed.recommend({ ratings: own })).toThrow("without a refit");
  });
});

describe("forgetting", () => {
  const without = model.update({ forget: ["ana"] });

  test("makes the user unknown, and never lists them", () => {
    const cold = without.recommend({ user: "zed" }).results;
    expect(without.recommend({ user: "ana" })).toEqual({
      results: cold,
      unknown: [{ dimension: "user", value: "ana" }],
    });
    expect([...without.recommendAll()].map(({ user }) => user)).toEqual(["ben", "cy", "dee"]);
    expect(without.recommend({ item: "big" }, { target: "user" }).results).toHaveLength(2);
    expect(without.similar({ user: "ben" }).results).toEqual([]);
  });

  test("takes the id, the attributes and the history out of the file", async () => {
    const holds = async (recommender) => {
      const file = Buffer.from(await recommender.save());
      return ['"ana"', "Ulm", "Bath"].map((text) => file.includes(text));
    };
    expect([await holds(model), await holds(without)]).toEqual([
      [true, true, true],
      [false, false, true],
    ]);
    expect(without.ratings.count).toBe(4);
  });

  test("takes out the context values that only they had, and leaves their items", () => {
    const more = model.update({ ratings: [{ user: "ana", item: "elf", rating: 3, day: "Her birthday" }] });
    const [, films, , days] = more.update({ forget: ["ana"] }).space.dimensions;
    expect([films.members.at(-1), days.members]).toEqual(["elf", ["Sat", "Sun", ""]]);
  });

  test("clears sets, numbers and labels too", async () => {
    const users = items.slice(0, 3).map(({ item, ...rest }, k) => ({ user: ["ana", "ben", "cy"][k], ...rest }));
    const described = await train(biases(), dataset(ratings, { users, types: { year: "number" } }));
    const { attributes } = described.update({ forget: ["ben"] }).space.dimensions[0];
    const [title, genres, year] = ["title", "genres", "year"].map((name) => attributes.find((a) => a.name === name));
    expect([title.texts, [...year.numbers]]).toEqual([
      ["Alien", "", "Heat"],
      [1979, Number.NaN, 1995],
    ]);
    expect([genres.values, [...genres.offsets], [...genres.codes]]).toEqual([
      ["Horror", "SciFi", "", "", "Crime"],
      [0, 2, 2, 3],
      [0, 1, 4],
    ]);
  });

  test("moves nobody else to another band, and leaves their number at the edge of none", async () => {
    const users = ["ana", "ben", "cy"].map((user, k) => ({ user, age: 20 + 10 * k }));
    const aged = await train(biases(), dataset(ratings, { users, types: { age: "number" } }));
    const bands = (recommender) => recommender.recommend({}, { target: "age", where: { user: ["ben", "cy"] } });
    expect(bands(aged.update({ forget: ["ana"] }))).toEqual(bands(aged));
    const cutsWithout = (user) => aged.update({ forget: [user] }).space.dimensions[0].attributes[0].cuts;
    expect([cutsWithout("ben"), cutsWithout("cy")]).toEqual([
      [40, 40],
      [30, 31],
    ]);
  });

  test("comes before new ratings, and refuses an id that it lacks", () => {
    const afresh = model.update({ forget: ["ana"], ratings: [{ user: "ana", item: "big", rating: 2 }] });
    expect(listed(afresh, { user: "ana" }).sort()).toEqual(["alien", "heat", "jaws", "new", "up"]);
    expect(() => model.update({ forget: ["anna"] })).toThrow('cannot forget "anna"');
  });
});

describe("a query's own ratings", () => {
  test.each(["eve", "ben", undefined])("count for the user %s as an update would, and only once", (user) => {
    const before = model.recommend({ user });
    const updated = model.update({ ratings: own.map((rating) => ({ ...rating, user: user ?? "zed" })) });
    expect(model.recommend({ user, ratings: own }).results).toEqual(updated.recommend({ user: user ?? "zed" }).results);
    expect(model.recommend({ user, ratings: own }).results).not.toEqual(before.results);
    expect(model.recommend({ user })).toEqual(before);
  });

  test("of the same cell, the latest wins, and unknown items are flagged", () => {
    const messy = [{ item: "jaws", rating: 1 }, ...own, { item: "gone", rating: 1 }];
    expect(model.predict({ item: "up", ratings: messy })).toEqual({
      estimate: expect.closeTo(model.predict({ item: "up", ratings: own }).estimate, 12),
      unknown: [{ dimension: "item", value: "gone" }],
    });
  });

  test("of unknown or unrated items still give a list", () => {
    const ratings = [
      { item: "gone", rating: 1, context: { day: "Mon" } },
      { item: "new", rating: 5 },
    ];
    expect(listed(model, { ratings }).sort()).toEqual(["alien", "big", "heat", "jaws", "up"]);
    expect(model.recommend({ item: "up", ratings }, { target: "day" }).results).toHaveLength(2);
  });

  test("must be near the scale, and without a number are the top rating or one event", async () => {
    const after = (rating) => model.recommend({ ratings: [{ item: "up", rating }] });
    expect(after(undefined)).toEqual(after(5));
    expect(() => model.recommend({ ratings: [{ item: "up", rating: 80 }] })).toThrow("far off the scale");
    const log = await train(popularity(), dataset(ratings.map(({ rating, ...event }) => event)));
    expect(listed(log, { ratings: [{ item: "alien" }] })).toEqual(["up", "heat", "jaws", "big"]);
  });
});

test("rows without a rating count as met, through updates and saving, until the user is forgotten", async () => {
  const data = shop();
  const unrated = { size: 1, codes: [0, 2, 0, 0].map((code) => Int32Array.of(code)), values: data.values };
  const met = await load(await (await train(biases(), { ...data, unrated })).save(), [biases]);
  expect(listed(met.update({ forget: ["ben"] }), { user: "ana" }).sort()).toEqual(["big", "jaws", "new"]);
  const [a, b] = await Promise.all([met, model].map((each) => each.update({ forget: ["ana"] }).save()));
  expect((await unpack(a)).contents.unrated.items).toHaveLength(0);
  expect((await unpack(a)).contents.history).toEqual((await unpack(b)).contents.history);
});

describe("a user's attributes in a query", async () => {
  const users = Array.from({ length: 40 }, (_, k) => ({ user: `u${k}`, town: k % 2 ? "Ulm" : "Bath" }));
  const rows = users.flatMap(({ user, town }) =>
    ["x", "y"].map((item) => ({ user, item, rating: town === "Ulm" ? 5 : 1 })),
  );
  const towns = await train(biases(), dataset(rows, { users }));

  test("describe an unknown user, alone or in a table", () => {
    const queries = ["Ulm", "Bath", undefined, "Ulm"].map((town) => ({ user: "zed", item: "x", context: { town } }));
    const expected = [5, 1, 3, 5].map((estimate) => expect.closeTo(estimate, 1));
    expect(towns.predict(queries).map(({ estimate }) => estimate)).toEqual(expected);
    expect([...towns.predictTable(queries).estimate]).toEqual(expected);
    expect(
      [...towns.recommendTable(queries.map(({ context }) => context))].map(({ results }) => results[0].score),
    ).toEqual(expected);
  });

  test("stand in for a known user's own, as in an update", () => {
    const query = { user: "u0", item: "x" };
    const moved = towns.update({ users: [{ user: "u0", town: "Ulm" }] }).predict(query);
    expect(towns.predict({ ...query, context: { town: "Ulm" } })).toEqual(moved);
    expect(moved.estimate).toBeGreaterThan(towns.predict(query).estimate + 1);
  });

  test("are flagged where nobody has the value, with no suggestion", () => {
    expect(towns.predict({ item: "x", context: { Town: "Ulmm" } }).unknown).toEqual([
      { dimension: "user.town", value: "Ulmm" },
    ]);
  });
});
