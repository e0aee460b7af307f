import { describe, expect, test } from "vitest";
import { points, ratings, trained } from "../../test/shop";
import { dataset, perCell, train } from "..";

const shop = await trained();
const ids = ({ results }, key = "item") => results.map((result) => result[key]);

describe("top-N", () => {
  test("leaves out what the user has met, and ranks before clamping", () => {
    expect(shop.recommend({ user: "ana" })).toEqual({
      unknown: [],
      results: [
        { item: "big", label: "Big", score: 5, low: 1, high: 5 },
        { item: "jaws", label: "Jaws", score: 5, low: 5, high: 5 },
        { item: "heat", label: "Heat", score: 2.5, low: 1, high: 5 },
        { item: "new", label: "New", score: 1.5, low: 1.25, high: 1.75 },
      ],
    });
  });

  test.each([0, 1, 4, 1000])("gives min(n, eligible) for n = %i", (n) => {
    expect(shop.recommend({ user: "ana" }, { n }).results).toHaveLength(Math.min(n, 4));
  });

  test("gives a stranger a full list, and says who was unknown", () => {
    const list = shop.recommend({ user: "zed" });
    expect(ids(list)).toEqual(["big", "jaws", "up", "alien", "heat", "new"]);
    expect(list.unknown).toEqual([{ dimension: "user", value: "zed" }]);
  });

  test("breaks ties by first appearance", async () => {
    const tied = await trained({ alien: 2, up: 2, heat: 2, jaws: 2, big: 2, new: 2 });
    expect(ids(tied.recommend({}, { n: 3 }))).toEqual(["alien", "up", "heat"]);
  });

  test("ranks by either end of the interval", () => {
    expect(ids(shop.recommend({}, { rankBy: "low", n: 3 }))).toEqual(["jaws", "up", "alien"]);
    expect(ids(shop.recommend({}, { rankBy: "high", n: 3 }))).toEqual(["big", "heat", "jaws"]);
  });

  test("one question leaves no trace in the next", () => {
    const before = shop.recommend({ user: "ben" });
    shop.recommend({ user: "ana", context: { day: "Sat", companion: "kids" } }, { minEstimate: 4 });
    expect(shop.recommend({ user: "ben" })).toEqual(before);
  });
});

describe("already met", () => {
  const listed = (context, met) => ids(shop.recommend({ user: "ana", context }, { met, allow: ["alien", "up"] }));

  test("can mean in this context only", () => {
    expect(listed({ day: "Sat", companion: "friends" }, "context")).toEqual(["up"]);
    expect(listed({ day: "Sat", companion: "kids" }, "context")).toEqual(["up", "alien"]);
    expect(listed({ day: "Sun" }, "context")).toEqual(["alien"]);
    expect(listed({ day: "Friday" }, "context")).toEqual(["up", "alien"]);
  });

  test("can allow repeats", () => {
    expect(listed({}, "never")).toEqual(["up", "alien"]);
    expect(listed({}, undefined)).toEqual([]);
  });
});

describe("filters", () => {
  test.each([
    [{ genres: "comedy" }, ["big", "up", "new"]],
    [{ "item.genres": ["Crime", "SciFi"] }, ["alien", "heat"]],
    [{ genres: { all: ["Horror", "SciFi"] } }, ["alien"]],
    [{ genres: { in: "Horror", not: "SciFi" } }, ["jaws"]],
    [{ Year: { gte: 1988, lt: "2009" } }, ["big", "heat"]],
    [{ year: 1975 }, ["jaws"]],
    [{ released: { gt: "2009-05-28" }, genres: "Family" }, ["up"]],
    [{ released: { lte: new Date("1975-06-20") } }, ["jaws"]],
    [{ title: "HEAT" }, ["heat"]],
    [{ genres: [] }, []],
  ])("where %j", (where, expected) => {
    expect(ids(shop.recommend({}, { where }))).toEqual(expected);
  });

  test("apply before the cut", () => {
    expect(ids(shop.recommend({}, { n: 2, deny: ["big"], where: { year: { gt: 1975 } } }))).toEqual(["up", "alien"]);
    expect(ids(shop.recommend({}, { allow: ["new", "heat", "up"], deny: ["up"] }))).toEqual(["heat", "new"]);
    expect(ids(shop.recommend({}, { allow: [] }))).toEqual([]);
    expect(ids(shop.recommend({}, { minEstimate: 4, rankBy: "low" }))).toEqual(["jaws", "up", "big"]);
    expect(ids(shop.recommend({}, { minEstimate: 5.5 }))).toEqual([]);
  });

  test("liked gives a classifier's whole set", async () => {
    const data = dataset(Array.from({ length: 40 }, (_, item) => ({ user: item ? "ben" : "ana", item, rating: 1 })));
    const liked = ({ codes }) => Uint8Array.from(codes[1], (item) => item % 2 === 0);
    const evens = await train({ ...points(), fit: () => ({ score: perCell(([, item]) => -item), liked }) }, data);
    const { results } = evens.recommend({ user: "ana" }, { liked: true });
    expect(results).toMatchObject(Array.from({ length: 19 }, (_, k) => ({ item: String(2 * k + 2), liked: true })));
  });

  test("flag a value that matches nothing", () => {
    expect(shop.recommend({}, { where: { genres: "Comdy" }, deny: ["gone"] })).toEqual({
      results: [],
      empty: { cause: "filtered", text: "nothing passes the filters" },
      unknown: [
        { dimension: "item", value: "gone" },
        { dimension: "item.genres", value: "Comdy", suggestion: "Comedy" },
      ],
    });
  });
});

describe("targets", () => {
  test("users for an item, without those who have met it", () => {
    expect(ids(shop.recommend({ item: "heat" }, { target: "user" }), "user")).toEqual(["ana", "cy", "dee"]);
  });

  test("combinations of contexts for a pair, even one that is met", () => {
    const { results } = shop.recommend({ user: "ana", item: "alien" }, { target: ["day", "companion"] });
    expect(results.map(({ day, companion, score }) => [day, companion, score])).toEqual([
      ["Sat", "kids", 3.875],
      ["Sat", "friends", 3.75],
      ["Sun", "kids", 3.625],
      ["Sun", "friends", 3.5],
    ]);
    const untried = shop.recommend({ user: "ana", item: "alien" }, { target: "day", met: "context" });
    expect(ids(untried, "day")).toEqual(["Sun"]);
  });

  test("items with contexts, where met strikes the pair or just the cell", () => {
    const options = { target: ["item", "day"], allow: ["alien", "heat"] };
    const pairs = (met) => shop.recommend({ user: "ana" }, { ...options, met }).results.map((r) => r.item + r.day);
    expect(pairs("anywhere")).toEqual(["heatSat", "heatSun"]);
    expect(pairs("context")).toEqual(["alienSun", "heatSat", "heatSun"]);
  });

  test("a roll-up is the mean over its eligible members", () => {
    expect(shop.recommend({}, { target: "genres" }).results).toEqual([
      { genres: "Horror", score: (3 + 6) / 2 },
      { genres: "Family", score: 4 },
      { genres: "Comedy", score: (4 + 7 + 1) / 3 },
      { genres: "SciFi", score: 3 },
      { genres: "Crime", score: 2 },
    ]);
    const unseen = shop.recommend({ user: "cy" }, { target: ["genres", "day"], allow: ["Comedy"] });
    expect(unseen.results).toEqual([
      { genres: "Comedy", day: "Sat", score: 2.75 },
      { genres: "Comedy", day: "Sun", score: 2.5 },
    ]);
  });

  test("bands of a number, and levels of a time, that had ratings", async () => {
    const rows = ratings.map(({ user, item, rating }, k) => ({
      ...{ user, item, rating },
      heat: k * 1.5,
      at: `2024-06-0${1 + (k % 2)}T20:00`,
    }));
    const model = await train(points(), dataset(rows, { types: { heat: "number" } }));
    const query = { user: "ana", item: "up" };
    expect(ids(model.recommend(query, { target: "weekday" }), "weekday")).toEqual(["Saturday", "Sunday"]);
    expect(model.recommend(query, { target: "heat", where: { heat: { gt: 4 } } }).results).toHaveLength(3);
  });
});

describe("a group", () => {
  // Ana has half a point more than a stranger, and Ben half a point less.
  const group = { users: ["ana", "ben"] };

  test("goes by the mean or the least keen, and leaves out what any of them has met", () => {
    expect(shop.recommend(group, { offset: 2 }).results).toEqual([{ item: "new", label: "New", score: 1 }]);
    const days = (aggregate) => shop.recommend({ ...group, item: "up" }, { target: "day", aggregate }).results;
    expect(days("average").map(({ score }) => score)).toEqual([4.25, 4]);
    expect(days("least-misery").map(({ score }) => score)).toEqual([3.75, 3.5]);
  });

  test("has each member's reasons, and reports each unknown once", () => {
    const query = { users: ["ana", "zed", "ana"], context: { day: "Mon" } };
    const { results, unknown } = shop.recommend(query, { reasons: true, allow: ["heat"] });
    expect(results[0].reasons.map(({ user, text }) => [user, text])).toEqual([
      ["ana", "heat"],
      ["ana", "ana"],
      [undefined, "heat"],
    ]);
    expect(unknown.map(({ value }) => value)).toEqual(["Mon", "zed"]);
  });
});

test.each([
  [{ n: 0 }, "none-asked"],
  [{ offset: 4 }, "past-end"],
  [{ allow: ["new"], minEstimate: 3, offset: 1 }, "min-estimate"],
  [{ allow: ["up"], minEstimate: 3 }, "met"],
  [{ minRatings: 3 }, "filtered"],
  [{ target: "genres", allow: [] }, "filtered"],
])("an empty list says why: %j", (options, cause) => {
  expect(shop.recommend({ user: "ana" }, options)).toMatchObject({ results: [], empty: { cause } });
});

test("an entry's reasons leave out what holds for the whole list", async () => {
  const [user, item] = [{ dimension: "user" }, { dimension: "item", attribute: "genres" }];
  const explain = () => [
    { kind: "segment", of: [] },
    { kind: "effect", of: [user], effect: 3 },
    { kind: "effect", of: [user], slopes: [item], effect: 2 },
    { kind: "effect", of: [item], effect: 1 },
  ];
  const model = await train({ ...points(), fit: () => ({ score: perCell(() => 3), explain }) }, dataset(ratings));
  const effects = (query, target) =>
    model.recommend(query, { target, reasons: true }).results[0].reasons.map(({ effect }) => effect);
  expect(effects({}, "item")).toEqual([2, 1]);
  expect(effects({ item: "heat" }, "user")).toEqual([3, 2]);
});

test("a filter follows an update that withdraws or rates an item", async () => {
  const stubborn = { score: perCell(([, item]) => -item), update: () => stubborn };
  const model = await train({ ...points(), fit: () => stubborn }, dataset(ratings));
  const lists = (each) => [ids(each.recommend({}, { minRatings: 2 })), ids(each.similar({ item: "alien" }))];
  expect(lists(model)).toEqual([["alien"], ["up", "heat"]]);
  const next = model.update({ ratings: [{ user: "ana", item: "big", rating: 3 }], withdraw: ["heat"] });
  expect(lists(next)).toEqual([
    ["alien", "big"],
    ["up", "big"],
  ]);
  expect(ids(next.recommend({}, { allow: ["heat"], pin: ["heat"] }))).toEqual([]);
  expect(lists(model)).toEqual([["alien"], ["up", "heat"]]);
});

test("a user's attribute is never suggested", () => {
  const { unknown } = shop.recommend({ item: "up" }, { target: "user", where: { town: "Bathe" } });
  expect(unknown).toEqual([{ dimension: "user.town", value: "Bathe" }]);
});

describe("similar", () => {
  // Ana met alien and up, Ben alien and heat, and Cy jaws and big.
  test("to several items is the mean of their cosines", () => {
    expect(shop.similar({ items: ["up", "heat", "jaws"] }).results).toMatchObject([
      { item: "alien", score: expect.closeTo((2 * Math.SQRT1_2) / 3) },
      { item: "big", score: expect.closeTo(1 / 3) },
    ]);
  });

  test("for all items gives what each gives", () => {
    const all = [...shop.similarAll({ n: 1, deny: ["big"] })];
    expect(all.map(({ item, results, empty }) => [item, results[0]?.item ?? empty.cause])).toEqual([
      ["alien", "up"],
      ["up", "alien"],
      ["heat", "alien"],
      ["jaws", "none-similar"],
      ["big", "jaws"],
      ["new", "none-similar"],
    ]);
  });
});

describe("many lists", () => {
  test("a table of queries gives what each query gives", () => {
    const queries = [{ user: "ana", context: { day: "Sat" } }, { user: "zed" }, { user: "dee" }, {}];
    expect([...shop.recommendTable(queries, { n: 3 })]).toEqual(
      queries.map((query) => shop.recommend(query, { n: 3 })),
    );
  });

  test("so does every user", () => {
    const context = { companion: "kids" };
    expect([...shop.recommendAll({ context })]).toEqual(
      ["ana", "ben", "cy", "dee"].map((user) => ({ user, ...shop.recommend({ user, context }) })),
    );
  });
});

test.each([
  [{}, { target: "genre" }, 'unknown target "genre". Did you mean "genres"?'],
  [{}, { target: ["day", "Day"] }, "named twice"],
  [{}, { wher: {} }, 'Did you mean "where"?'],
  [{}, { n: -1 }, 'option "n"'],
  [{}, { n: 1.5 }, 'option "n"'],
  [{}, { where: { yeer: 1 } }, 'Did you mean "year"?'],
  [{}, { where: { year: { gt: "old" } } }, '"old" is not a number'],
  [{}, { where: { genres: { gt: 1 } } }, "not numbers or dates"],
  [{}, { target: ["item", "day"], maxCombinations: 11 }, "12 combinations"],
  [{}, { liked: true }, "does not say what is liked"],
  [{ item: "up" }, {}, "gives the item, which is what it asks to rank"],
  [{ context: { compnion: "kids" } }, {}, 'Did you mean "companion"?'],
  [{ day: "Sat" }, {}, "inside the query's context"],
  [{ user: 2 ** 60 }, {}, "give it as a string"],
  [{ user: "ana", users: ["ben"] }, {}, "takes no user"],
  [{ users: [] }, {}, 'option "users"'],
  ["ana", {}, "a query is an object"],
])("refuses %j with %j", (query, options, message) => {
  expect(() => shop.recommend(query, options)).toThrow(message);
});

test("a model that compares no items says so, and its diversity goes by who met them", async () => {
  const blind = { score: perCell(() => 3), similar: () => new Float64Array(5).fill(Number.NaN) };
  const model = await train({ ...points(), fit: () => blind }, dataset(ratings));
  expect(model.similar({ item: "alien" }).empty.cause).toBe("not-compared");
  expect([0, 0.9].map((diversity) => ids(model.recommend({}, { diversity, n: 2 })))).toEqual([
    ["alien", "up"],
    ["alien", "jaws"],
  ]);
});
