import { dataset, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { selectCells, selectRows } from "@ctxrec/data";
import { project, rowsWhere } from "@ctxrec/data/internal";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { collaborative, content, cosine, equality, gaussian, gower, inverse, jaccard, knn, linear } from "./index";

/** The paper's own form: raw ratings, every cell, nothing learned. */
const PLAIN = { k: "all", residuals: false, learn: false, shrinkage: 0, taper: false } as const;

const rated = (user, item, rating, day = "Sat") => ({ user, item, rating, day });

describe("by hand", () => {
  // Ages and lengths span 40, so ana is 0.25 from ben and 1 from cy, and x is 0.5 from y and 1 from z.
  const cube = dataset(
    [
      rated("ben", "x", 4, "Sat"),
      rated("ana", "y", 2, "Sat"),
      rated("ben", "y", 5, "Sun"),
      rated("cy", "z", 1, "Sat"),
      rated("ana", "x", 3, "Sun"),
    ],
    {
      users: [
        { user: "ana", age: 20.5 },
        { user: "ben", age: 30.5 },
        { user: "cy", age: 60.5 },
      ],
      items: [
        { item: "x", length: 80.5 },
        { item: "y", length: 100.5 },
        { item: "z", length: 120.5 },
      ],
    },
  );
  const byAttributes = {
    ...PLAIN,
    weighting: inverse(),
    distances: { user: gower(), item: gower() },
    weights: { user: 2, item: 4, day: 1 },
  };
  const estimate = async (options, day = "Sat") =>
    (await train(knn({ ...byAttributes, among: "space", ...options }), cube)).predict({
      user: "ana",
      item: "x",
      context: { day },
    }).estimate;
  const mean = (...pairs) =>
    pairs.reduce((sum, [rating, weight]) => sum + rating * weight, 0) /
    pairs.reduce((sum, [, weight]) => sum + weight, 0);

  test("eq. 4 weighs the item's raters by their similarity", async () => {
    const rows = [rated("ana", "p", 3), rated("ana", "q", 4)];
    rows.push(rated("ben", "p", 4), rated("ben", "q", 3), rated("ben", "x", 5));
    rows.push(rated("cy", "p", 5), rated("cy", "q", 12), rated("cy", "x", 2), rated("di", "x", 1));
    const estimator = collaborative({ ...PLAIN, distance: cosine({ shrinkage: 0 }), weighting: linear() });
    const model = await train(estimator, dataset(rows));
    // The cosines are 24/25 with ben and 63/65 with cy; di shares nothing with ana.
    expect(model.predict({ user: "ana", item: "x" }).estimate).toBeCloseTo(mean([5, 24 / 25], [2, 63 / 65]), 5);
  });

  test("eq. 5 with the weighted Manhattan distance takes in cells off both axes", async () => {
    // In the order of the rows: 2·¼; 4·½; 2·¼ + 4·½ + 1; 2 + 4; 1.
    expect(await estimate({})).toBeCloseTo(mean([4, 1 / 0.5], [2, 1 / 2], [5, 1 / 3.5], [1, 1 / 6], [3, 1]), 6);
  });

  test("eq. 5 with the weighted Euclidean distance", async () => {
    const weights = [2 / 16, 4 / 4, 2 / 16 + 4 / 4 + 1, 2 + 4, 1].map((squares) => 1 / Math.sqrt(squares));
    const expected = mean(...[4, 2, 5, 1, 3].map((rating, k) => [rating, weights[k]]));
    expect(await estimate({ metric: "euclidean" })).toBeCloseTo(expected, 6);
  });

  test("eq. 6 takes only the cells of the same context", async () => {
    expect(await estimate({ metric: "reduction" })).toBeCloseTo(mean([4, 1 / 0.5], [2, 1 / 2], [1, 1 / 6]), 6);
  });

  test("the cell itself is no neighbour", async () => {
    expect(await estimate({}, "Sun")).toBeCloseTo(mean([4, 1 / 1.5], [2, 1 / 3], [5, 1 / 2.5], [1, 1 / 7]), 6);
  });

  test("k keeps the nearest, and the taper takes off the weight of the next", async () => {
    expect(await estimate({ k: 2 })).toBeCloseTo(mean([4, 2], [3, 1]), 6);
    expect(await estimate({ k: 2, taper: true })).toBeCloseTo(mean([4, 2 - 0.5], [3, 1 - 0.5]), 6);
  });

  test("shrinkage is the weight of the baseline", async () => {
    const expected = mean([4, Math.exp(-0.25)], [15 / 5, 2]);
    expect(await estimate({ k: 1, shrinkage: 2, weighting: gaussian() })).toBeCloseTo(expected, 6);
  });

  test("a neighbour at distance zero gives its rating", async () => {
    expect(await estimate({ weights: { user: 2, item: 4, day: 0 } })).toBeCloseTo(3, 4);
  });

  test("a question without the context is near every value of it", async () => {
    expect(await estimate({ weights: { user: 2, item: 4, day: 100 } }, null)).toBeCloseTo(3, 4);
  });
});

describe("special cases equal a direct implementation", () => {
  const cubes = fc
    .record({ seed: fc.nat(), rows: fc.integer({ min: 40, max: 90 }) })
    .map((shape) => simulate({ ...shape, users: 9, items: 12, contexts: [2, 2], repeats: 0.4 }));
  const all = (data) => [...Array(data.size).keys()];
  const scores = async (estimator, data, cells = data) => (await estimator.fit(data, createRun())).score(cells);
  const check = (body) => fc.assert(fc.asyncProperty(cubes, body), { numRuns: 15 });

  /** Σ W r / Σ W over the other rows, or the mean where none has weight. */
  function weightedMean(data, row, weightOf) {
    const others = all(data).filter((other) => other !== row);
    const total = others.reduce((sum, other) => sum + weightOf(other), 0);
    if (total === 0) return data.ratings.reduce((sum, rating) => sum + rating) / data.size;
    return others.reduce((sum, other) => sum + weightOf(other) * data.ratings[other], 0) / total;
  }

  test("collaborative filtering", () =>
    check(async (cube) => {
      const data = project(cube, [0, 1]);
      const [users, items] = data.codes;
      const profile = (user) =>
        new Map(all(data).flatMap((r) => (users[r] === user ? [[items[r], data.ratings[r]]] : [])));
      function similarity(a, b) {
        const [xs, ys] = [profile(a), profile(b)];
        const shared = [...xs.keys()].filter((item) => ys.has(item));
        const dot = (p, q) => shared.reduce((sum, item) => sum + p.get(item) * q.get(item), 0);
        return shared.length > 0 ? dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys)) : 0;
      }
      const found = await scores(
        collaborative({ ...PLAIN, distance: cosine({ shrinkage: 0 }), weighting: linear() }),
        data,
      );
      for (const row of all(data)) {
        const weightOf = (other) => (items[other] === items[row] ? similarity(users[row], users[other]) : 0);
        expect(found[row]).toBeCloseTo(weightedMean(data, row, weightOf), 4);
      }
    }));

  test("content-based filtering", () =>
    check(async (data) => {
      const [users, items] = data.codes;
      const { offsets, codes } = data.space.dimensions[1].attributes.find(({ type }) => type === "set");
      const tags = (item) => [...codes.subarray(offsets[item], offsets[item + 1])];
      const overlap = (a, b) => a.filter((tag) => b.includes(tag)).length / new Set([...a, ...b]).size;
      const found = await scores(content({ ...PLAIN, distance: jaccard(), weighting: linear() }), data);
      for (const row of all(data)) {
        const weightOf = (other) => (users[other] === users[row] ? overlap(tags(items[row]), tags(items[other])) : 0);
        expect(found[row]).toBeCloseTo(weightedMean(data, row, weightOf), 4);
      }
    }));

  test("eq. 6 is reduction (eq. 3) over two-dimensional neighbours", () =>
    check(async (data) => {
      const [users, items, first, second] = data.codes;
      const group = data.space.dimensions[0].attributes.find(({ type }) => type === "category");
      const distances = { user: [equality(), gower({ attributes: [group.name] })], item: equality() };
      const options = { ...PLAIN, distances, weights: { user: 0.5, item: 2 }, weighting: inverse() };
      const found = await scores(knn({ ...options, among: "space", metric: "reduction" }), data);
      for (const row of all(data).slice(0, 10)) {
        const rows = rowsWhere(data.size, (other) => first[other] === first[row] && second[other] === second[row]);
        if (rows.length < 2) continue;
        const segment = selectRows(data, rows);
        const distance = (other) =>
          0.5 * (segment.codes[0][other] !== users[row]) +
          0.5 * (group.codes[segment.codes[0][other]] !== group.codes[users[row]]) +
          2 * (segment.codes[1][other] !== items[row]);
        expect(found[row]).toBeCloseTo(
          weightedMean(segment, rows.indexOf(row), (other) => 1 / distance(other)),
          8,
        );
        const cell = selectCells({ size: data.size, codes: [users, items], values: [null, null] }, [row]);
        expect((await scores(knn({ ...options, among: "space" }), project(segment, [0, 1]), cell))[0]).toBeCloseTo(
          found[row],
          8,
        );
      }
    }));
});
