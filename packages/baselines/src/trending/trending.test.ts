import { dataset, load, train } from "@ctxrec/core";
import { createRandom } from "@ctxrec/stats";
import { conformance } from "@ctxrec/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { trending } from "./index";

const on = (day) => new Date(Date.UTC(2024, 0, 1) + Math.round(day * 86_400) * 1000).toISOString();
const crowd = (count, item, day, more = {}) =>
  Array.from({ length: count }, (_, k) => ({ user: `${item}${day}-${k}`, item, timestamp: on(day), ...more }));
const fitted = (rows, options = { halfLife: 1 }) => train(trending(options), dataset(rows), { threads: 1 });
const top = (model, query = {}) => model.recommend(query).results.map(({ item }) => item);
/** How many times as many votes one item has as another. */
const ratio = (model, a, b) => Math.exp(model.predict({ item: a }).estimate - model.predict({ item: b }).estimate);

const news = [...crowd(40, "old", 0), ...crowd(10, "new", 3), ...crowd(8, "mid", 2)];

describe("conformance", () => {
  for (const { name, run } of conformance(trending(), { deterministic: true })) test(name, run);
});

test("a vote halves with each half-life", async () => {
  const model = await fitted(news);
  expect(top(model)).toEqual(["new", "old", "mid"]);
  expect(ratio(model, "old", "new")).toBeCloseTo(40 / 8 / 10, 2);
});

test("an account that reloads has one vote, in a fit or an update", async () => {
  const reloads = Array.from({ length: 50 }, (_, k) => ({ user: "bot", item: "mid", timestamp: on(3 - k / 1e4) }));
  const updated = reloads.reduce((model, row) => model.update({ ratings: [row] }), await fitted(news));
  for (const model of [await fitted([...news, ...reloads]), updated])
    expect(ratio(model, "mid", "new")).toBeCloseTo(5 / 10, 2);
});

test("one event dated far ahead counts as one of today", async () => {
  const stray = crowd(1, "mid", 9000);
  for (const model of [await fitted([...news, ...stray]), (await fitted(news)).update({ ratings: stray })])
    expect(ratio(model, "mid", "new")).toBeCloseTo(5 / 10, 2);
});

test("a crowd moves the present on, one event at a time and however far", async () => {
  const later = crowd(7, "mid", 5000).reduce((model, row) => model.update({ ratings: [row] }), await fitted(news));
  expect(top(await load(await later.save(), [trending]))[0]).toBe("mid");
  expect(ratio(later, "mid", "new")).toBeGreaterThan(100);
});

test("a low rating is no vote, and a return takes one back", async () => {
  const rated = await fitted([...crowd(9, "dud", 1, { rating: 1 }), ...crowd(3, "hit", 1, { rating: 5 })]);
  expect(top(rated)).toEqual(["hit", "dud"]);
  const log = dataset(news);
  // Six who had met the old item turn against it, three days later.
  for (let row = 0; row < 6; row++) {
    [log.codes[0][40 + row], log.codes[1][40 + row]] = [log.codes[0][row], log.codes[1][row]];
    log.ratings[40 + row] = -1;
  }
  expect(ratio(await train(trending({ halfLife: 1 }), log), "old", "new")).toBeCloseTo(34 / 8 / 4, 2);
});

test("a context that matters turns the list, and one that does not leaves it", async () => {
  const rows = [...crowd(60, "tea", 0, { weather: "cold" }), ...crowd(40, "ice", 0, { weather: "hot" })];
  const events = rows.map((row, k) => ({ ...row, device: k % 2 ? "phone" : "desk" }));
  const model = await train(trending(), dataset(events, { context: ["weather", "device"] }));
  expect(top(model, { context: { weather: "hot" } })).toEqual(["ice", "tea"]);
  expect(model.recommend({ context: { device: "phone" } })).toEqual(model.recommend({}));
  expect(top(model)).toEqual(["tea", "ice"]);
});

test("learns a short half-life where interest moves on, and a long one where it does not", async () => {
  const { uniform } = createRandom(1);
  async function halfLifeOf(itemOn) {
    const rows = Array.from({ length: 4000 }, (_, k) => ({ user: k, item: itemOn(k / 40), timestamp: on(k / 40) }));
    const days = (await fitted(rows, {})).describe()[0].rows[0]["half-life in days"];
    return days === "infinite" ? Infinity : days;
  }
  expect(await halfLifeOf((day) => Math.floor(day + 6 * uniform()))).toBeLessThan(2);
  expect(await halfLifeOf(() => Math.floor(30 * uniform() ** 2))).toBeGreaterThan(10);
});

test("an update within the data's time, or forgetting, gives the votes of a refit", async () => {
  const row = fc.record({
    user: fc.nat(3),
    item: fc.constantFrom("old", "mid"),
    timestamp: fc.nat(30).map((k) => on(k / 10)),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(row), fc.array(row, { minLength: 1 }), async (first, then) => {
      const all = [...news, ...first, ...then];
      const updated = (await fitted([...news, ...first])).update({ ratings: then });
      const gone = String(then[0].user);
      const pairs = [
        [updated, await fitted(all)],
        [updated.update({ forget: [gone] }), await fitted(all.filter(({ user }) => String(user) !== gone))],
      ];
      for (const [model, refit] of pairs) expect(ratio(model, "old", "mid")).toBeCloseTo(ratio(refit, "old", "mid"), 9);
    }),
    { numRuns: 25 },
  );
});

test("no number of misdated events from one account moves the present, at once or by steps", async () => {
  const daily = Array.from({ length: 200 }, (_, k) => ({ user: "bot", item: "mid", timestamp: on(3.5 + k / 2) }));
  const stepped = daily.reduce((model, row) => model.update({ ratings: [row] }), await fitted(news));
  // It may pass the others by a day, which doubles its own vote.
  for (const model of [await fitted([...news, ...daily]), stepped])
    expect(ratio(model, "mid", "new")).toBeLessThan(6.1 / 10);
});
