import { dataset, defineEstimator, load, perCell, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { selectCells } from "@ctxrec/data";
import { blankCells, DAY } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import { cinemaRows, shopRows, simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { defineSignal, implicit, ranker } from "../index";

const range = (count) => [...Array(count).keys()];
const itemsIn = ({ results }) => results.map(({ item }) => item);
const START = Date.UTC(2026, 0, 1);

/** Simulated users, each of whom keeps to one of three kinds of item. */
function hobbies(extra = () => ({})) {
  const { below } = createRandom(1);
  return range(90).flatMap((k) =>
    range(6).map(() => ({ user: `u${k}`, item: `${["tea", "bike", "yarn"][k % 3]}${below(12)}`, ...extra(k) })),
  );
}

describe("on the cinema as a log", async () => {
  const { ratings, items } = cinemaRows();
  const events = ratings.flatMap(({ rating, ...event }) => (rating >= 4 ? [event] : []));
  const recommender = await train(implicit(), dataset(events, { items }));
  const inGenre = (genre) => items.filter(({ genres }) => genres.includes(genre)).map(({ item }) => item);
  const count = (list, genre) => itemsIn(list).filter((item) => inGenre(genre).includes(item)).length;

  test("the list follows the companion", () => {
    const [kids, friends] = ["kids", "friends"].map((companion) =>
      recommender.recommend({ user: "ana", context: { companion } }),
    );
    expect(count(kids, "Family")).toBeGreaterThan(count(friends, "Family") + 3);
  });

  test("a visitor's events move the list", () => {
    const ratings = inGenre("Horror")
      .slice(0, 8)
      .map((item) => ({ item }));
    expect(count(recommender.recommend({ ratings }), "Horror")).toBeGreaterThan(
      count(recommender.recommend({}), "Horror"),
    );
  });
});

describe("on the simulated shop", async () => {
  const { events, items, planted } = shopRows();
  const recommender = await train(implicit(), dataset(events, { items }));

  test("bots that reload one page leave it about where it is without them", async () => {
    const people = events.filter(({ user }) => !planted.bots.includes(user));
    const users = [...new Set(people.map(({ user }) => user))].filter(Boolean).slice(0, 100);
    const listings = (model) =>
      users.filter((user) => itemsIn(model.recommend({ user })).includes(planted.reloaded)).length;
    expect(listings(recommender)).toBeLessThanOrEqual(
      listings(await train(implicit(), dataset(people, { items }))) + 5,
    );
  });

  test("a cart brings up what is bought with it, and says so", () => {
    const pairs = Object.entries(planted.accessories);
    const lists = pairs.map(([item]) => recommender.recommend({ ratings: [{ item }] }, { reasons: true }).results);
    const found = pairs.flatMap(([, with_], k) => lists[k].find(({ item }) => [with_].flat().includes(item)) ?? []);
    expect(found.length).toBeGreaterThan(0.7 * pairs.length);
    expect(found.filter(({ reasons }) => reasons.some(({ kind }) => kind === "together")).length).toBeGreaterThan(
      0.7 * found.length,
    );
  });

  test("a longer list of candidates only adds to the end, and a score ignores the rest of the batch", async () => {
    const data = dataset(events.slice(0, 3000), { items });
    const { ranking, score } = await implicit().fit(data, createRun());
    const property = fc.property(
      fc.nat(data.size - 1),
      fc.nat(60),
      fc.integer({ min: 2, max: 5 }),
      (row, count, every) => {
        const cell = selectCells(data, [row]);
        const [few, all] = [count, 1000].map((most) => ranking.candidates(cell, most, (item) => item % every > 0));
        expect([...all].sort((a, b) => a - b)).toEqual(range(items.length).filter((item) => item % every > 0));
        expect(few).toEqual(all.slice(0, count));
        const together = ranking.relevance(cell, all);
        cell.codes[1][0] = all[count];
        expect(score(cell)[0]).toBe(together[count]);
      },
    );
    fc.assert(property, { numRuns: 30 });
  });
});

test("a session counts in its order", async () => {
  const { below } = createRandom(1);
  const rows = range(600).flatMap((user) => {
    const first = below(40);
    return range(4).map((step) => ({
      user,
      item: `part${(first + step) % 40}`,
      timestamp: new Date(START + user * 1e6 + step * 1e4),
    }));
  });
  const recommender = await train(implicit(), dataset(rows));
  const after = (...parts) =>
    itemsIn(recommender.recommend({ ratings: parts.map((part) => ({ item: `part${part}` })) }))[0];
  expect([after(5, 20), after(20, 5)]).toEqual(["part21", "part6"]);
});

test("with no time in the query the last days' items lead, whatever one account's misdated events say", async () => {
  const { below } = createRandom(1);
  const rows = range(30).flatMap((day) =>
    range(day < 10 ? 150 : 60).map((k) => ({
      user: below(200),
      item: `day${day}-${below(4)}`,
      timestamp: new Date(START + day * DAY + k * 1e5),
    })),
  );
  const misdated = range(40).map((k) => ({ user: 0, item: "day0-0", timestamp: new Date(START + 9000 * DAY + k) }));
  const fitted = await train(implicit(), dataset(rows));
  const updated = misdated.reduce((model, event) => model.update({ ratings: [event] }), fitted);
  for (const model of [fitted, updated, await train(implicit(), dataset([...rows, ...misdated]))])
    for (const item of itemsIn(model.recommend({ user: 7 }, { n: 3 }))) expect(item).toMatch(/^day2[7-9]/);
});

test("a new item with only a description, or only a vector, is listed and has similar items", async () => {
  const words = { tea: "loose leaves to brew", bike: "wheels pedals and a saddle", yarn: "soft wool for knitting" };
  const names = [...new Set(hobbies().map(({ item }) => item)), "bike-new"];
  const kindOf = (item) => item.match(/^[a-z]+/)[0];
  const described = (item, k) => ({
    item,
    description: `Number ${k} in our range has ${words[kindOf(item)]} and more`,
  });
  const embedded = (item, k) => ({
    item,
    embedding: Object.keys(words).map((kind) => Number(kind === kindOf(item)) + (k % 7) / 50),
  });
  for (const items of [names.map(described), names.map(embedded)]) {
    const recommender = await train(implicit(), dataset(hobbies(), { items }));
    expect(itemsIn(recommender.similar({ item: "bike-new" }, { n: 5 })).map(kindOf)).toEqual(Array(5).fill("bike"));
    const placeFor = (user) => itemsIn(recommender.recommend({ user }, { n: 40 })).indexOf("bike-new");
    expect(placeFor("u1")).toBeLessThan(12);
    expect(placeFor("u0")).toBeGreaterThan(placeFor("u1"));
  }
});

test("another model's fit between two asks of one question does not change its answer", async () => {
  const recommender = await train(implicit(), dataset(hobbies()));
  const before = recommender.recommend({ user: "u0" });
  await train(implicit(), dataset(hobbies().reverse()));
  expect(recommender.recommend({ user: "u0" })).toEqual(before);
});

test("an update teaches what goes with a new item, and is the same after saving", async () => {
  const ratings = range(12).flatMap((k) => ["tea1", "kettle"].map((item) => ({ user: `new${k}`, item })));
  const updated = (await train(implicit(), dataset(hobbies()))).update({ ratings });
  const loaded = await load(await updated.save(), [implicit]);
  expect(itemsIn(updated.similar({ item: "kettle" }))[0]).toBe("tea1");
  for (const user of ["u0", "new0", "nobody"]) expect(loaded.recommend({ user })).toEqual(updated.recommend({ user }));
});

describe("beside an estimator", async () => {
  // It takes the first six of each kind to suit mornings, and the others evenings.
  const moody = defineEstimator({
    id: "moody",
    description: "A planted estimate",
    options: z.strictObject({}),
    create: () => ({
      fit({ space: { dimensions } }) {
        const score = perCell(([, item, when]) =>
          when < 0
            ? 3
            : dimensions[1].members[item].match(/\d+/) < 6 === (dimensions[2].members[when] === "morning")
              ? 5
              : 1,
        );
        const model = { score, update: () => model };
        return model;
      },
    }),
  });
  const { below } = createRandom(2);
  const rows = hobbies(() => ({ rating: 1 + below(5), when: below(2) ? "morning" : "evening" }));
  const recommender = await train(moody(), dataset(rows), { ranker: ranker() });

  test("a context that turns a like into a dislike turns the list, within the user's kind of item", () => {
    const first = (when) => itemsIn(recommender.recommend({ user: "u0", context: { when } }))[0];
    expect(first("morning")).toMatch(/^tea[0-5]$/);
    expect(first("evening")).toMatch(/^tea([6-9]|1\d)$/);
  });

  test("a dislike is never taken for interest", () => {
    const listFor = (rating) =>
      itemsIn(recommender.recommend({ ratings: range(5).map((k) => ({ item: `bike${k}`, rating })) }, { n: 5 }));
    expect(listFor(5).every((item) => item.startsWith("bike"))).toBe(true);
    expect(listFor(1)).toEqual(itemsIn(recommender.recommend({}, { n: 5, deny: range(5).map((k) => `bike${k}`) })));
  });
});

test("an item that all look at and none buy ranks under the items that are bought", async () => {
  const bought = ["view", "purchase"].flatMap((event) => hobbies(() => ({ event })));
  const looks = range(89).map((k) => ({ user: `u${k + 1}`, item: "lookonly", event: "view" }));
  const recommender = await train(implicit(), dataset([...bought, ...looks]));
  for (const query of [{}, { user: "u0" }])
    expect(itemsIn(recommender.recommend(query, { n: 3 }))).not.toContain("lookonly");
});

test("in a log, what people only rejected comes last", async () => {
  const duds = range(60).map((k) => ({ user: `u${k}`, item: `dud${k % 2}`, event: "dislike" }));
  const recommender = await train(implicit(), dataset([...hobbies(() => ({ event: "like" })), ...duds]));
  expect(
    itemsIn(recommender.recommend({ user: "u80" }, { n: 100 }))
      .slice(-2)
      .sort(),
  ).toEqual(["dud0", "dud1"]);
});

test("a plugin's signal is weighed with the others, and saved", async () => {
  const { below } = createRandom(1);
  // Each user keeps to the items whose number ends as theirs does, which the plugin knows and the log barely shows.
  const rows = range(400).flatMap((user) => range(2).map(() => ({ user, item: 10 * below(15) + (user % 10) })));
  const owner = defineSignal({
    id: "owner",
    description: "Whether the item's number ends as the user's does",
    options: z.strictObject({}),
    create() {
      const modelOf = ({ dimensions: [users, items] }) => ({
        features: [{ name: "own", prior: 0 }],
        ask: ({ cell }) => ({
          fill: (asked, [column]) =>
            column.set(Array.from(asked, (item) => items.members[item] % 10 === users.members[cell.codes[0][0]] % 10)),
        }),
        save: () => null,
      });
      return { fit: ({ data }) => modelOf(data.space), restore: (_, { space }) => modelOf(space) };
    },
  });
  const fitted = await train(implicit({ signals: [owner()] }), dataset(rows));
  const loaded = await load(await fitted.save(), [implicit, owner]);
  expect(loaded.describe()[0].rows.find(({ signal }) => signal === "own").weight).toBeGreaterThan(0.1);
});

test("ranking items with a context asks the signals once for each of its values", async () => {
  const ask = vi.fn(() => ({ fill() {} }));
  const model = { features: [{ name: "nothing", prior: 0 }], ask, save: () => null };
  const create = () => ({ fit: () => model, restore: () => model });
  const counting = defineSignal({ id: "counting", description: "", options: z.strictObject({}), create });
  const data = dataset(hobbies().map((row, k) => ({ ...row, place: k % 2 ? "home" : "away" })));
  const recommender = await train(implicit({ signals: [counting()] }), data);
  ask.mockClear();
  expect(recommender.recommend({ user: "u0" }, { target: ["item", "place"] }).results).toHaveLength(10);
  expect(ask).toHaveBeenCalledTimes(2);
});

describe("on a simulated log", () => {
  const log = simulate({ implicit: true, rows: 1500, users: 100, items: 70 });
  const scoresAt = async (unit) =>
    (await implicit().fit({ ...log, ratings: log.ratings.map((count) => count * unit) }, createRun())).score(
      selectCells(log, range(20)),
    );

  test("the explanation adds up to the score, also where nothing is known", async () => {
    const model = await implicit().fit(log, createRun());
    for (const cell of [selectCells(log, [3]), blankCells(log.space, 1)])
      expect(model.explain(cell).reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(model.score(cell)[0], 4);
  });

  test("the unit of the weights does not matter, and a log of zero weights still answers", async () => {
    expect([...(await scoresAt(1024))]).toEqual([...(await scoresAt(1))].map((score) => expect.closeTo(score, 3)));
    expect((await scoresAt(0)).every(Number.isFinite)).toBe(true);
  });
});
