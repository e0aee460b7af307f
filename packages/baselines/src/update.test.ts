import { dataset, load, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { selectRows } from "@ctxrec/data";
import { createRandom } from "@ctxrec/stats";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import plugin, { biases, mean, mf, popularity, regression } from "./index";

const range = (count) => [...Array(count).keys()];
const { normal, uniform } = createRandom(1);

test("a context left out is averaged over its values as often as they occur", async () => {
  // Few enough ratings that backfitting alone drifts toward the plain mean of the two values, 3.
  const rows = range(50).map((k) => ({ user: k % 2, item: k, delivery: k < 3 ? "late" : "on time" }));
  const data = dataset(rows.map((row) => ({ ...row, rating: (row.delivery === "late" ? 1.5 : 4.5) + 0.5 * normal() })));
  const model = await train(biases(), data);
  const at = (delivery) => model.predict({ user: 0, item: 9, context: { delivery } }).estimate;
  expect(at(undefined)).toBeCloseTo(0.06 * at("late") + 0.94 * at("on time"), 9);
});

test("the mean and popularity after any updates are those of a refit", async () => {
  const row = fc.record({
    user: fc.nat(3),
    item: fc.nat(3),
    day: fc.constantFrom("Sat", "Mon"),
    rating: fc.integer({ min: 1, max: 5 }),
  });
  const start = range(4).flatMap((item) =>
    [0, 9].map((user) => ({ user, item, day: item ? "Sat" : "Mon", rating: 1 + item })),
  );
  const property = fc.asyncProperty(fc.array(row), fc.constantFrom(mean(), popularity()), async (rows, estimator) => {
    const updated = rows.reduce(
      (model, one) => model.update({ ratings: [one] }),
      await train(estimator, dataset(start)),
    );
    const refitted = await train(estimator, dataset([...start, ...rows].filter(({ user }) => user !== 0)));
    const loaded = await load(await updated.update({ forget: [0] }).save(), [plugin]);
    for (const item of range(4))
      expect(loaded.predict({ item }).estimate).toBeCloseTo(refitted.predict({ item }).estimate, 9);
  });
  await fc.assert(property, { numRuns: 25 });
});

test("in a log, weights of 0 or less are not popularity, nor is a purchase that was returned", async () => {
  const data = dataset(
    ["a x", "b x", "c x", "a y", "b y", "a z", "a z"].map((row, k) => ({
      user: row[0],
      item: row[2],
      day: `day ${k}`,
    })),
    { context: ["day"] },
  );
  const log = { ...data, ratings: Float64Array.of(0, -1, -1, 1, 2, 1, -1) };
  const model = await popularity().fit(log, createRun());
  const items = selectRows(log, [0, 3, 5]);
  expect([...model.score(items)]).toEqual([0, 2, 0]);
  const returned = { ...selectRows(log, [4]), ratings: Float64Array.of(-2) };
  const change = { added: returned, kept: selectRows(log, [1, 4]), removed: selectRows(log, []), forget: [] };
  expect([...model.update(change).score(items)]).toEqual([0, 1, 0]);
});

describe("biases", () => {
  const rows = range(40).flatMap((user) =>
    range(10).map((item) => ({ user, item, rating: (item < 5 ? 4 : 2) + (user % 2) + 0.2 * normal() })),
  );
  const items = range(11).map((item) => ({ item, genre: item < 5 ? "good" : "bad" }));
  const users = range(40).map((user) => ({ user, town: user === 1 ? "Alone" : `town ${user % 2}` }));

  test("an unrated item follows its new attributes", async () => {
    const model = await train(biases(), dataset(rows, { items }));
    const estimates = [model, model.update({ items: [{ item: 10, genre: "good" }] })].map(
      (each) => each.predict({ user: 0, item: 10 }).estimate,
    );
    expect(estimates).toEqual([expect.closeTo(2, 0), expect.closeTo(4, 0)]);
  });

  test("nothing stays of a value that only a forgotten user had", async () => {
    const data = dataset(rows, { users });
    const model = await biases().fit(data, createRun());
    const [people, ...rest] = data.space.dimensions;
    const [town] = people.attributes;
    const erased = {
      ...people,
      attributes: [{ ...town, values: town.values.with(1, ""), codes: town.codes.with(1, -1) }],
    };
    const none = { ...selectRows(data, []), space: { ...data.space, dimensions: [erased, ...rest] } };
    const updated = model.update({
      added: none,
      kept: none,
      removed: selectRows(data, range(20).slice(10)),
      forget: [1],
    });
    const traces = ({ effects, counts, rollUps }) => [effects[1], counts[1], rollUps[0].effects[1]];
    expect(traces(model.save().state.dimensions[0])).not.toContain(0);
    expect(traces(updated.save().state.dimensions[0])).toEqual([0, 0, 0]);
  });
});

describe.each([
  ["mf", mf()],
  ["regression", regression()],
])("%s, among two camps of users,", async (_, estimator) => {
  const truth = (user, item) => (user % 2 === item % 2 ? 4 : 2);
  const rows = range(60).flatMap((user) =>
    range(50).flatMap((item) => (uniform() < 0.4 ? [] : { user, item, rating: truth(user, item) + 0.3 * normal() })),
  );
  const model = await train(estimator, dataset(rows));
  const unseen = range(50).filter((item) => !rows.some((row) => row.user === 0 && row.item === item));
  const errorAs = (camp, recommender, user) =>
    Math.max(...unseen.map((item) => Math.abs(recommender.predict({ user, item }).estimate - truth(camp, item))));
  const asOther = rows.filter(({ user }) => user === 0).map((row) => ({ ...row, rating: truth(1, row.item) }));

  test("moves a user who replaces their ratings to the other camp, in the file too", async () => {
    const updated = await load(await model.update({ ratings: asOther }).save(), [plugin]);
    const refitted = await train(estimator, dataset([...rows, ...asOther]));
    expect(errorAs(1, updated, 0)).toBeLessThan(errorAs(1, refitted, 0) + 0.15);
    expect(errorAs(1, model, 0)).toBeGreaterThan(1.8);
  });

  test("places a new user", () => {
    expect(errorAs(1, model.update({ ratings: asOther.map((row) => ({ ...row, user: "zoe" })) }), "zoe")).toBeLessThan(
      0.6,
    );
  });
});

test("regression keeps no rating of a forgotten user, and no coefficient of theirs or for them", async () => {
  const data = dataset(
    range(8).flatMap((user) => range(8).map((item) => ({ user, item, rating: 1 + ((user + item) % 2) + uniform() }))),
  );
  const [model, none] = [await regression().fit(data, createRun()), selectRows(data, [])];
  const traces = ({ state: { residuals, weights } }) => [
    residuals.offsets[1],
    weights.offsets[1],
    weights.indices.includes(0),
  ];
  expect(traces(model.save())).toEqual([8, 7, true]);
  expect(
    traces(model.update({ added: none, kept: none, removed: selectRows(data, range(8)), forget: [0] }).save()),
  ).toEqual([0, 0, false]);
});
