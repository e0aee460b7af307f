import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createEncoder, dataset, extendDataset } from "../../index";
import { buildDataset } from "../dataset";
import { tableOf } from "../tables/table-of";

const times = (count, make) => Array.from({ length: count }, (_, k) => make(k));
/** A scatter of whole numbers below `count`, unrelated for different `salt`. */
const draw = (k, salt, count) => Math.floor((((k + 1) ** 2 * Math.sqrt(salt)) % 1) * count);
/** 120 rows of 12 users and 15 items. */
const table = (more) =>
  times(120, (k) => {
    const row = { user: `u${k % 12}`, item: `i${draw(k, 2, 15)}` };
    return { ...row, ...more({ k, user: k % 12, item: draw(k, 2, 15), rating: 1 + draw(k, 3, 5) }) };
  });
const names = (list) => list.map(({ name }) => name);
const layoutOf = ({ space: { dimensions, origin } }) => ({
  user: names(dimensions[0].attributes),
  item: names(dimensions[1].attributes),
  contexts: names(dimensions.slice(2)),
  ignored: origin.ignored,
});
const NONE = { user: [], item: [], contexts: [], ignored: [] };
const fromText = (header, ...lines) =>
  lines.map((line) => Object.fromEntries(line.split(",").map((cell, k) => [header.split(",")[k], cell])));

describe("names match by their words", () => {
  test.each([
    ["Member_number,Date,itemDescription", "10,21-07-2021,oats", { user: "Member_number", item: "itemDescription" }],
    ["household_id,product_id,quantity", "1,7,2", { user: "household_id", item: "product_id", rating: "quantity" }],
    ["userId,jobId,Clicks", "1,5,2", { user: "userId", item: "jobId", rating: "Clicks" }],
    ["SessionId,ItemId,Time", "1,20,1400000000.5", { user: "SessionId", item: "ItemId", session: "SessionId" }],
    [
      "Name,Email,Lineitem quantity,Lineitem name,Lineitem sku",
      "#1000,a@example.test,3,Mug,SKU-5",
      { user: "Email", item: "Lineitem sku", rating: "Lineitem quantity", session: "Name" },
    ],
    [
      "user_id:token,item_id:token,rating:float,timestamp:float",
      "0,0,1,900000000",
      { user: "user_id", item: "item_id", rating: "rating" },
    ],
    [
      "order_id,order_item_id,customer_id,customer_unique_id,product_id,review_score",
      "o1,1,c1,p1,x,4",
      { user: "customer_unique_id", item: "product_id", rating: "review_score", session: "order_id" },
    ],
    ["session,aid,type", "1,2,carts", { user: "session", item: "aid", event: "type", session: "session" }],
    ["username,spotify_track_uri", "ana,spotify:track:7", { user: "username", item: "spotify_track_uri" }],
    ["user,item,Status", "1,2,Delivered", { user: "user", item: "item", event: "Status" }],
    ["learner_id,module_id", "1,2", { user: "learner_id", item: "module_id" }],
    ["user,item,session", "1,2,evening", { user: "user", item: "item" }],
  ])("%s", (header, line, columns) => expect(dataset(fromText(header, line)).space.origin.columns).toEqual(columns));

  test.each(["review_score", "Rating (1-5)", "user_score", "rating_out_of_5", "overall"])(
    "%s is the rating, even where all agree on each item",
    (name) => {
      const { space, ratings } = dataset(table(({ item }) => ({ [name]: item % 2 ? 5 : 1 })));
      expect([space.implicit, space.origin.columns.rating, new Set(ratings)]).toEqual([false, name, new Set([1, 5])]);
    },
  );

  test("a mean rating that was joined to a log describes the item", () => {
    const data = dataset(table(({ item }) => ({ imdb_rating: 5 + item / 4 })));
    expect([data.space.implicit, layoutOf(data)]).toEqual([true, { ...NONE, item: ["imdb_rating"] }]);
  });

  test("feedback that could be read two ways is a question, with the options for each", () => {
    const rows = table(({ rating }) => ({ satisfaction: rating }));
    expect(() => dataset(rows)).toThrow(/satisfaction: "\d".*columns: {"rating":"satisfaction"}.*"implicit"/s);
    const flags = table(({ k }) => ({ clicked: draw(k, 5, 2), purchased: Number(k % 10 === 1) }));
    expect(() => dataset(flags)).toThrow('both "clicked" and "purchased" could be the feedback');
    expect(layoutOf(dataset(flags, { columns: { rating: "4" }, implicit: true })).ignored).toEqual(["clicked"]);
  });

  test("a wide matrix is named as one", () => {
    expect(() => dataset(fromText("user,Up,Heat,Jaws,Big", "a,1,,3,", "b,,2,,5"))).toThrow("a wide matrix");
  });
});

describe("a role follows from the data", () => {
  test.each([
    ["a price that sales move", ({ k, item }) => ({ price: (5 + 9 * item) * (k % 4 ? 1 : 0.8) }), { item: ["price"] }],
    ["a brand with one slip", ({ k, item }) => ({ maker: k === 99 ? "x" : `b${item % 4}` }), { item: ["maker"] }],
    ["a home town", ({ user }) => ({ town: `t${user % 3}` }), { user: ["town"] }],
    [
      "a country that one user left",
      ({ k, user }) => ({ land: `c${(user + (k === 50)) % 3}` }),
      { contexts: ["land"] },
    ],
    ["an address that changed", ({ k }) => ({ contact: `a${k % 24}@example.test` }), { user: ["contact"] }],
    ["one currency", () => ({ currency: "EUR" }), { ignored: ["currency"] }],
    [
      "a second rating",
      ({ k, rating }) => ({ rating, food: Math.min(5, rating + draw(k, 5, 2)) }),
      { ignored: ["food"] },
    ],
    ["the rating in words", ({ rating }) => ({ rating, verdict: "abcde"[rating - 1] }), { ignored: ["verdict"] }],
    ["a mood on the same scale", ({ k, rating }) => ({ rating, mood: 1 + draw(k, 5, 5) }), { contexts: ["mood"] }],
    ["a late delivery", ({ rating }) => ({ rating, delivery: rating < 3 ? "late" : "ok" }), { contexts: ["delivery"] }],
    ["the bill and the votes", ({ k }) => ({ Total: k % 17, helpful: k % 7 }), { ignored: ["Total", "helpful"] }],
    [
      "what a line cost, though not the weather",
      ({ k, item }) => {
        const units = 1 + draw(k, 5, 9);
        return { AMOUNT: units, ASSET: units * (20 + item), SALES_PRICE: units * (25 + item), heat: draw(k, 7, 40) };
      },
      { contexts: ["heat"], ignored: ["AMOUNT", "ASSET", "SALES_PRICE"] },
    ],
    ["how far they got", ({ k }) => ({ progress: k % 17, time_spent: k % 7 }), { ignored: ["progress", "time_spent"] }],
    ["the variant that was bought", ({ k }) => ({ "style.Color:": `c${k % 7}` }), { ignored: ["style.Color:"] }],
    [
      "a review with two dates and a name",
      ({ k, user }) => ({
        reviewTime: `06 ${1 + (k % 7)}, 2024`,
        unixReviewTime: 1717200000 + 86400 * (k % 7),
        reviewerName: `N ${user}`,
      }),
      { user: ["reviewerName"], contexts: ["unixReviewTime"], ignored: ["reviewTime"] },
    ],
    [
      "a stay, after the time of its booking",
      ({ k }) => ({ arrival_date: 1.8e9 + 9e4 * draw(k, 5, 99), timestamp: 1.7e9 + k }),
      { contexts: ["timestamp", "arrival_date"] },
    ],
  ])("%s", (_, more, layout) => expect(layoutOf(dataset(table(more)))).toEqual({ ...NONE, ...layout }));

  test("on three rows nothing is fixed, but an e-mail address is always the user's", () => {
    const rows = fromText("user,item,price,town,email", "a,x,15,Lyon,a@b.c", "a,y,30,Lyon,a@b.c", "b,x,15,Nice,d@b.c");
    expect(layoutOf(dataset(rows))).toEqual({ ...NONE, user: ["email"], contexts: ["price", "town"] });
  });

  test("the device of a user's only visit stays a context", () => {
    const rows = table(({ user }) => ({ session_id: user, device: user % 2 ? "phone" : "desktop" }));
    expect(layoutOf(dataset(rows)).contexts).toEqual(["device"]);
  });

  const rows = table(({ k, user, item, rating }) => ({
    rating,
    price: 20 + item,
    town: `t${user % 3}`,
    helpful: k % 7,
    day: k % 5,
  }));

  test("the option overrules, and the order of the columns changes nothing", () => {
    expect(layoutOf(dataset(rows, { context: ["price"] })).contexts).toEqual(["price"]);
    const keys = Object.keys(rows[0]);
    fc.assert(
      fc.property(fc.shuffledSubarray(keys, { minLength: keys.length }), (order) => {
        const shuffled = rows.map((row) => Object.fromEntries(order.map((key) => [key, row[key]])));
        expect(buildDataset(shuffled).data).toEqual(buildDataset(rows).data);
      }),
      { numRuns: 5 },
    );
  });

  test("a query may carry any column of the ratings, but another attribute of the items points to filters", () => {
    const { space } = dataset(rows, { items: [{ item: "i1", genre: "Horror" }] });
    const encoder = createEncoder(space);
    const { user, item, ...context } = rows[0];
    expect(encoder.one({ user, item, context }).unknown).toEqual([]);
    expect(encoder.table([{ user, price: 3, town: "t1", helpful: 0 }]).cells.size).toBe(1);
    expect(() => encoder.one({ user, context: { genre: "Horror" } })).toThrow('{ where: "genre=Horror" }');
    expect(() => encoder.table([{ user, genre: "Horror" }])).toThrow('{ where: "genre=Horror" }');
  });

  test("new ratings bring the last price, and an empty cell erases none", () => {
    const { space } = dataset(rows);
    const priceAfter = (...prices) => {
      const added = prices.map((price) => ({ user: "u1", item: rows[0].item, rating: 3, price }));
      return extendDataset(space, added).data.space.dimensions[1].attributes[0].numbers[0];
    };
    expect([priceAfter(7, 8, ""), priceAfter("")]).toEqual([8, rows[0].price]);
  });
});

describe("without a header", () => {
  const read = (header, make, options) =>
    buildDataset({ ...tableOf(fromText(header, ...times(30, make))), headerless: true }, options).data;
  const taobao = (k) => `${k},${k % 6},${2520000 + (k % 3)},${k % 5 ? "pv" : "buy"},${1717200624 + k}`;
  const steam = (k) => `${k},Game ${k % 6},${k % 2 ? `play,${k}.5` : "purchase,1.0"}`;

  test("a short scale in the third column is the rating", () => {
    expect(read("user,item,rating", (k) => `${k},1,${k % 10}`).space.implicit).toBe(false);
  });

  test.each([
    ["user,item,rating,column 4,column 5", taobao, '{"rating":"3"}'],
    ["user,item,column 3,column 4", steam, '{"rating":"4"}'],
    ["user,item,rating", (k) => `${k},1,${k % 10 ? 1 : 80}`, "counts or weights"],
    ["user,item,rating", (k) => `${k},2024-06-01T10:00:00Z,${k}`, "column 2 holds times"],
  ])("%s that could be read otherwise is shown, with a question", (header, make, advice) => {
    expect(() => read(header, make)).toThrow(/column 1: "0", "1", "2", …/);
    expect(() => read(header, make)).toThrow(advice);
  });

  test("positions answer it", () => {
    const shop = read("user,item,rating,column 4,column 5", taobao, { columns: { event: "4" } });
    expect([names(shop.space.events), layoutOf(shop).item]).toEqual([["buy", "pv"], ["column 3"]]);
    const games = read("user,item,column 3,column 4", steam, { columns: { rating: "4" }, implicit: true });
    expect([...games.ratings.slice(0, 2)]).toEqual([4, 1.5]);
  });
});
