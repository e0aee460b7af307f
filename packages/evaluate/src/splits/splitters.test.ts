import { dataset } from "@ctxrec/core";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { byItem, byPair, byRow, byTime, byUser, givenFolds, givenTest, leaveLastOut, stratified } from "../index";
import { defaultSplitters, planSplit } from "./plan";

const data = simulate({ rows: 2000, repeats: 0.8, timestamps: true });
const [users, items] = data.codes;
const plan = (splitter, from = data, lists = 50) =>
  planSplit(from, splitter, { seed: 1, n: 10, lists, likedShare: 0.25 });

function grouped(keyOf) {
  const groups = new Map();
  for (let row = 0; row < data.size; row++) groups.set(keyOf(row), [...(groups.get(keyOf(row)) ?? []), row]);
  return [...groups.values()];
}

test.each([
  ["row", byRow, (row) => row, /^A known pair in a new situation/],
  ["pair", byPair, (row) => `${users[row]} ${items[row]}`, /^An item that is new to the user.*100%/],
  ["user", byUser, (row) => users[row], /^A new user.*100%/],
  ["item", byItem, (row) => items[row], /^A new item.*100%/],
])("by %s, groups stay whole, folds are even, and the split says what it asks", (_, splitter, keyOf, question) => {
  const groups = grouped(keyOf);
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 7 }), fc.nat(), (count, seed) => {
      const { folds } = splitter({ folds: count }).split(data, seed);
      expect(groups.every((rows) => rows.every((row) => folds[row] === folds[rows[0]]))).toBe(true);
      const sizes = Array.from({ length: count }, (_, fold) => groups.filter(([row]) => folds[row] === fold).length);
      expect(Math.min(...sizes)).toBe(Math.floor(groups.length / count));
      expect(Math.max(...sizes)).toBe(Math.ceil(groups.length / count));
    }),
    { numRuns: 10 },
  );
  expect(plan(splitter()).question).toMatch(question);
});

test("by time, every test row is later than every training row", () => {
  const { folds } = byTime().split(data, 1);
  const times = data.values.at(-1);
  const tested = times.filter((_, row) => folds[row] === 0);
  expect(tested.length).toBe(400);
  expect(Math.min(...tested)).toBeGreaterThan(Math.max(...times.filter((_, row) => folds[row] !== 0)));
  expect(() => byTime().split(simulate({ rows: 100 }), 1)).toThrow("needs a column of timestamps");
});

test("a split is chronological by its rows, whatever made it", () => {
  const { folds } = byTime().split(data, 1);
  const splitters = [byTime(), givenFolds({ folds: [...folds] }), byRow(), leaveLastOut()];
  expect(splitters.map((splitter) => plan(splitter).chronological)).toEqual([true, true, false, false]);
  expect(plan(byRow()).question).toContain("flatters a method that uses time");
});

test("leave-last-out tests each user's latest rows, in the file's order on a tie, and never their only one", () => {
  const events = fc.array(fc.tuple(fc.constantFrom("a", "b", "c"), fc.nat(3)), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(events, fc.integer({ min: 1, max: 3 }), fc.boolean(), (given, count, timed) => {
      const rows = given.map(([user, day], k) => ({
        user,
        item: `i${k}`,
        ...(timed && { timestamp: `2024-01-0${day + 1}` }),
      }));
      const expected = given.map(([user, day], k) => {
        const later = given.filter(([other, when], j) => other === user && ((timed && when - day) || j - k) > 0).length;
        return later < count && later < given.filter(([other]) => other === user).length - 1 ? 0 : -1;
      });
      expect([...leaveLastOut({ count }).split(dataset(rows), 1).folds]).toEqual(expected);
    }),
    { numRuns: 50 },
  );
});

test("the stratified split holds out a tenth of each user's ratings at each value", () => {
  const { folds } = stratified().split(data, 1);
  for (const rows of grouped((row) => `${users[row]} ${data.ratings[row]}`))
    expect(Math.abs(rows.filter((row) => folds[row] === 0).length - rows.length / 10)).toBeLessThan(1);
});

test("given folds and a given test set are taken as they are, and must fit the data", () => {
  const tiny = simulate({ rows: 4 });
  expect([...plan(givenFolds({ folds: [3, -1, 1, 3] }), tiny).rows]).toEqual([2, 0, 3]);
  expect([...plan(givenTest({ rows: 1 }), tiny).rows]).toEqual([3]);
  expect(() => plan(givenFolds({ folds: [0, 1] }), tiny)).toThrow("for 2 rows, but the data has 4");
  expect(() => plan(givenFolds({ folds: [0, 0, 0, 0] }), tiny)).toThrow("no rows to train on");
});

test("the default adds the pair split where pairs repeat, and the time split where times differ", () => {
  const ids = (from) => defaultSplitters(from).map((splitter) => splitter.toJSON().use);
  expect(ids(data)).toEqual(["row", "pair", "time"]);
  expect(ids({ ...data, values: data.values.map((times) => times?.map(() => 5) ?? null) })).toEqual(["row", "pair"]);
  expect(ids(simulate({ rows: 500, repeats: 0 }))).toEqual(["row"]);
});

test("a large set tests fewer folds and says so, unless the number is given", () => {
  const tested = ({ folds }) => folds.filter((fold) => fold >= 0).length;
  expect(tested(byRow().split({ size: 100_000 }, 1))).toBe(40_000);
  expect(byRow().split({ size: 100_000 }, 1).method).toContain("2 of them tested");
  expect(tested(byRow({ mostTested: 3 }).split({ size: 5000 }, 1))).toBe(3000);
  expect(tested(byRow({ folds: 5 }).split({ size: 100_000 }, 1))).toBe(100_000);
});

test("lists are sampled, and want only liked items that the user has not met", () => {
  const { queries, possibleQueries, rows, liked, test: held } = plan(byPair());
  expect(queries).toHaveLength(50);
  expect(possibleQueries).toBeGreaterThan(50);
  for (const { row, relevant } of queries) {
    expect(liked(0.25)[row]).toBe(1);
    expect(relevant).toContain(items[rows[row]]);
    expect(held.codes[0][row]).toBe(users[rows[row]]);
  }
});
