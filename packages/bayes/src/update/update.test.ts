import { dataset, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { extendDataset, ITEM, selectRows, USER } from "@ctxrec/data";
import { rowsWhere } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import { meanOf } from "@ctxrec/stats/internal";
import { simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bayes } from "../index";

const range = (count) => [...Array(count).keys()];
const where = (data, keep) => selectRows(data, rowsWhere(data.size, keep));
const rowsOf = (text) =>
  text.split(" ").map((row) => {
    const [user, item, rating] = row.split(",");
    return { user, item, rating: Number(rating) };
  });

test("a new rating takes the place of the old, as in a refit", async () => {
  const others = range(8).flatMap((user) =>
    ["up", "heat", "jaws"].map((item, k) => `u${user},${item},${1 + (user % 3) + ((user * k + k) % 3)}`),
  );
  const rest = `ana,heat,4 ${others.join(" ")}`;
  const fitWith = (rating, seed) => train(bayes(), dataset(rowsOf(`ana,up,${rating} ${rest}`)), { seed });
  const estimateOf = (model) => model.predict({ user: "ana", item: "up" }).estimate;
  // The estimate falls from 4.7 to 1.3, and one seed moves it by 0.1 or so.
  const [updated, refitted] = [[], []];
  for (const seed of [1, 2, 3, 4, 5]) {
    updated.push(estimateOf((await fitWith(5, seed)).update({ ratings: rowsOf("ana,up,1") })));
    refitted.push(estimateOf(await fitWith(1, seed)));
  }
  expect(Math.abs(meanOf(updated) - meanOf(refitted))).toBeLessThan(0.4);
});

test("a new attribute moves an item without ratings all the way, and a well-known one hardly", async () => {
  const random = createRandom(1);
  const items = range(21).map((item) => ({ item, kind: item % 2 ? "dull" : "fine" }));
  const own = range(20).map(() => 0.3 * random.normal());
  const rows = range(30).flatMap((user) =>
    range(20).map((item) => ({ user, item, rating: (item % 2 ? 2 : 4) + own[item] + 0.3 * random.normal() })),
  );
  const data = dataset(rows, { items });
  const model = await bayes({ sweeps: 40, factors: 0 }).fit(data, createRun());
  const { data: none, changed } = extendDataset(data.space, [], {
    items: [0, 20].map((item) => ({ item, kind: "dull" })),
  });
  const updated = model.update({ added: none, removed: none, kept: none, forget: [], redescribed: changed });
  const moveOf = (item) => {
    const cell = selectRows(data, [0]);
    cell.codes[ITEM][0] = item;
    return updated.score(cell)[0] - model.score(cell)[0];
  };
  expect(Math.abs(moveOf(20) + 2)).toBeLessThan(0.4);
  expect(Math.abs(moveOf(0))).toBeLessThan(0.15);
});

test("forgetting a user erases the slopes on a value that only they had", async () => {
  const users = range(12).map((user) => ({ user, clubs: [user % 2 ? "chess" : "golf", ...(user ? [] : ["polo"])] }));
  const rows = range(96).map((k) => ({ user: k % 12, item: Math.floor(k / 12), rating: 1 + ((k * k) % 5) }));
  const model = await train(bayes({ terms: ["user.clubs | item"], sweeps: 10 }), dataset(rows, { users }));
  const ofPolo = (each, name) =>
    each
      .describe()
      .find(({ id }) => id === "covariances")
      .rows.filter(({ first }) => first === `user.clubs=${name}`);
  expect(ofPolo(model, "polo").map(({ covariance }) => covariance)).not.toContain(0);
  expect(ofPolo(model.update({ forget: [0] }), "").map(({ covariance }) => covariance)).toEqual([0, 0, 0]);
});

describe("a fitted model", async () => {
  const all = simulate({ rows: 1200, users: 60, items: 50, contexts: [6, 3], timestamps: true });
  const estimator = bayes({ sweeps: 20, factors: 4 });
  const isOf = (user) => (row) => all.codes[USER][row] === user;
  const early = where(all, (row) => all.codes[USER][row] >= 5);
  const model = await estimator.fit(early, createRun());
  const none = selectRows(all, []);
  const change = (parts) => ({ added: none, removed: none, kept: none, forget: [], ...parts });
  const gapBetween = (a, b) => {
    const others = b.score(all);
    return Math.max(...a.score(all).map((score, row) => Math.abs(score - others[row])));
  };

  test("is as it was once a rating is changed and changed back", () => {
    const comesBack = (row, shift) => {
      const old = selectRows(early, [row]);
      const other = { ...old, ratings: old.ratings.map((rating) => rating + shift) };
      const kept = where(early, (own) => own !== row && early.codes[USER][own] === early.codes[USER][row]);
      const there = model.update(change({ removed: old, added: other, kept }));
      const back = there.update(change({ removed: other, added: old, kept }));
      expect(gapBetween(back, model)).toBeLessThan(0.05);
    };
    fc.assert(fc.property(fc.nat(early.size - 1), fc.integer({ min: -2, max: 2 }), comesBack), { numRuns: 10 });
  });

  test("learns a user's ratings one at a time much as it does all at once", () => {
    const added = where(all, isOf(0));
    const together = model.update(change({ added }));
    const singly = range(added.size).reduce(
      (last, row) => last.update(change({ added: selectRows(added, [row]), kept: selectRows(added, range(row)) })),
      model,
    );
    expect(gapBetween(singly, together)).toBeLessThan(0.25 * gapBetween(model, together));
  });

  test("answers alike after any updates and a save", () => {
    const survives = (newcomers, gone) => {
      const updated = newcomers
        .reduce((last, user) => last.update(change({ added: where(all, isOf(user)) })), model)
        .update(change({ forget: [gone], removed: where(all, isOf(gone)) }));
      const restored = estimator.restore(structuredClone(updated.save()), all.space);
      expect(gapBetween(restored, updated)).toBeLessThan(1e-5);
    };
    const newcomers = fc.shuffledSubarray([0, 1, 2, 3, 4]);
    fc.assert(fc.property(newcomers, fc.integer({ min: 5, max: 59 }), survives), { numRuns: 10 });
  });

  test("keeps no group that only a forgotten user had", async () => {
    const forgetful = model.update(change({ forget: [5], removed: where(all, isOf(5)) }));
    const others = await estimator.fit(
      where(all, (row) => all.codes[USER][row] > 5),
      createRun(),
    );
    const [left, wanted] = [forgetful, others].map((each) => each.save().state);
    expect(left.pairings).toEqual(wanted.pairings);
    for (const name in wanted.frequencies)
      expect(left.frequencies[name].counts).toEqual(wanted.frequencies[name].counts);
  });
});
