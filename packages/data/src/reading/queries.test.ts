import { describe, expect, test } from "vitest";
import { createEncoder, dataset, extendDataset, levelsOf } from "../index";

const rows = [
  { "User ID": 7, movie: "Up", stars: 4, day: "Weekend", region: "NA", temp: 21.5, at: "13/04/2024 20:00", shop: "a" },
  {
    "User ID": "bo",
    movie: "Heat",
    stars: 1,
    day: "Weekday",
    region: "EU",
    temp: 3,
    at: "14/04/2024 09:00",
    shop: "b",
  },
];
const items = [
  { id: "Up", year: 2009, genres: "Kids|Comedy", studio: "Pixar", title: "Up!" },
  { id: "Heat", year: 1995, genres: "Crime", studio: "Regency", title: "Heat" },
];
const data = dataset(rows, { items, context: ["day", "region", "temp", "at"] });
const encoder = createEncoder(structuredClone(data.space));
const codesOf = ({ codes }, row = 0) => codes.map((column) => column[row]);

describe("one query", () => {
  test("is read as the same row was in training, whatever the spelling", () => {
    const context = { DAY: " weekend", region: "NA", temp: "21.5", at: new Date("2024-04-13T20:00Z") };
    const { cells, unknown } = encoder.one({ user: "7", item: "Up", context });
    expect([codesOf(cells), codesOf({ codes: cells.values.slice(4) })]).toEqual([
      codesOf(data),
      [21.5, data.values[5][0]],
    ]);
    expect(unknown).toEqual([]);
  });

  test("flags what was never seen, suggests context values but never ids, and passes over missing marks", () => {
    const { cells, unknown } = encoder.one({ user: "b0", context: { day: "weeknd", region: "NULL", temp: null } });
    expect(codesOf(cells)).toEqual([-1, -1, -1, -1, -1, -1]);
    expect(unknown).toEqual([
      { dimension: "user", value: "b0" },
      { dimension: "day", value: "weeknd", suggestion: "Weekend" },
    ]);
  });

  test("takes members' names for times and numbers, and the training rows' order of day and month", () => {
    expect(encoder.member(5, "saturday evening mar-may")).toBe(data.codes[5][0]);
    expect(encoder.member(4, "under 21.5")).toBe(0);
    expect(encoder.one({ context: { at: "03/04/2024" } }).cells.values[5][0]).toBe(Date.UTC(2024, 3, 3));
  });

  test.each([
    [{ context: { regoin: "EU" } }, 'Did you mean "region"?'],
    [{ usr: 7 }, 'Did you mean "user"?'],
    [{ day: "Weekend" }, "inside the query's context"],
    [{ context: { temp: "warm" } }, 'temp "warm" is not a number'],
    [{ context: JSON.parse('{"__proto__": 1}') }, 'unknown context "__proto__"'],
  ])("%j is refused", (query, message) => expect(() => encoder.one(query)).toThrow(message));
});

describe("a table of queries", () => {
  test("may be the training rows, rating and ignored columns and all", () => {
    const { cells } = encoder.table(rows);
    expect([cells.codes, cells.values]).toEqual([data.codes, data.values]);
  });

  test("matches columns by role, and tells each row's unknowns", () => {
    const { cells, unknownAt } = encoder.table([
      { Day: "Weekday", product_id: "Heat", customer: 7 },
      { Day: "", product_id: "Jaws", customer: "bo" },
    ]);
    expect([codesOf(cells), unknownAt(0)]).toEqual([[0, 1, 1, -1, -1, -1], []]);
    expect(unknownAt(1)).toEqual([{ dimension: "item", value: "Jaws" }]);
  });

  test("one more column is passed over where no dimension is missing", () => {
    expect(encoder.table(rows.map((row) => ({ ...row, batch: "a" }))).cells.codes).toEqual(data.codes);
  });

  test("a row with no id, such as one of units, is flagged", () => {
    const { unknownAt } = encoder.table([
      { user: "", item: " " },
      { user: "", item: "Up" },
    ]);
    expect(unknownAt(0).map(({ dimension }) => dimension)).toEqual(["user", "item"]);
    expect(unknownAt(1)).toEqual([]);
  });

  test("a misspelt column is refused", () => {
    expect(() => encoder.table([{ user: 7, dya: "Weekend" }])).toThrow('unknown dimension "dya"');
    expect(() => encoder.table([{ user: 7, regoin: "EU" }])).toThrow('Did you mean "region"?');
  });
});

describe("new ratings", () => {
  const added = extendDataset(
    data.space,
    [{ user: 7, item: "Jaws", rating: 2, context: { day: "Holiday", region: "NA" } }],
    {
      items: [
        { id: "Jaws", year: 1975, genres: "Horror|crime", title: "Jaws" },
        { id: "Up", year: 1 },
      ],
    },
  ).data;

  test("append members and attribute values, and replace only the attributes that are given", () => {
    expect(codesOf(added)).toEqual([0, 2, 2, 0, -1, -1]);
    const [title, genres, studio, year] = added.space.dimensions[1].attributes;
    expect([[...year.numbers], [...studio.codes], title.texts[2]]).toEqual([[1, 1995, 1975], [0, 1, -1], "Jaws"]);
    expect([genres.values, [...genres.codes]]).toEqual([
      ["Kids", "Comedy", "Crime", "Horror"],
      [0, 1, 2, 3, 2],
    ]);
    expect(added.space.dimensions[0]).toBe(data.space.dimensions[0]);
    expect(data.space.dimensions[1].members).toEqual(["Up", "Heat"]);
  });

  test("move no band", () => {
    const bands = (space) => levelsOf(space).find(({ name }) => name === "item.year").values;
    expect(bands(added.space)).toEqual(bands(data.space));
  });

  test("may be none, but need their ratings", () => {
    expect(extendDataset(data.space, []).data.size).toBe(0);
    expect(() => extendDataset(data.space, [{ user: 7, item: "Up" }])).toThrow("no rating column");
  });
});
