import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dataset } from "../index";
import { LIMITS } from "../limits";
import { buildDataset } from "./dataset";

/** One row for each value, each by another user. */
const rowsOf = (name, values) => values.map((value, k) => ({ user: `u${k}`, item: "Up", rating: 3, [name]: value }));
const context = (values, options, name = "x") => dataset(rowsOf(name, values), options);
const shown = (data, d = 2) => [...data.codes[d]].map((code) => data.space.dimensions[d].members[code] ?? null);
const namesOf = (data) => data.space.dimensions.slice(2).map(({ name }) => name);
const times = (count, make) => Array.from({ length: count }, (_, k) => make(k));

describe("roles", () => {
  test.each([
    ["userId", "movie_id", "stars"],
    ["User ID", "PRODUCT", "Rating"],
    ["customer", "ISBN", "Book-Rating"],
    ["reviewerID", "asin", "overall"],
  ])("%s, %s and %s are found in any order, and shown", (user, item, rating) => {
    const data = dataset([{ [rating]: 4, [item]: "Up", [user]: "ana" }]);
    expect([shown(data, 0), shown(data, 1), [...data.ratings]]).toEqual([["ana"], ["Up"], [4]]);
    expect(data.notes[0]).toBe(`User from "${user}", item from "${item}", rating from "${rating}".`);
  });

  test("the order of columns changes nothing", () => {
    const row = { user: "ana", item: "Up", rating: 4, mood: "calm", Day: "Sat" };
    const item = { item: "Up", year: 2009, title: "Up!", genres: "Kids|Comedy" };
    const reversed = (fields) => Object.fromEntries(Object.entries(fields).reverse());
    expect(dataset([reversed(row)], { items: [reversed(item)] })).toEqual(dataset([row], { items: [item] }));
  });

  test("two candidates get a message, and columns settles it", () => {
    const rows = [{ user: "ana", item: "Up", rating: 4, score: 80 }];
    expect(() => dataset(rows)).toThrow('both "rating" and "score" could be the rating');
    expect([...dataset(rows, { columns: { rating: "Score" } }).ratings]).toEqual([80]);
  });

  test("no rating column makes a log, but a misspelt one does not", () => {
    expect(dataset([{ user: 1, item: 2, raining: "yes" }]).space.implicit).toBe(true);
    expect(() => dataset([{ user: 1, item: 2, ratng: 4 }])).toThrow('is "ratng" the rating?');
  });

  test("a misspelt option or column gets a suggestion", () => {
    const rows = rowsOf("companion", ["kids"]);
    expect(() => dataset(rows, { contexts: [] })).toThrow('Did you mean "context"?');
    expect(() => dataset(rows, { itmes: [] })).toThrow('Did you mean "items"?');
    for (const options of [{ context: ["compnion"] }, { ignore: ["compnion"] }, { types: { compnion: "category" } }])
      expect(() => dataset(rows, options)).toThrow('Did you mean "companion"?');
  });

  test("other columns are contexts, but for row ids and free text", () => {
    const rows = times(30, (k) => ({
      n: k + 1,
      uuid: `a${k}f`,
      user: k % 7,
      item: k % 5,
      rating: 3,
      day: k % 2 ? "Sat" : "Mon",
      mood: k % 3 ? "calm" : "glad",
      words: `what I thought of it on day ${k}`,
    }));
    const data = dataset(rows);
    expect(data.notes).toContain("Contexts: day, mood.");
    expect(data.notes).toContain('Left out of rows: "n" (row ids), "uuid" (row ids), "words" (free text).');
    expect(namesOf(dataset(rows, { ignore: ["mood"] }))).toEqual(["day"]);
    expect(namesOf(dataset(rows, { context: ["mood", "day"] }))).toEqual(["mood", "day"]);
  });

  test("a title that was joined to the ratings labels the item", () => {
    const data = dataset(times(4, (k) => ({ user: k, movieId: k % 2, rating: 3, title: ["Up", "Heat"][k % 2] })));
    expect(namesOf(data)).toEqual([]);
    expect(data.space.dimensions[1].attributes).toEqual([{ type: "label", name: "title", texts: ["Up", "Heat"] }]);
  });

  test.each([
    [[], "no ratings"],
    ["ratings.csv", "expected an array of objects"],
    [[["ana", "Up", 4]], "row 1: expected an object"],
    [[{ who: 1, item: 2 }], "no user column among: who, item"],
  ])("%j is refused", (rows, message) => expect(() => dataset(rows)).toThrow(message));
});

describe("ids", () => {
  test("7 is '7', 007 is someone else, and no id is a missing mark", () => {
    const ids = [
      7,
      "7",
      "007",
      "7.0",
      9007199254740993n,
      "9007199254740992",
      "__proto__",
      "NA",
      "null",
      "a,b",
      "Ab",
      "ab",
    ];
    const data = dataset(ids.map((user, item) => ({ user, item, rating: 1 })));
    expect(shown(data, 0)).toEqual(ids.map(String));
    expect(data.space.dimensions[0].members).toHaveLength(ids.length - 1);
  });

  test("an empty item, or an id that a spreadsheet rounded, is refused", () => {
    expect(() => dataset(rowsOf("item", ["a", " "]))).toThrow('row 2: item " " is empty');
    expect(() => dataset(rowsOf("item", ["9.78014E+12"]))).toThrow("a spreadsheet has rounded");
  });
});

describe("ratings", () => {
  test.each(["", "four", "0x10", "Infinity", "1e999", "NA", "4:30", "4 5", "true"])("%j is no rating", (rating) => {
    const rows = rowsOf("rating", [4, rating, 2]);
    expect(() => dataset(rows)).toThrow(`rows row 2: rating ${JSON.stringify(rating)} is not a number`);
    const { data, kept, notes } = buildDataset(rows, { skipInvalid: true });
    expect([[...data.ratings], [...kept]]).toEqual([
      [4, 2],
      [0, 2],
    ]);
    expect(notes.at(-1)).toMatch(/^Skipped 1 row/);
    expect(data.space.dimensions[0].members).toEqual(["u0", "u2"]);
  });

  test.each([
    [
      [0, -10, "1e2", " 4.5 ", "−3"],
      [0, -10, 100, 4.5, -3],
    ],
    [
      ["4,5", "1,234", "1.000,5"],
      [4.5, 1.234, 1000.5],
    ],
    [
      ["4.5", "1,234", "$12", "50%"],
      [4.5, 1234, 12, 0.5],
    ],
  ])("%j are ratings", (texts, numbers) => expect([...dataset(rowsOf("rating", texts)).ratings]).toEqual(numbers));

  test("1,234 alone needs the decimal mark named", () => {
    const rows = rowsOf("rating", [2, "1,234"]);
    expect(() => dataset(rows)).toThrow(/row 2: rating "1,234" .*decimal: ","/);
    expect([".", ","].map((decimal) => dataset(rows, { decimal }).ratings[1])).toEqual([1234, 1.234]);
  });
});

describe("repeats", () => {
  const cell = fc.record({ user: fc.nat(2), item: fc.nat(2), day: fc.constantFrom("Sat", "Sun", ""), n: fc.nat(9) });

  test("the latest rating of a cell wins, and a log's rows add up", () => {
    fc.assert(
      fc.property(fc.array(cell, { minLength: 1, size: "medium" }), fc.boolean(), (rows, implicit) => {
        const expected = new Map();
        for (const { user, item, day, n } of rows) {
          const key = [user, item, day].join();
          expected.set(key, n + ((implicit && expected.get(key)) || 0));
        }
        const data = dataset(rows, { columns: { rating: "n" }, context: ["day"], implicit });
        const columns = [0, 1, 2].map((d) => shown(data, d));
        const found = [...data.ratings].map((rating, row) => [columns.map((column) => column[row]).join(), rating]);
        expect(found.sort()).toEqual([...expected].sort());
        if (rows.length > expected.size) expect(data.notes.at(-1)).toMatch(`${rows.length - expected.size} row`);
      }),
    );
  });

  test("a rating that is changed within the day part is settled by its time, not its place", () => {
    const rows = [
      [5, "2024-06-01T20:05"],
      [1, "2024-06-01T20:00"],
      [3, "2024-06-08T20:00"],
    ].map(([rating, at]) => ({ user: 1, item: 1, rating, at }));
    expect([...dataset(rows).ratings]).toEqual([5, 3]);
  });
});

describe("context values", () => {
  test("spellings of one value are shown as the first", () => {
    const data = context(["Weekend", " weekend ", "Café", "cafe\u0301", "New  York", "new\u00a0york"]);
    expect(shown(data)).toEqual(["Weekend", "Weekend", "Café", "Café", "New  York", "New  York"]);
  });

  test("missing marks are unknown, but for NA among codes, and an option overrides", () => {
    const data = context(["home", "", null, "NA", "NULL", "n/a", "none"]);
    expect(shown(data)).toEqual(["home", null, null, null, null, null, "none"]);
    expect(data.notes).toContain('In x, "NA" or "NULL" or "n/a" means unknown.');
    const regions = context(["EU", "NA", "US", "NULL"]);
    expect(shown(regions)).toEqual(["EU", "NA", "US", null]);
    expect(regions.notes).toContain('In x, "NA" is a value, not a missing mark.');
    expect(shown(context(["EU", "NA"], { missing: ["NA"] }))).toEqual(["EU", null]);
    expect(shown(context(["home", "NA", "-1"], { missing: ["-1"] }))).toEqual(["home", "NA", null]);
  });

  test("a numeric context is a number in a few bands, and a stray word in it is named", () => {
    const degrees = times(1000, (k) => k / 40 - 5);
    const data = context([...degrees, "NA"]);
    expect([...data.values[2]]).toEqual([...degrees, Number.NaN]);
    expect(data.space.dimensions[2].members).toHaveLength(8);
    expect(() => context([...degrees, "warm"])).toThrow('row 1001: x "warm" is not a number');
  });

  test.each([
    [
      ["21 °C", "-3 °C"],
      [21, -3],
    ],
    [
      ["18:30", "6:15 am"],
      [18.5, 6.25],
    ],
  ])("%j are numbers", (texts, numbers) => expect([...context(texts).values[2]]).toEqual(numbers));

  test("small codes, postcodes and booleans are categories, unless a type is given", () => {
    for (const values of [
      [1, 2, 3, 2],
      ["02134", "94110"],
      [true, false],
    ])
      expect(context(values).values[2]).toBeNull();
    expect([...context([1, 2, 1], { types: { x: "number" } }).values[2]]).toEqual([1, 2, 1]);
  });
});

describe("times", () => {
  test.each([
    1718483400,
    1718483400000,
    "1718483400000000",
    "1.7184834e9",
    new Date(1718483400000),
    "2024-06-15T20:30:00Z",
    "2024-06-15 20:30:00",
    "2024-06-15T20:30",
    "2024/6/15 20:30 UTC",
    "15/06/2024 20:30",
    "6/15/24 8:30 PM",
    "15.06.2024, 20:30:00",
    "Sat, 15 Jun 2024 20:30:00 GMT",
    "June 15, 2024 8:30 pm",
    "45458.8541666667",
    "20240615203000",
    202406152030,
    "2024-06-15 20:30:00 +0000 UTC",
    "Sat Jun 15 20:30:00 +0000 2024",
  ])("%j is the same Saturday evening", (value) => {
    const data = context([value], {}, "timestamp");
    expect([data.values[2][0], shown(data)[0]]).toEqual([1718483400000, "Saturday evening Jun-Aug"]);
  });

  test("an offset gives the local hour, and the machine's zone plays no part", () => {
    const zone = process.env.TZ;
    for (const TZ of ["Asia/Tokyo", "America/New_York"]) {
      process.env.TZ = TZ;
      const data = context(["2024-06-16T05:30:00+09:00", "2024-06-15 20:30:00"]);
      expect([...data.values[2]]).toEqual([1718483400000, 1718483400000]);
      expect(shown(data)).toEqual(["Sunday night Jun-Aug", "Saturday evening Jun-Aug"]);
    }
    process.env.TZ = zone ?? "UTC";
  });

  test("day and month that could swap get a message, unless another date or an option tells", () => {
    expect(() => context(["03/04/2024"])).toThrow(/row 1: x "03\/04\/2024" .*dateOrder: "mdy"/);
    expect(context(["03/04/2024", "13/04/2024"]).values[2][0]).toBe(Date.UTC(2024, 3, 3));
    expect(context(["03/04/2024"], { dateOrder: "mdy" }).values[2][0]).toBe(Date.UTC(2024, 2, 4));
    expect(() => context(["13/04/2024", "04/14/2024"])).toThrow('"04/14/2024" is not a time');
  });

  test.each(["2023-02-29T10:00:00Z", "2024-13-01", "2024-06-15 25:00"])("%s does not exist", (text) => {
    expect(() => context([text], { types: { x: "time" } })).toThrow("is not a time");
  });
});

describe("attributes", () => {
  const described = (name, values, options) =>
    dataset([{ user: 1, item: 0, rating: 1 }], {
      items: values.map((value, id) => ({ id, [name]: value })),
      ...options,
    }).space.dimensions[1].attributes[0];

  test.each([
    ["year", [1995, 2001, "NA"], "number"],
    ["budget", [1e9, 1.2e9], "number"],
    ["released", ["01-Jan-1995", "2001-03-04"], "date"],
    ["title", ["1984", "Up"], "label"],
    ["blurb", times(30, (k) => `film ${k}`), "label"],
    ["artist", times(30, (k) => `artist ${k % 27}`), "category"],
    ["downloads", ["1,000 - 5,000", "5,000 - 10,000", "1 - 5"], "category"],
    ["place", ["Paris, France", "Lyon, France", "Turin, Italy"], "category"],
    ["zip", [94110, 10001], "category"],
  ])("%s is typed", (name, values, type) => expect(described(name, values).type).toBe(type));

  test.each([
    [["Action|Comedy", "", "comedy|Comedy"]],
    [["Action, Comedy", "NA", "Comedy"]],
    [[["Action", "Comedy"], [], new Set(["Comedy"])]],
    [["['Action', 'Comedy']", "[]", "['Comedy']"]],
  ])("%j are sets", (values) => {
    const { values: names, offsets, codes } = described("genres", values);
    expect([names, [...offsets], [...codes]]).toEqual([
      ["Action", "Comedy"],
      [0, 2, 2, 3],
      [0, 1, 1],
    ]);
  });

  test("options reach an attribute by its full name", () => {
    expect(described("year", [1995], { types: { "item.year": "category" } }).values).toEqual(["1995"]);
    expect(described("year", [1995], { ignore: ["item.year"] })).toBeUndefined();
  });

  test("an item with no ratings is a member, and one with no row is counted", () => {
    const data = dataset(rowsOf("item", ["a", "b"]), {
      items: [
        { year: 2001, item: "c" },
        { year: 1995, item: "a" },
      ],
    });
    expect(data.space.dimensions[1].members).toEqual(["a", "b", "c"]);
    expect([...data.space.dimensions[1].attributes[0].numbers]).toEqual([1995, Number.NaN, 2001]);
    expect(data.notes).toContain('items has no row for 1 item, such as "b".');
  });

  test("a row of totals is no item", () => {
    const items = [
      { item: "Up", budget: 175 },
      { item: "Total", budget: 175 },
    ];
    expect(dataset(rowsOf("item", ["Up"]), { items }).space.dimensions[1].members).toEqual(["Up"]);
  });

  test("a word among numbers is named, but a short list with one is of categories", () => {
    expect(() => described("budget", [1000, 2250, "about 300", 60.5])).toThrow(
      'items row 3: budget "about 300" is not a number',
    );
    expect(described("rooms", [1, 2, 3, 4, "5+"]).type).toBe("category");
  });

  test("a table whose ids match nothing is refused", () => {
    expect(() => dataset(rowsOf("item", ["7"]), { items: [{ item: "7.0" }] })).toThrow(
      'such as "7.0", matches any item',
    );
  });
});

test("too many columns or contexts are refused", () => {
  const wide = (count) => [{ user: 1, item: 1, ...Object.fromEntries(times(count, (k) => [`c${k}`, "a"])) }];
  expect(() => dataset(wide(LIMITS.columns))).toThrow("limit of 2,000 columns");
  expect(() => dataset(wide(LIMITS.contexts + 1))).toThrow("limit of 64 contexts");
});
