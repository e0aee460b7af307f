import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addProduct,
  createMatrix,
  createNearest,
  crossProduct,
  fillNormal,
  groupChunks,
  rowTableOf,
  withWorkspace,
} from "./index";

const alone = { threads: 1, work: 0 };
const range = (count) => [...Array(count).keys()];
const sum = (count, term) => range(count).reduce((total, k) => total + term(k), 0);

function normalMatrix(workspace, height, width, key) {
  const matrix = createMatrix(workspace, height, width);
  fillNormal(workspace, matrix.data, key);
  return matrix;
}

function regression(workspace, { width, sizes, key }) {
  const offsets = workspace.ints(range(sizes.length + 1).map((group) => sum(group, (k) => sizes[k])));
  const units = offsets[sizes.length];
  const args = {
    width,
    offsets,
    featureRows: workspace.ints(range(units).map((unit) => (unit * 7) % 50)),
    features: normalMatrix(workspace, 50, width, key).data,
    weights: workspace.floats(range(units).map((unit) => 1 + (unit % 3))),
    targets: normalMatrix(workspace, units, 8, key + 1).data,
    precision: workspace.floats(range(width * width).map((k) => (k % (width + 1) === 0 ? 2 : 0.05))),
    priorMeans: normalMatrix(workspace, sizes.length, width, key + 2).data,
    coefficients: workspace.floats(sizes.length * width),
  };
  return { args, bounds: groupChunks(offsets, width ** 2, width ** 3) };
}

test("solveGroups satisfies each group's normal equations", async () => {
  const problems = fc.record({
    width: fc.constantFrom(8, 16, 40),
    sizes: fc.array(fc.oneof(fc.nat(3), fc.nat(220)), { minLength: 1, maxLength: 9 }),
    key: fc.nat(),
  });
  const holds = (problem) =>
    withWorkspace(alone, (workspace) => {
      const { args, bounds } = regression(workspace, problem);
      workspace.run("solveGroups", bounds, args);
      const { width, offsets, featureRows, features, weights, targets, precision, priorMeans, coefficients } = args;
      for (const group of range(problem.sizes.length)) {
        const beta = (k) => coefficients[group * width + k];
        const x = (unit, k) => features[featureRows[unit] * width + k];
        const units = range(problem.sizes[group]).map((k) => offsets[group] + k);
        const misses = units.map((unit) => targets[unit] - weights[unit] * sum(width, (k) => x(unit, k) * beta(k)));
        for (const j of range(width)) {
          const pull = sum(width, (k) => precision[j * width + k] * (beta(k) - priorMeans[group * width + k]));
          expect(sum(units.length, (k) => x(units[k], j) * misses[k])).toBeCloseTo(pull, 2);
        }
      }
    });
  await fc.assert(fc.asyncProperty(problems, holds), { numRuns: 20 });
});

test("draws have the inverse of the precision as their covariance", () =>
  withWorkspace(alone, (workspace) => {
    const { args, bounds } = regression(workspace, { width: 8, sizes: Array(400).fill(0), key: 1 });
    const draws = { height: 400, width: 8, data: args.coefficients };
    const covariance = new Float64Array(64);
    for (const key of range(100)) {
      workspace.run("solveGroups", bounds, { ...args, priorMeans: null, noise: 1, key: key * 0x9e3779b1 });
      for (const [k, value] of crossProduct(workspace, draws, draws).entries()) covariance[k] += value / 40_000;
    }
    for (const cell of range(64)) {
      const product = sum(8, (k) => covariance[(cell & ~7) + k] * args.precision[k * 8 + (cell & 7)]);
      expect(Math.abs(product - Number(cell % 9 === 0))).toBeLessThan(0.025);
    }
  }));

test("conditioning on a few units gives the mean and the spread that factoring gives", () =>
  withWorkspace(alone, (workspace) => {
    const { args } = regression(workspace, { width: 16, sizes: [3], key: 4 });
    const diagonal = (value) => workspace.floats(range(256).map((k) => (k % 17 === 0 ? value(1 + k / 85) : 0)));
    const given = { ...args, precision: diagonal((x) => x), means: workspace.floats(16), noise: 1 };
    const [factored, conditioned] = [{}, { covariance: diagonal((x) => 1 / x), root: diagonal((x) => x ** -0.5) }].map(
      (more) => {
        const spreads = [0, 0];
        for (const key of range(4000)) {
          workspace.run("solveGroups", [0, 1], { ...given, ...more, key: key * 0x9e3779b1 });
          // Along the features of a unit that it has seen, and of one that it has not.
          for (const row of [0, 1])
            spreads[row] += sum(16, (k) => args.features[row * 16 + k] * (args.coefficients[k] - given.means[k])) ** 2;
        }
        return { means: [...given.means], spreads };
      },
    );
    for (const k of range(16)) expect(conditioned.means[k]).toBeCloseTo(factored.means[k], 4);
    for (const row of [0, 1]) expect(Math.abs(conditioned.spreads[row] / factored.spreads[row] - 1)).toBeLessThan(0.1);
  }));

test("a group's solution does not depend on the groups that are solved with it, nor on the size of the fit", async () => {
  const sizes = fc.array(fc.oneof(fc.nat(5), fc.nat(120)), { minLength: 1, maxLength: 11 });
  const holds = (sizes, withPrior) =>
    withWorkspace(alone, (workspace) => {
      const { args } = regression(workspace, { width: 16, sizes, key: 5 });
      const diagonal = (value) => workspace.floats(range(256).map((k) => (k % 17 === 0 ? value : 0)));
      const prior = { precision: diagonal(4), covariance: diagonal(0.25), root: diagonal(0.5), noise: 1, key: 9 };
      const solve = (bounds) => {
        args.coefficients.fill(7);
        workspace.run("solveGroups", bounds, { ...args, ...(withPrior ? prior : { priorMeans: null }) });
        return [...args.coefficients];
      };
      const together = solve([0, sizes.length]);
      workspace.floats(2 ** 26);
      expect(solve(range(sizes.length + 1))).toEqual(together);
      expect(together).not.toContain(7);
    });
  await fc.assert(fc.asyncProperty(sizes, fc.boolean(), holds), { numRuns: 30 });
});

test("two threads give the same bits as one", async () => {
  const fit = (threads) =>
    withWorkspace({ threads, work: Infinity }, (workspace) => {
      const { args, bounds } = regression(workspace, { width: 16, sizes: Array(500).fill(60), key: 3 });
      for (const key of range(150)) workspace.run("solveGroups", bounds, { ...args, residual: 1, noise: 1, key });
      return args.coefficients.slice();
    });
  expect(await fit(2)).toEqual(await fit(1));
});

test("normal draws have the right moments and tails", () =>
  withWorkspace(alone, (workspace) => {
    const { data } = normalMatrix(workspace, 50_000, 8, 7);
    const mean = (of) => data.reduce((total, x, k) => total + of(x, k), 0) / data.length;
    expect(mean((x) => x)).toBeCloseTo(0, 2);
    expect(mean((x) => x * x)).toBeCloseTo(1, 2);
    expect(mean((x, k) => x * data.at(k - 1))).toBeCloseTo(0, 2);
    expect(mean((x) => Number(Math.abs(x) > 3))).toBeCloseTo(0.0027, 3);
  }));

test("products equal the plain sums", async () => {
  const holds = (height, inner, width) =>
    withWorkspace(alone, (workspace) => {
      const a = normalMatrix(workspace, height, inner, 1);
      const b = normalMatrix(workspace, inner, width, 2);
      const c = createMatrix(workspace, height, width);
      addProduct(workspace, c, a, b);
      const cross = crossProduct(workspace, a, c);
      const [row, i, j] = [height - 1, inner - 1, width - 3];
      expect(c.data[row * width + j]).toBeCloseTo(
        sum(inner, (k) => a.data[row * inner + k] * b.data[k * width + j]),
        3,
      );
      expect(cross[i * width + j]).toBeCloseTo(
        sum(height, (k) => a.data[k * inner + i] * c.data[k * width + j]),
        1,
      );
    });
  const widths = fc.constantFrom(8, 24, 64);
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 700 }), widths, widths, holds));
});

test("a row table adds dot products, and nothing for rows that it lacks", () => {
  const table = rowTableOf(Float32Array.from(range(16)), 8);
  table.vector.fill(1);
  const out = new Float64Array(4).fill(100);
  table.addDots(Int32Array.of(1, -1, 0, 2), out, 0, 4);
  expect([...out]).toEqual([192, 100, 128, 100]);
});

test("many small tables keep their own rows, in a few memories", () => {
  const tables = range(500).map((k) => rowTableOf(new Float32Array(8).fill(k), 8));
  for (const table of tables) table.vector.fill(1);
  const dots = new Float64Array(500);
  for (const [k, table] of tables.entries()) table.addDots(new Int32Array(500), dots, k, k + 1);
  expect([...dots]).toEqual(range(500).map((k) => 8 * k));
  expect(new Set(tables.map(({ vector }) => vector.buffer)).size).toBeLessThan(5);
});

test("the search keeps the rows of least cost and, of equal ones, the first", () => {
  const costs = fc.array(fc.oneof(fc.nat(6), fc.double({ min: 0, max: 6, noNaN: true }), fc.constant(Infinity)), {
    minLength: 1,
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(costs, fc.integer({ min: 1, max: 40 }), (given, wanted) => {
      const { length } = given;
      const capacity = Math.min(wanted, length + 1);
      const sizes = { capacity, entries: length, packs: 0, table: 0, list: 0, members: length + 1, near: 0 };
      const { axes, memberCosts, rows, costs: kept, kernels } = createNearest(sizes);
      axes.set(range(length));
      memberCosts.set(given, 1);
      kernels.clear();
      kernels.scanAxis(axes.byteOffset, axes.byteOffset, 0, 0, length, memberCosts.byteOffset, -1);
      const size = kernels.finish();
      const expected = range(length)
        .filter((row) => given[row] < Infinity)
        .sort((a, b) => given[a] - given[b])
        .slice(0, capacity);
      expect(new Set(rows.subarray(0, size))).toEqual(new Set(expected));
      if (size === capacity) expect(kept[0]).toBe(given[expected.at(-1)]);
    }),
  );
});

test("a fit past 4 GB is refused", async () => {
  await expect(withWorkspace(alone, (workspace) => workspace.floats(2 ** 30))).rejects.toThrow(/4 GB/);
});
