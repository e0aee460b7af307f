import { dataset, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { selectCells, UNKNOWN } from "@ctxrec/data";
import { createRandom, fitBiases, residualsOf, scoreBiases } from "@ctxrec/stats";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { agreement, content, elapsed, equality, gower, hierarchy, knn, pearson } from "../index";

const DISTANCES = [
  [equality(), agreement(), gower()],
  [pearson({ shrinkage: 1 }), gower()],
  [hierarchy()],
  [equality()],
  [elapsed()],
];

/** Every rating's distance from a cell, straight from the distances. */
function distancesFrom(data, residuals, options, cell) {
  const power = options.metric === "euclidean" ? 2 : 1;
  const costs = new Float64Array(data.size);
  data.space.dimensions.forEach(({ name }, dimension) => {
    const codes = data.codes[dimension];
    const origin = cell.codes[dimension][0];
    if (options.metric === "reduction" && dimension > 1) {
      for (const row of codes.keys()) if (origin !== UNKNOWN && codes[row] !== origin) costs[row] = Infinity;
      return;
    }
    const oftenUnknown = codes.filter((code) => code === UNKNOWN).length >= 0.05 * data.size;
    const fromUnknown = dimension <= 1 ? 1 : oftenUnknown ? 0.5 : 0;
    for (const distance of DISTANCES[dimension]) {
      const pointsOf = (cells) => (distance.reads === "values" ? cells.values : cells.codes)[dimension];
      const prepared = distance.prepare({ data, dimension, residuals, cap: 1000 });
      const to = origin === UNKNOWN ? () => fromUnknown : prepared.from(pointsOf(cell)[0]);
      for (const [row, code] of codes.entries()) {
        const same = code === origin && (distance.reads !== "values" || code === UNKNOWN);
        const gap = same ? 0 : code === UNKNOWN ? fromUnknown : Math.min(1, to(pointsOf(data)[row]));
        costs[row] += options.weights[`${name}:${distance.toJSON().use}`] * gap ** power;
      }
    }
  });
  return costs.map((cost) => cost ** (1 / power));
}

function bruteForce(data, options, cell) {
  const biases = fitBiases(data);
  const residuals = residualsOf(biases, data);
  const distances = distancesFrom(data, residuals, options, cell);
  const shares = (dimension, row) =>
    data.codes[dimension][row] === cell.codes[dimension][0] &&
    Object.is(data.values[dimension]?.[row], cell.values[dimension]?.[0]);
  const allowed = (row) =>
    ({ space: true, axes: shares(0, row) || shares(1, row), user: shares(0, row), item: shares(1, row) })[
      options.among
    ];
  const rows = [...distances.keys()]
    .filter((row) => allowed(row) && !data.codes.every((_, dimension) => shares(dimension, row)))
    .sort((a, b) => distances[a] - distances[b] || 0);
  const floor = Math.exp(-(distances[rows[options.k]] ?? Infinity));
  const weights = rows.slice(0, options.k).map((row) => Math.exp(-distances[row]) - floor);
  const sum = weights.reduce((total, weight, k) => total + weight * residuals[rows[k]], 0);
  return scoreBiases(biases, cell)[0] + sum / weights.reduce((total, weight) => total + weight, options.shrinkage);
}

test("the pruned search equals brute force on random cubes", async () => {
  const cubes = fc.record({
    seed: fc.nat(),
    rows: fc.integer({ min: 20, max: 400 }),
    users: fc.integer({ min: 20, max: 90 }),
    items: fc.integer({ min: 20, max: 90 }),
    unknown: fc.constantFrom(0, 0.3),
  });
  const settings = fc.record({
    k: fc.integer({ min: 1, max: 30 }),
    metric: fc.constantFrom("manhattan", "euclidean", "reduction"),
    among: fc.constantFrom("space", "space", "space", "axes", "user", "item"),
  });
  const property = fc.asyncProperty(cubes, settings, async (shape, chosen) => {
    const data = simulate({ ...shape, contexts: [7, shape.rows % 2 ? 3 : 40], timestamps: true, repeats: 0.3 });
    const random = createRandom(shape.seed);
    const names = data.space.dimensions.map(({ name }) => name).slice(0, chosen.metric === "reduction" ? 2 : undefined);
    const terms = names.flatMap((name, d) => DISTANCES[d].map((distance) => `${name}:${distance.toJSON().use}`));
    const options = {
      ...chosen,
      distances: Object.fromEntries(names.map((name, d) => [name, DISTANCES[d]])),
      weights: Object.fromEntries(terms.map((term) => [term, random.below(5) && 3 * random.uniform() ** 2])),
      shrinkage: 0.01,
    };
    // Four known cells, each followed by others with one dimension changed, as when that dimension is ranked.
    const cells = selectCells(
      data,
      [0, 1, 2, 3].flatMap((row) => Array(8).fill(row)),
    );
    for (let at = 0; at < cells.size; at++) {
      const dimension = [1, 1, 0, 2][at >> 3];
      if (at % 8 > 0)
        cells.codes[dimension][at] = random.below(data.space.dimensions[dimension].members.length + 1) - 1;
    }
    const scores = (await knn(options).fit(data, createRun())).score(cells);
    for (const [at, score] of scores.entries())
      expect(score).toBeCloseTo(bruteForce(data, options, selectCells(cells, [at])), 4);
  });
  await fc.assert(property, { numRuns: 30 });
});

test("the cap bounds the ratings that a question looks at", async () => {
  const data = simulate({ rows: 3000, users: 200, items: 100, attributes: false });
  const model = await knn({ k: "all", among: "space", learn: false, cap: 10 }).fit(data, createRun());
  const evidence = model.explain(selectCells(data, [0])).flatMap((reason) => reason.evidence ?? []);
  const count = (place) => evidence.filter((neighbour) => neighbour.place === place).length;
  expect(count("off axis")).toBeGreaterThan(0);
  expect(count("off axis")).toBeLessThanOrEqual(10);
  expect(count("same item")).toBeLessThanOrEqual(50);
  expect(model.similar(0, 0).filter((similarity) => similarity > 0).length).toBeLessThanOrEqual(10);
});

test("past the cap, a heavy user's ratings of items like the question's are still found", async () => {
  const items = [...Array(200).keys()].map((item) => ({ item, genre: item < 197 ? `common ${item % 2}` : "rare" }));
  const data = dataset(
    items.slice(0, -1).map(({ item }) => ({ user: "ana", item, rating: 1 + (item % 5) })),
    { items },
  );
  const model = await train(content({ cap: 10, k: 2, learn: false }), data);
  const evidence = model.explain({ user: "ana", item: 199 }).reasons.flatMap((reason) => reason.evidence ?? []);
  expect(evidence.map(({ item }) => item)).toEqual(["197", "198"]);
});
