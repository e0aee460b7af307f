import { mean } from "@ctxrec/baselines";
import { countTo, timesOf } from "@ctxrec/data/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { dataset, defineEstimator, load, perCell, train } from "..";
import { packNumbers, unpackNumbers } from "./packed-numbers";

const HOUR = 3_600_000;
const textsOf = (data) =>
  Array.from(data.ratings, (rating, row) =>
    [
      ...data.codes.map((codes, d) => data.space.dimensions[d].members[codes[row]]),
      timesOf(data)?.[row],
      rating,
    ].join(),
  );

/** A model that holds the rows that the changes say it has, and checks each change against them. */
function ledgerOf(rows) {
  return {
    score: perCell(() => 0),
    describe: () => [{ id: "rows", title: "Rows", rows: rows.toSorted() }],
    update(change) {
      const [added, removed, kept] = [change.added, change.removed, change.kept].map(textsOf);
      const userOf = (text) => text.split(",")[0];
      // A forgotten user's rows come with no id, so they are known by having none left.
      const users = change.added.space.dimensions[0].members;
      const left = rows.filter((row) => !removed.includes(row) && users.includes(userOf(row)));
      expect(rows.length - left.length).toBe(removed.length);
      expect(kept.sort()).toEqual(left.filter((row) => added.map(userOf).includes(userOf(row))).sort());
      return ledgerOf([...left, ...added]);
    },
    save: () => rows,
  };
}

const ledger = defineEstimator({
  id: "ledger",
  description: "Keeps its rows",
  options: z.strictObject({}),
  create: () => ({ learnsFrom: "either", fit: (data) => ledgerOf(textsOf(data)), restore: ledgerOf }),
});
const rowsIn = (recommender) => recommender.describe()[0].rows;

const cell = {
  user: fc.constantFrom("a", "b", "c"),
  item: fc.constantFrom("x", "y"),
  day: fc.constantFrom("Sat", "Sun"),
};
const rating = fc.constantFrom(1, 2.5, 3.3, 5);
const timestamp = fc.constantFrom(0, 1, 30).map((hours) => new Date(1.7e12 + hours * HOUR));
const batchesOf = (fields) =>
  fc.array(fc.array(fc.record(fields), { minLength: 1, maxLength: 8 }), { minLength: 2, maxLength: 4 });
const options = (fields) => ({ context: Object.keys(fields).filter((name) => ["day", "timestamp"].includes(name)) });

test.each([
  ["ratings", { ...cell, rating }],
  ["ratings with times", { ...cell, rating, timestamp }],
  ["a log", cell],
])("updates of %s, saved or not, leave the rows that one file of them all would", async (_, fields) => {
  const property = fc.asyncProperty(batchesOf(fields), fc.boolean(), async ([first, ...rest], saves) => {
    let model = await train(ledger(), dataset(first, options(fields)));
    for (const ratings of rest) model = (saves ? await load(await model.save(), [ledger]) : model).update({ ratings });
    const all = dataset([first, ...rest].flat(), options(fields));
    expect(rowsIn(model)).toEqual(textsOf(all).sort());
    expect(model.ratings.count).toBe(all.size);
    const { user } = first[0];
    expect(rowsIn(model.update({ forget: [user] }))).toEqual(rowsIn(model).filter((row) => !row.startsWith(user)));
  });
  await fc.assert(property, { numRuns: 40 });
});

test("in a log, an event with the exact time of a known one is that event again", async () => {
  const at = (ms) => ({ user: "a", item: "x", timestamp: new Date(1.7e12 + ms) });
  const model = await train(ledger(), dataset([at(0), at(0), at(HOUR)]));
  expect(await model.update({ ratings: [at(0), at(HOUR)] }).save()).toEqual(await model.save());
  expect(model.update({ ratings: [at(1)] }).ratings.count).toBe(3);
});

test("any numbers come back exactly, and stars and seconds take one byte and four", () => {
  const back = (numbers) => {
    const into = new Float64Array(numbers.length);
    unpackNumbers(packNumbers(numbers, countTo(numbers.length)), 0, numbers.length, into, 0);
    return into;
  };
  const number = [fc.double(), fc.integer(), fc.nat(600).map((k) => k / 2), fc.nat().map((k) => k * 1000)];
  const columns = fc.oneof(...number.map((each) => fc.array(fc.oneof(each, each, fc.constant(Number.NaN)))));
  const unsigned = (numbers) => Float64Array.from(numbers, (each) => each + 0);
  fc.assert(fc.property(columns.map(unsigned), (numbers) => void expect(back(numbers)).toEqual(numbers)));
  const bytes = (...numbers) => packNumbers(Float64Array.from(numbers), countTo(3)).steps.BYTES_PER_ELEMENT;
  expect([bytes(0.5, 5, 3), bytes(9e11, 1.7e12, 1.2e12 + 1000)]).toEqual([1, 4]);
});

test("a long chain of updates, past the merging of its overlay, loses nothing", async () => {
  let model = await train(mean(), dataset([{ user: "u0", item: "x", rating: 1 }]));
  for (let k = 1; k <= 10_500; k++)
    model = model.update({ ratings: [{ user: `u${k % 50}`, item: "x", rating: 1 + (k % 3) }] });
  expect(model.ratings.count).toBe(50);
  expect(model.update({ ratings: [{ user: "u0", item: "x", rating: 1 }] }).notes.join()).toContain("Passed over 1 row");
});
