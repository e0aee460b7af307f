import { describe, expect, test } from "vitest";
import { dataset, extendDataset } from "../../index";
import { buildDataset } from "../dataset";
import { isEventWord } from "./event-types";

const times = (count, make) => Array.from({ length: count }, (_, k) => make(k));
const rowsOf = (name, values) => values.map((value, k) => ({ user: `u${k}`, item: "Up", [name]: value }));
const weightsOf = ({ space }) => Object.fromEntries(space.events.map(({ name, weight }) => [name, weight]));
const usersOf = ({ space, codes }) => [...codes[0]].map((user) => space.dimensions[0].members[user]);

describe("event types", () => {
  const funnel = rowsOf("event", [...times(16, () => "view"), ...times(4, () => "AddToCart"), "purchase", "Dislike"]);

  test("weigh by their words and their rarity", () => {
    const data = dataset(funnel);
    // 2 × (2 − √(4/16)), and 4 × (2 − √(1/16)).
    expect(weightsOf(data)).toEqual({ view: 1, AddToCart: 3, purchase: 7, Dislike: -1 });
    expect([[...data.ratings.slice(-3)], [...data.events.slice(-3)]]).toEqual([
      [3, 7, -1],
      [1, 2, 3],
    ]);
  });

  test("or as they are told, in any spelling but a slip", () => {
    expect(weightsOf(dataset(funnel, { events: { VIEW: 0.5, refund: -3 } }))).toMatchObject({ view: 0.5, purchase: 7 });
    expect(() => dataset(funnel, { events: { purchse: 5 } })).toThrow('Did you mean "purchase"?');
  });

  test.each(["remove_from_cart", "returned", "thumbs down", "not_interested", "impression"])(
    "%s is against",
    (type) => {
      expect(dataset(rowsOf("action", [type])).ratings[0]).toBeLessThanOrEqual(0);
    },
  );

  test("one whose meaning cannot be told gets a question", () => {
    const rows = rowsOf("event_type", ["view", "type_7"]);
    expect(isEventWord("type_7")).toBe(false);
    expect(() => dataset(rows)).toThrow(/"type_7" cannot be told.*events: {"type_7":"N"}/s);
    expect([...dataset(rows, { events: { type_7: 2 } }).ratings]).toEqual([1, 2]);
    expect(dataset(rows, { context: ["event_type"] }).events).toBeUndefined();
  });

  test.each([
    ["page", ["search", "cart", "detail"]],
    ["Description", ["STAR LAMP", "BOOK SHELF", "WATCH STRAP"]],
  ])("a %s that holds such words is none", (name, values) =>
    expect(dataset(rowsOf(name, values)).events).toBeUndefined(),
  );

  test("a quantity multiplies the weight, and a return stays against however it is signed", () => {
    const rows = [
      ["view", 0],
      ["view", ""],
      ["buy", 3],
      ["return", 2],
      ["return", -2],
      ["buy", -1],
    ].map(([event, quantity], user) => ({ user, item: 1, event, quantity }));
    expect([...dataset(rows.slice(1), { events: { buy: 5 } }).ratings]).toEqual([1, 15, -2, -2, -5]);
    expect(dataset(rows.toSpliced(1, 1)).ratings[0]).toBe(1);
  });

  test("new rows keep the known weights, and append a type with the weight that was given for it", () => {
    const { space } = dataset(funnel, { events: { refund: -3 } });
    const { data } = extendDataset(space, rowsOf("event", ["Purchase", "refund", ""]));
    expect([[...data.ratings], [...data.events]]).toEqual([
      [7, -3, 1],
      [2, 4, -1],
    ]);
    expect(() => extendDataset(space, rowsOf("event", ["view"]), { events: { view: 2 } })).toThrow("fit again");
  });

  test("an event that concerns no item is skipped", () => {
    const { data, kept } = buildDataset([
      { user: 1, item: "", event: "scroll" },
      { user: 1, item: 2, event: "view" },
    ]);
    expect([weightsOf(data), [...kept]]).toEqual([{ view: 1 }, [1]]);
  });
});

describe("feedback", () => {
  test.each([
    ["label", [1, 0], [1, 0]],
    ["clicked", [false, true], [0, 1]],
    ["weight", [2, -1], [2, -1]],
    ["rating", times(20, () => 1), times(20, () => 1)],
  ])("%s is a log's weight", (name, values, weights) => {
    const { space, ratings } = dataset(rowsOf(name, values));
    expect([space.implicit, space.dimensions.length, [...ratings]]).toEqual([true, 2, weights]);
  });

  test("a yes in a column such as returned turns the row against the item, in new rows too", () => {
    const rows = [
      ["no", 0],
      ["Yes", 0],
      ["", 1],
      ["", 0],
    ].map(([Returned, is_cancelled], user) => ({ user, item: 1, quantity: 2, Returned, is_cancelled }));
    const { space, ratings } = dataset(rows);
    expect([space.dimensions.length, [...ratings]]).toEqual([2, [2, -2, -2, 2]]);
    expect([...dataset(rows, { ignore: ["Returned"] }).ratings]).toEqual([2, 2, -2, 2]);
    const { data, notes } = extendDataset(space, [{ user: 7, item: 1, returned: true }]);
    expect([[...data.ratings], notes.join()]).toEqual([[-1], expect.not.stringContaining("Left out")]);
    expect(() => extendDataset(space, [{ user: 7, item: 1, returned: "soon" }])).toThrow("neither yes nor no");
    expect([...dataset(rows.map((row) => ({ ...row, rating: 4 }))).ratings]).toEqual([4, 4, 4, 4]);
  });

  test.each([-1, 0])("a rating of %d apart from the scale gets a note, and then means not rated", (mark) => {
    const rows = rowsOf("rating", [8, mark, 6, 10]);
    expect(dataset(rows).notes.at(-1)).toContain(`{ missing: "${mark}" }`);
    const { data, kept } = buildDataset(rows, { missing: [String(mark)] });
    expect([[...data.ratings], [...kept], [...data.unrated.codes[0]]]).toEqual([[8, 6, 10], [0, 2, 3], [1]]);
    expect(extendDataset(data.space, [rows[1]]).data).toMatchObject({ size: 0, unrated: { size: 1 } });
  });

  test("a 0 that belongs to the scale gets none", () => {
    expect(dataset(rowsOf("rating", [0, 1, 2, 5])).notes.join()).not.toContain("missing");
  });
});

describe("sessions", () => {
  const visits = (...pairs) => pairs.map(([user_id, session_id], item_id) => ({ user_id, session_id, item_id }));

  test("stand in for anonymous users, apart from the users with the same ids", () => {
    const data = dataset(visits(["NA", 3], ["NA", 3], [3, 4], ["", 5]));
    expect(usersOf(data)).toEqual(["session:3", "session:3", "3", "session:5"]);
    const { data: added } = extendDataset(data.space, visits(["NA", 3], [3, 4]));
    expect([[...added.codes[0]], [...added.sessions]]).toEqual([
      [0, 1],
      [data.sessions[0], data.sessions[2]],
    ]);
    expect(usersOf(extendDataset(data.space, [{ session: 5, item: 1 }]).data)).toEqual(["session:5"]);
  });

  test("are the users of a table that has no others", () => {
    const { space } = dataset([{ SessionId: 7, item: 1 }]);
    for (const name of ["SessionId", "session", "user"])
      expect([...extendDataset(space, [{ [name]: 7, item: 2 }]).data.codes[0]]).toEqual([0]);
  });

  test("a row with neither is skipped and counted", () => {
    const data = dataset(rowsOf("user", ["a", "", "b"]));
    expect(usersOf(data)).toEqual(["a", "b"]);
    expect(data.notes).toContain("Skipped 1 row with no user and no session, such as rows row 2.");
  });

  test("NA is an id among names, and user 0 is one however busy", () => {
    expect(usersOf(dataset(visits(["NA", 1], ["Bo", 2])))).toEqual(["NA", "Bo"]);
    expect(usersOf(dataset(times(40, (item) => ({ user: item ? 0 : 1, item })))).at(-1)).toBe("0");
  });

  test("invoices are read with no options", () => {
    const rows = times(60, (k) => ({
      InvoiceNo: 700100 + (k >> 2),
      StockCode: `4${k % 7}A`,
      Description: `PAPER LANTERN WITH STAR NO ${k % 7}`,
      Quantity: k === 9 ? -2 : 3,
      InvoiceDate: `2021-03-${10 + (k >> 2)} 09:30:00`,
      CustomerID: k >> 2 === 5 ? "" : 500 + ((k >> 2) % 4),
    }));
    const data = dataset(rows);
    expect(data.space.dimensions.map(({ name }) => name)).toEqual(["user", "item", "InvoiceDate"]);
    expect(data.space.dimensions[1].attributes[0].texts[1]).toBe("PAPER LANTERN WITH STAR NO 1");
    expect([new Set(data.sessions).size, data.ratings[9], usersOf(data)[20]]).toEqual([15, -2, "session:700105"]);
    expect(data.notes.join()).toMatch(/4 rows with no CustomerID.*a return.*1 row/);
  });
});
