import { dataset, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { ITEM, selectCells, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { countCodes, rowsWhere } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import { meanOf } from "@ctxrec/stats/internal";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bayes } from "../index";

const range = (count) => [...Array(count).keys()];
const grid = (users, items, row) => range(users).flatMap((u) => range(items).flatMap((i) => row(u, i) ?? []));

describe("a context that is left out", async () => {
  const data = simulate({ rows: 1500, contexts: [3, 2] });
  const model = await bayes({ sweeps: 20, factors: 4 }).fit(data, createRun());
  const shares = [2, 3].map((d) => Array.from(countCodes(data.codes[d], 5 - d), (count) => count / data.size));

  test("gives the average of the estimates for its values, as often as they occur", () => {
    const isAverage = (row, leftOut) => {
      const scoreOf = (values) => {
        const cell = selectCells(data, [row]);
        for (const k of [0, 1]) if (leftOut[k]) cell.codes[2 + k][0] = values[k];
        return model.score(cell)[0];
      };
      const terms = grid(3, 2, (a, b) => shares[0][a] * shares[1][b] * scoreOf([a, b]));
      expect(scoreOf([UNKNOWN, UNKNOWN])).toBeCloseTo(6 * meanOf(terms), 4);
    };
    fc.assert(fc.property(fc.nat(data.size - 1), fc.tuple(fc.boolean(), fc.boolean()), isAverage), { numRuns: 30 });
  });

  test.each([
    ["a category", (isLate) => (isLate ? "late" : "on time")],
    ["a number", (isLate, random) => (isLate ? 9 : 1) + random.uniform()],
  ])("widens the interval by what its values do, for %s", async (_, delivery) => {
    const random = createRandom(1);
    const rows = grid(20, 20, (user, item) => {
      const isLate = random.uniform() < 0.4;
      const rating = (isLate ? 2 : 4) + 0.3 * random.normal();
      return { user, item, rating, delivery: delivery(isLate, random), box: `b${random.below(2)}` };
    });
    const { estimate, low, high } = (await train(bayes({ sweeps: 40 }), dataset(rows))).predict({ user: 0, item: 0 });
    const mean = meanOf(rows.map(({ rating }) => rating));
    const sd = Math.sqrt(meanOf(rows.map(({ rating }) => (rating - mean) ** 2)));
    expect(Math.abs(estimate - mean)).toBeLessThan(0.15);
    expect((high - low) / (2 * 1.645 * sd)).toBeCloseTo(1, 0.7);
  });

  test("means what it meant in training, where many rows left it out", async () => {
    const rows = grid(20, 20, (user, item) =>
      (user + item) % 3 === 0 ? { user, item, rating: 2 } : { user, item, rating: 4, mood: `m${item % 2}${user % 2}` },
    );
    const fitted = await train(bayes({ sweeps: 40 }), dataset(rows));
    expect(fitted.predict({ user: 0, item: 1 }).estimate).toBeCloseTo(2, 1);
  });
});

test("an unknown attribute is averaged over its values, as often as they occur", async () => {
  const random = createRandom(2);
  const items = range(40).map((item) => ({ item, kind: item < 4 ? "faulty" : "sound" }));
  const rows = grid(20, 40, (user, item) => ({ user, item, rating: (item < 4 ? 1.5 : 4.5) + 0.3 * random.normal() }));
  const model = await train(bayes({ sweeps: 40 }), dataset(rows, { items }));
  expect(Math.abs(model.predict({ user: 0, item: "new" }).estimate - 4.2)).toBeLessThan(0.1);
});

test("a taste that goes with a user's attribute reaches new items", async () => {
  const random = createRandom(3);
  const kinds = ["tea", "bike", "yarn"];
  const users = range(60).map((user) => ({ user, city: "XYZ"[user % 3] }));
  const items = range(39).map((item) => ({ item, kind: kinds[item % 3] }));
  const rows = grid(60, 36, (user, item) =>
    random.uniform() < 0.35 ? { user, item, rating: (user % 3 === item % 3 ? 4 : 1) + random.below(2) } : undefined,
  );
  const model = await train(bayes({ sweeps: 60 }), dataset(rows, { users, items }));
  [4.5, 1.5, 1.5].forEach((expected, k) => {
    expect(Math.abs(model.predict({ user: 0, item: 36 + k }).estimate - expected)).toBeLessThan(0.3);
  });
});

describe("where the better items get more ratings", async () => {
  const random = createRandom(4);
  const quality = (item) => 1 - item / 50;
  const rows = grid(200, 100, (user, item) =>
    random.uniform() < 0.3 + 0.28 * quality(item)
      ? { user: `u${user}`, item: `i${item}`, rating: 3 + quality(item) + 0.5 * random.normal() }
      : undefined,
  );
  const data = dataset(rows);
  const mean = meanOf(data.ratings);

  test("an explanation gives a much-loved item its own effect", async () => {
    const { reasons } = (await train(bayes({ sweeps: 30 }), data)).explain({ user: "u0", item: "i0" });
    const own = reasons.find(({ of }) => of?.length === 1 && of[0].value === "i0");
    expect(Math.abs(own.effect - (4 - mean))).toBeLessThan(0.15);
  });

  test.each([
    ["users", USER],
    ["items", ITEM],
  ])("%s that are listed but have no ratings get the mean of those that have", async (_, side) => {
    const [held, training] = [true, false].map((wanted) =>
      selectRows(
        data,
        rowsWhere(data.size, (row) => (data.codes[side][row] % 5 === 0) === wanted),
      ),
    );
    const model = await bayes({ sweeps: 30 }).fit(training, createRun());
    expect(Math.abs(meanOf(model.score(held)) - meanOf(training.ratings))).toBeLessThan(0.06);
  });
});
