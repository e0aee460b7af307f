import { dataset, ITEM, selectRows, USER } from "@ctxrec/data";
import { blankCells } from "@ctxrec/data/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { invertSymmetric } from "./algebra/cholesky";
import { cosinesTo } from "./algebra/factors";
import { explainBiases } from "./biases/biases";
import {
  correlator,
  createRandom,
  deriveSeed,
  fitBiases,
  LeastSquares,
  likedThresholds,
  popularityOf,
  ratingMatrix,
  scoreBiases,
  updateBiases,
  validationFolds,
  validationSplit,
} from "./index";

const range = (count) => [...Array(count).keys()];
const ratingsOf = (triples) => dataset(triples.map(([user, item, rating]) => ({ user, item, rating })));
const grid = (users, items, row) => range(users).flatMap((user) => range(items).flatMap((item) => row(user, item)));

describe("random", () => {
  test("neighbouring seeds start on unrelated numbers", () => {
    const tenths = range(2000).map((seed) => Math.floor(10 * createRandom(seed).uniform()));
    const repeats = tenths.filter((tenth, k) => tenth === tenths[k - 1]).length;
    expect(repeats / 2000).toBeCloseTo(0.1, 1);
  });

  test("every order of three is as likely", () => {
    const random = createRandom(1);
    const orders = range(6000).map(() => random.shuffle(["a", "b", "c"]).join(""));
    for (const order of ["abc", "acb", "bac", "bca", "cab", "cba"])
      expect(Math.abs(orders.filter((each) => each === order).length - 1000)).toBeLessThan(100);
  });

  test("keys that run together give different seeds", () => {
    expect(new Set([deriveSeed(1, 23), deriveSeed(12, 3), deriveSeed(123), deriveSeed(2 ** 32 + 123)]).size).toBe(4);
  });
});

describe("biases", () => {
  const { normal } = createRandom(2);
  const rows = grid(40, 20, (user, item) => ({
    user,
    item,
    day: (user + item) % 3 === 0 ? "Sat" : "Mon",
    rating: 3 + (user % 2) + (item < 10 ? 0.5 : -0.5) + ((user + item) % 3 === 0 ? 0.4 : 0) + 0.1 * normal(),
  }));
  const items = range(21).map((item) => ({ item, genre: item < 10 || item === 20 ? "good" : "bad" }));
  const data = dataset(rows, { items });
  const biases = fitBiases(data);
  const cell = (...ids) => {
    const cells = blankCells(data.space, 1);
    for (const [d, id] of ids.entries()) cells.codes[d][0] = data.space.dimensions[d].members.indexOf(id);
    return cells;
  };

  test("recover planted effects and the noise", () => {
    expect(scoreBiases(biases, cell("1", "3", "Sat"))[0]).toBeCloseTo(4.9, 1);
    expect(scoreBiases(biases, cell("2", "15", "Mon"))[0]).toBeCloseTo(2.5, 1);
    expect(Math.sqrt(biases.noise)).toBeCloseTo(0.1, 1);
  });

  test("an item without ratings gets its genre's effect", () => {
    expect(scoreBiases(biases, cell("2", "20", "Mon"))[0]).toBeCloseTo(3.5, 1);
  });

  test("the explanation adds up to the score", () => {
    const asked = cell("1", "3", "Sat");
    const total = explainBiases(biases, data.space, asked).reduce((sum, { effect }) => sum + effect, 0);
    expect(total).toBeCloseTo(scoreBiases(biases, asked)[0], 10);
  });

  test("a user who is forgotten and folded in again comes back the same", () => {
    const own = selectRows(data, range(20));
    const [before, after] = [biases, updateBiases(biases, own, [0])].map((each) => scoreBiases(each, own)[0]);
    expect(after).toBeCloseTo(before, 2);
  });
});

test("liked is the rating whose share is closest to a quarter, and the higher on a tie", () => {
  const byUser = {
    even: [1, 2, 3, 4],
    tied: [5, 4, 4, 1, 1, 1, 1, 1],
    lumpy: [5, 4, 4, 3, 3, 3, 3, 2, 2, 1],
    flat: [3, 3],
  };
  const data = ratingsOf(Object.entries(byUser).flatMap(([user, all]) => all.map((rating, k) => [user, k, rating])));
  expect([...likedThresholds(data).byUser]).toEqual([4, 5, 4, 3]);
});

test("popularity counts each user once", () => {
  const rows = ["a x Mon", "a x Tue", "b x Mon", "a y Mon"].map((row) => row.split(" "));
  expect([...popularityOf(dataset(rows.map(([user, item, day]) => ({ user, item, day }))))]).toEqual([2, 1]);
});

test("correlations equal a direct calculation", () => {
  const triple = fc.tuple(fc.nat(5), fc.nat(7), fc.integer({ min: 1, max: 5 }));
  fc.assert(
    fc.property(fc.uniqueArray(triple, { minLength: 1, selector: ([user, item]) => `${user} ${item}` }), (triples) => {
      const data = ratingsOf(triples);
      const [users, items] = data.space.dimensions.map(({ members }) => members);
      const { members, similarities } = correlator(ratingMatrix(data, USER), items.length, {
        formula: "cosine",
        shrinkage: 2,
      })(0);
      const of = (user) => triples.filter(([id]) => String(id) === users[user]);
      for (let other = 1; other < users.length; other++) {
        const both = of(0).flatMap(([, i, x]) => of(other).flatMap(([, j, y]) => (i === j ? [[x, y]] : [])));
        const sum = (a, b) => both.reduce((total, pair) => total + pair[a] * pair[b], 0);
        const expected = ((sum(0, 1) / Math.sqrt(sum(0, 0) * sum(1, 1))) * both.length) / (both.length + 2);
        expect(similarities[members.indexOf(other)] ?? 0).toBeCloseTo(expected || 0, 5);
      }
    }),
  );
});

test("the cap on co-raters keeps an item's most active raters", () => {
  const data = ratingsOf(grid(4, 4, (user, item) => (item <= user ? [[user, item, 3]] : [])));
  const { members } = correlator(ratingMatrix(data, USER), 4, { formula: "cosine" }, 2)(0);
  expect([...members].sort()).toEqual([2, 3]);
});

test("among many users, a co-rater of several items is listed once", () => {
  const others = grid(50, 1, (user) => [[`other ${user}`, "elsewhere", 3]]);
  const data = ratingsOf([...grid(2, 3, (user, item) => [[user, item, 2]]), ...others]);
  const correlate = correlator(ratingMatrix(data, USER), 4, { formula: "cosine" });
  for (const user of [0, 1])
    expect(correlate(user)).toEqual({ members: Int32Array.of(1 - user), similarities: Float64Array.of(1) });
});

describe("the validation split", () => {
  const rows = grid(30, 20, (user, item) => ["Mon", "Sat"].map((day) => ({ user, item, day, rating: 3 })));
  const heldOut = (rows, options) => {
    const data = dataset(rows);
    const idsOf = (row) => data.space.dimensions.map(({ members }, d) => members[data.codes[d][row]]);
    return Array.from(validationSplit(data, { seed: 1, ...options }).validation, idsOf).sort();
  };

  test("holds out the same fifth in any order of rows", () => {
    expect(heldOut(rows).length / rows.length).toBeCloseTo(0.2, 1);
    expect(heldOut(createRandom(1).shuffle([...rows]))).toEqual(heldOut(rows));
  });

  test("keeps pairs together on request", () => {
    const held = heldOut(rows, { keepPairs: true });
    expect(new Set(held.map((ids) => `${ids[USER]} ${ids[ITEM]}`)).size * 2).toBe(held.length);
  });
});

test("least squares finds an exact line, and a ridge shrinks a mean", () => {
  const line = new LeastSquares(2, 0);
  for (const x of [0, 1, 5]) line.add([1, x], 0, 1, 3 - 2 * x);
  expect([...line.solve()]).toEqual([expect.closeTo(3), expect.closeTo(-2)]);
  const mean = new LeastSquares(1, 2);
  for (const y of [4, 8]) mean.add([1], 0, 1, y);
  expect(mean.solve()[0]).toBeCloseTo(12 / 4);
});

test("cosines have no opinion on a row of zeros", () => {
  expect([...cosinesTo(Float32Array.of(3, 4, 0, 2, 0, 0), 2, 0)]).toEqual([1, 0.8, Number.NaN]);
});

test("a symmetric matrix is inverted", () => {
  expect([...invertSymmetric([2, 1, 1, 3], 2)]).toEqual(
    [0.6, -0.2, -0.2, 0.4].map((entry) => expect.closeTo(entry, 12)),
  );
});

test("a fold holds out the rows with any draw in its stretch, and an empty fold is left out", () => {
  const draws = [Float64Array.of(0.1, 0.3, 1, 0.9), Float64Array.of(0.9, 0.1, 1, 0.9)];
  const folds = Array.from(validationFolds(draws, 0.25, 3), (fold) => [[...fold.training], [...fold.validation]]);
  expect(folds.map((sides) => sides.join(" | "))).toEqual(["2,3 | 0,1", "0,2,3 | 1"]);
});
