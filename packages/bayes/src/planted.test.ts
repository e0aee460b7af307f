import { dataset, train } from "@ctxrec/core";
import { createRandom } from "@ctxrec/stats";
import { describe, expect, test } from "vitest";
import { bayes } from "./index";

const range = (count) => [...Array(count).keys()];
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const tableOf = (model, id) => model.describe().find((summary) => summary.id === id).rows;
const rowOf = (model, id, wanted) =>
  tableOf(model, id).find((row) => Object.entries(wanted).every(([key, value]) => row[key] === value));

/** Members with one attribute each, standardised as the model reports its slopes. */
function members(role, attribute, count, random) {
  const draws = range(count).map(() => random.normal());
  const centred = draws.map((draw) => draw - mean(draws));
  const sd = Math.sqrt(mean(centred.map((value) => value ** 2)));
  return centred.map((value, k) => ({ [role]: `${role}${k}`, [attribute]: value / sd }));
}

/** A normal vector with the covariance LL', drawn once for each key. */
function effects(lower, random) {
  const drawn = new Map();
  const draw = (normals) => lower.map((row) => row.reduce((sum, value, k) => sum + value * normals[k], 0));
  const of = (key) => drawn.get(key) ?? drawn.set(key, draw(lower.map(() => random.normal()))).get(key);
  const times = (key, features) => of(key).reduce((sum, value, k) => sum + value * features[k], 0);
  const covariance = (i, j) => mean([...drawn.values()].map((vector) => vector[i] * vector[j]));
  return { times, covariance };
}

function expectCovariance(model, group, names, planted, tolerance) {
  names.forEach((first, i) => {
    for (const [j, second] of names.slice(0, i + 1).entries()) {
      const { covariance } = rowOf(model, "covariances", { group, first, second });
      expect(Math.abs(covariance - planted.covariance(i, j)), `${group}: ${first}, ${second}`).toBeLessThan(tolerance);
    }
  });
}

const coverage = (model, rows, probability) =>
  mean(
    rows.map(({ user, item, rating, ...context }) => {
      const { low, high } = model.predict({ user, item, context }, { probability });
      return Number(low <= rating && rating <= high);
    }),
  );

describe("equation 7", async () => {
  const random = createRandom(7);
  const users = members("user", "z", 200, random);
  const items = members("item", "w", 150, random);
  const lambda = effects([[0.5], [0.24, 0.32]], random);
  const gamma = effects([[0.4], [-0.15, 0.26]], random);
  const rows = users.flatMap(({ user, z }) =>
    items
      .filter(() => random.uniform() < 0.3)
      .map(({ item, w }) => {
        const fixed = 3 + 0.5 * z - 0.4 * w + 0.3 * z * w;
        return {
          user,
          item,
          rating: fixed + lambda.times(user, [1, w]) + gamma.times(item, [1, z]) + 0.5 * random.normal(),
        };
      }),
  );
  const [training, held] = [(k) => k % 4 > 0, (k) => k % 4 === 0].map((keep) => rows.filter((_, k) => keep(k)));
  const model = await train(bayes({ terms: "eq7", sweeps: 400, chains: 2 }), dataset(training, { users, items }));

  test("recovers the fixed effects", () => {
    const planted = { "user.z": 0.5, "item.w": -0.4, "user.z:item.w": 0.3 };
    for (const [feature, effect] of Object.entries(planted))
      expect(Math.abs(rowOf(model, "fixed", { feature }).effect - effect), feature).toBeLessThan(0.12);
  });

  test("recovers both covariances and the noise", () => {
    expectCovariance(model, "user", ["1", "item.w"], lambda, 0.035);
    expectCovariance(model, "item", ["1", "user.z"], gamma, 0.035);
    expect(rowOf(model, "terms", { term: "noise" }).sd).toBeCloseTo(0.5, 1);
  });

  test.each([0.5, 0.9])("has intervals that hold %d of new ratings", (probability) => {
    expect(Math.abs(coverage(model, held, probability) - probability)).toBeLessThan(0.025);
  });

  test("reports that its chains agree", () => {
    const { rHat, ess } = rowOf(model, "convergence", { term: "noise" });
    expect(rHat).toBeLessThan(1.05);
    expect(ess).toBeGreaterThan(100);
  });
});

describe("equation 8", async () => {
  const random = createRandom(8);
  const users = members("user", "z", 50, random);
  const items = members("item", "w", 50, random);
  const times = members("slot", "y", 40, random);
  const diagonal = (...sds) =>
    effects(
      sds.map((sd, k) => [...Array(k).fill(0), sd]),
      random,
    );
  const [lambda, gamma, theta] = range(3).map(() => diagonal(0.3, 0.2, 0.2, 0.25));
  const sigma = effects([[0.4], [0.2, 0.2]], random);
  const pi = effects([[0.3], [-0.2, 0.2]], random);
  const delta = effects([[0.2], [0, 0.35]], random);
  const rows = users.flatMap(({ user, z }) =>
    items.flatMap(({ item, w }) =>
      times
        .filter(() => random.uniform() < 0.2)
        .map(({ slot, y }) => {
          const singles =
            lambda.times(user, [1, w, y, w * y]) +
            gamma.times(item, [1, z, y, z * y]) +
            theta.times(slot, [1, z, w, z * w]);
          const pairs =
            sigma.times(user + item, [1, y]) + pi.times(user + slot, [1, w]) + delta.times(item + slot, [1, z]);
          return { user, item, slot, rating: 0.8 * w * y + singles + pairs + 0.4 * random.normal() };
        }),
    ),
  );
  const [training, held] = [(k) => k % 10 > 0, (k) => k % 10 === 0].map((keep) => rows.filter((_, k) => keep(k)));
  const model = await train(
    bayes({ terms: "eq8", sweeps: 200 }),
    dataset(training, { users, items, attributes: { slot: times } }),
  );

  test("recovers an interaction and the covariances of all six random effects", () => {
    expect(Math.abs(rowOf(model, "fixed", { feature: "item.w:slot.y" }).effect - 0.8)).toBeLessThan(0.15);
    expectCovariance(model, "user:item", ["1", "slot.y"], sigma, 0.03);
    expectCovariance(model, "user:slot", ["1", "item.w"], pi, 0.03);
    expectCovariance(model, "item:slot", ["1", "user.z"], delta, 0.03);
    expectCovariance(model, "user", ["1", "item.w", "slot.y", "item.w:slot.y"], lambda, 0.04);
    expectCovariance(model, "item", ["1", "user.z", "slot.y", "user.z:slot.y"], gamma, 0.04);
    expectCovariance(model, "slot", ["1", "user.z", "item.w", "user.z:item.w"], theta, 0.04);
  });

  test("has intervals that hold 90% of new ratings", () => {
    expect(Math.abs(coverage(model, held, 0.9) - 0.9)).toBeLessThan(0.03);
  });
});

describe("the default terms", async () => {
  const random = createRandom(4);
  const sds = { user: 0.4, item: 0.5, mood: 0.4 };
  const [user, item, mood] = Object.values(sds).map((sd) => effects([[sd]], random));
  const taste = new Map(range(270).map((k) => [k, random.normal()]));
  const rows = range(150).flatMap((u) =>
    range(120)
      .filter(() => random.uniform() < 0.35)
      .map((i) => {
        const row = { user: `u${u}`, item: `i${i}`, mood: `m${random.below(3)}`, coin: `c${random.below(2)}` };
        const signal =
          user.times(u, [1]) +
          item.times(i, [1]) +
          mood.times(row.item + row.mood, [1]) +
          0.5 * taste.get(u) * taste.get(150 + i);
        return { ...row, rating: signal + 0.5 * random.normal() };
      }),
  );
  const [training, held] = [(k) => k % 4 > 0, (k) => k % 4 === 0].map((keep) => rows.filter((_, k) => keep(k)));
  const model = await train(bayes({ sweeps: 100 }), dataset(training));

  test("say which context matters, and how much", () => {
    const planted = 0.4 ** 2 / (0.4 ** 2 + 0.5 ** 2 + 0.4 ** 2 + 0.5 ** 2 + 0.5 ** 2);
    expect(Math.abs(rowOf(model, "contexts", { context: "mood" }).share - planted)).toBeLessThan(0.05);
    expect(rowOf(model, "contexts", { context: "coin" }).share).toBeLessThan(0.02);
  });

  test("come close to the noise, which takes the latent factors", () => {
    const misses = held.map(
      ({ user, item, rating, ...context }) => (rating - model.predict({ user, item, context }).estimate) ** 2,
    );
    expect(Math.sqrt(mean(misses))).toBeLessThan(0.6);
  });

  test.each([0.5, 0.9])("have intervals that hold %d of new ratings", (probability) => {
    expect(Math.abs(coverage(model, held, probability) - probability)).toBeLessThan(0.035);
  });
});
