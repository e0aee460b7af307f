import fc from "fast-check";
import { expect, test } from "vitest";
import { shopRows } from "./shop";

const { events, items, planted } = shopRows();
const viewers = (item, rows) => new Set(rows.filter((row) => row.item === item).map(({ user }) => user)).size;

test("whatever the seed, time runs forward, and each event follows the one that leads to it", () => {
  const before = { cart: "view", purchase: "cart", return: "purchase" };
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const log = shopRows({ seed, users: 40 }).events;
      const times = log.map(({ timestamp }) => Date.parse(timestamp));
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      const seen = new Set();
      for (const { user, item, event } of log) {
        if (event !== "view") expect(seen).toContain([user, item, before[event]].join());
        seen.add([user, item, event].join());
      }
    }),
    { numRuns: 5 },
  );
});

test("about half the orders of a main product hold a given accessory of it", () => {
  const orders = events.filter(({ event }) => event === "purchase");
  const bought = new Set(orders.map(({ session, item }) => `${session} ${item}`));
  const joined = orders.flatMap(({ session, item }) =>
    (planted.accessories[item] ?? []).map((accessory) => bought.has(`${session} ${accessory}`)),
  );
  expect(joined.filter(Boolean).length / joined.length).toBeCloseTo(0.7 * 0.8, 1);
});

test("in the last days, the rising crazes outdraw those that are over", () => {
  const late = events.filter(({ timestamp }) => timestamp >= "2025-04-25");
  const [rising, faded] = [planted.trending, planted.faded].map((ids) => ids.map((item) => viewers(item, late)));
  expect(Math.min(...rising)).toBeGreaterThan(2 * Math.max(...faded));
});

test("what is out of stock is not bought on the last day", () => {
  const gone = items.filter(({ in_stock }) => !in_stock).map(({ item }) => item);
  const last = events.filter(({ timestamp, item }) => timestamp >= "2025-04-29" && gone.includes(item));
  expect(new Set(last.map(({ event }) => event))).toEqual(new Set(["view"]));
});

test("the bots give an obscure page the most views, and change nothing else", () => {
  const views = (id) => events.filter(({ item, event }) => item === id && event === "view").length;
  expect(views(planted.reloaded)).toBe(Math.max(...items.map(({ item }) => views(item))));
  expect(viewers(planted.reloaded, events)).toBeLessThan(15);
  expect(events.filter(({ user }) => !planted.bots.includes(user))).toEqual(shopRows({ bots: 0 }).events);
});
