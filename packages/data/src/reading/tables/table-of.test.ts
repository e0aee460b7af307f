import fc from "fast-check";
import { expect, test } from "vitest";
import { dataset } from "../../index";
import { buildDataset } from "../dataset";
import { toText } from "./typed-column";

const rows = [
  { user: 7, item: "Up", rating: 4.5, at: new Date("2024-06-01T20:30Z"), heat: 21.5 },
  { user: 8, item: "Up", rating: 2, at: new Date("2024-11-12T09:00Z"), heat: null },
];
const expected = dataset(rows);

test("numbers and Dates give what their texts give", () => {
  const number = fc.oneof(
    fc.integer({ min: -3, max: 3 }),
    fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((x) => x + 0),
  );
  const date = fc.date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true });
  const row = fc.record({
    user: fc.oneof(fc.nat(3), fc.bigInt(0n, 2n ** 64n)),
    item: fc.oneof(fc.nat(3), fc.constant("a")),
    rating: number,
    x: fc.option(number),
    at: fc.option(fc.oneof(date, fc.integer({ min: 1e8, max: 2e9 }))),
  });
  const options = { context: ["x", "at"], types: { x: "number", at: "time" } };
  fc.assert(
    fc.property(fc.array(row, { minLength: 1 }), (typed) => {
      const texts = typed.map((each) => Object.fromEntries(Object.entries(each).map(([k, v]) => [k, toText(v)])));
      expect(buildDataset(typed, options).data).toEqual(buildDataset(texts, options).data);
    }),
    { numRuns: 50 },
  );
});

test("columns may be typed arrays, of one length", () => {
  const columns = {
    user: BigInt64Array.of(7n, 8n),
    item: ["Up", "Up"],
    rating: Float32Array.of(4.5, 2),
    at: rows.map(({ at }) => at),
    heat: Float64Array.of(21.5, Number.NaN),
  };
  expect(dataset(columns)).toEqual(expected);
  expect(() => dataset({ ...columns, item: ["Up"] })).toThrow('"item" has 1 value, and "user" has 2');
});

test("a cursor may give rows or batches of them", async () => {
  async function* cursor(...parts) {
    yield* parts;
  }
  expect(await dataset(cursor(...rows))).toEqual(expected);
  const { space } = await dataset(cursor(rows, []), { items: cursor({ id: "Up", title: "Up!" }) });
  expect(space.dimensions[1].attributes[0].texts).toEqual(["Up!"]);
});

test("an Arrow table's decimals are scaled, and its zone gives the local hour", () => {
  const columns = [
    ["user", { typeId: 2 }, [7n]],
    ["item", { typeId: 5 }, ["Up"]],
    ["rating", { typeId: 7, scale: 1 }, [{ toString: () => "45" }]],
    ["at", { typeId: 10, timezone: "America/Los_Angeles" }, [Date.parse("2024-06-07T20:30-07:00")]],
  ];
  const schema = { fields: columns.map(([name, type]) => ({ name, type })) };
  const data = dataset({ numRows: 1, schema, getChildAt: (k) => columns[k][2] });
  expect([data.ratings[0], data.space.dimensions[2].members[data.codes[2][0]]]).toEqual([
    4.5,
    "Friday evening Jun-Aug",
  ]);
});

test("ids that differ never merge", () => {
  const usersOf = (...ids) => dataset(ids.map((user) => ({ user, item: 1 }))).space.dimensions[0].members;
  expect(usersOf(Uint8Array.of(0xff, 1), Uint8Array.of(0xfe, 1))).toEqual(["ff01", "fe01"]);
  expect(usersOf(2n ** 53n, 2n ** 53n + 1n, 1n)).toEqual(["9007199254740992", "9007199254740993", "1"]);
  expect(() => usersOf(2 ** 53, 1)).toThrow("too large for a number to keep its digits");
});
