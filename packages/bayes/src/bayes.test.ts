import { dataset, train } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { ITEM, selectCells, selectRows, USER } from "@ctxrec/data";
import { rowsWhere } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import { cinema, simulate } from "@ctxrec/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Stacking } from "./fit/stacking";
import { bayes } from "./index";
import { convergence } from "./model/convergence";
import { meaningOf } from "./model/meaning";
import { formulaOf, parseTerm } from "./terms/term";

const range = (count) => [...Array(count).keys()];
const rmse = (model, data) =>
  Math.sqrt(model.score(data).reduce((sum, score, row) => sum + (score - data.ratings[row]) ** 2, 0) / data.size);
const where = (data, keep) => selectRows(data, rowsWhere(data.size, keep));
const fit = (options, data, run) => bayes(options).fit(data, createRun(run));

describe("terms", () => {
  test("a formula reads back as it was written", () => {
    const name = fc.constantFrom("user", "item.year", "time of day", "@situation");
    const names = (minLength) => fc.array(name, { minLength, maxLength: 3 });
    const term = fc.record({ by: names(0), features: fc.array(names(0), { minLength: 1, maxLength: 3 }) });
    fc.assert(fc.property(term, (given) => void expect(parseTerm(formulaOf(given))).toEqual(given)));
  });

  test.each([
    ["1 | user | item", /cannot read the term/],
    ["1 | compnion", /Did you mean "companion"/],
    ["item.genrs | user", /Did you mean "item.genres"/],
  ])("%s is refused", (formula, message) =>
    expect(train(bayes({ terms: [formula] }), cinema())).rejects.toThrow(message),
  );

  test.each([
    ["item.genres | companion", "genres, by companion"],
    ["1 | user:@situation", "the user, by the whole situation"],
    ["user.age | @all", "the user's age"],
    ["factors of item | place", "the item's appeal, by place"],
  ])("%s means %s", (formula, meaning) => expect(meaningOf(formula)).toBe(meaning));

  test("random intercepts shrink each group's mean as the closed form says", async () => {
    const random = createRandom(1);
    const rows = range(300).flatMap((user) => {
      const effect = random.normal();
      return range(4).map((item) => ({ user, item, rating: effect + random.normal() }));
    });
    const model = await train(bayes({ terms: ["1 | user"], sweeps: 400 }), dataset(rows));
    const { rows: terms } = model.describe().find(({ id }) => id === "terms");
    const [between, within] = ["1 | user", "noise"].map((name) => terms.find(({ term }) => term === name).sd ** 2);
    const meanOf = (some) => some.reduce((sum, { rating }) => sum + rating, 0) / some.length;
    for (const user of range(10)) {
      const shrunk =
        meanOf(rows) +
        (between / (between + within / 4)) * (meanOf(rows.filter((row) => row.user === user)) - meanOf(rows));
      expect(Math.abs(model.predict({ user, item: 0 }).estimate - shrunk)).toBeLessThan(0.02);
    }
  });

  test("the probit is refused for ratings that are not in steps", () => {
    const rows = range(40).map((k) => ({ user: k % 5, item: k, rating: k / 7 }));
    return expect(train(bayes({ likelihood: "probit" }), dataset(rows))).rejects.toThrow(/2 to 12 distinct values/);
  });
});

describe("a fitted model", async () => {
  const all = simulate({ rows: 24_000, users: 300, items: 200 });
  const isLate = (row) => all.codes[USER][row] % 10 === 5;
  const early = where(all, (row) => !isLate(row));
  const model = await fit({ sweeps: 30 }, early, { threads: 1 });

  test("is the same on two threads, at a size that uses both", async () => {
    const [one, two] = await Promise.all(
      [1, 2].map((threads) => fit({ sweeps: 30, likelihood: "probit" }, early, { threads })),
    );
    expect(two.interval(all, 0.9)).toEqual(one.interval(all, 0.9));
  });

  test("explains an estimate by parts that add up to it", () => {
    const addsUp = (row) => {
      const cell = selectCells(all, [row]);
      expect(model.explain(cell).reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(model.score(cell)[0], 4);
      expect(Math.abs(model.explain(cell).at(-1).effect)).toBeLessThan(0.15);
    };
    fc.assert(fc.property(fc.nat(all.size - 1), addsUp));
  });

  test("gives a number's slope and its bands as one reason", () => {
    const reasons = range(50).flatMap((row) => model.explain(selectCells(all, [row * 400])));
    const ofAge = (part) => reasons.filter((reason) => reason[part]?.some(({ attribute }) => attribute === "age"));
    expect(ofAge("slopes")).toEqual([]);
    expect(ofAge("of")).not.toEqual([]);
  });

  test("is less sure of a new user than of a user that it knows", () => {
    const cells = selectCells(early, range(500));
    const width = ({ low, high }) => high.reduce((sum, end, row) => sum + end - low[row], 0);
    const known = width(model.interval(cells, 0.9));
    cells.codes[USER].fill(-1);
    expect(width(model.interval(cells, 0.9))).toBeGreaterThan(1.1 * known);
  });

  test.each(["normal", "probit"])(
    "folds new users in nearly as well as a refit, under the %s likelihood",
    async (likelihood) => {
      const held = where(all, (row) => isLate(row) && row % 3 === 0);
      const before = await fit({ sweeps: 30, likelihood }, early);
      const [added, none] = [where(all, (row) => isLate(row) && row % 3 > 0), selectRows(all, [])];
      const folded = before.update({ added, removed: none, kept: none, forget: [] });
      const refit = await fit(
        { sweeps: 30, likelihood },
        where(all, (row) => !isLate(row) || row % 3 > 0),
      );
      expect(rmse(folded, held)).toBeLessThan(0.9 * rmse(before, held));
      expect(rmse(folded, held)).toBeLessThan(1.03 * rmse(refit, held));
    },
  );

  test("finds an item most like itself", () => {
    const likeness = model.similar(ITEM, 7);
    expect(likeness[7]).toBeCloseTo(1, 5);
    expect(likeness.indexOf(Math.max(...likeness))).toBe(7);
  });
});

test("a chain stops once its estimates have settled, as good as a longer one", async () => {
  const all = simulate({ rows: 4000, users: 20, items: 400, contexts: [], attributes: false, signal: 0.3 });
  const [training, held] = [(row) => row % 4 > 0, (row) => row % 4 === 0].map((keep) => where(all, keep));
  const [settled, long] = [await fit({ factors: 2 }, training), await fit({ factors: 2, sweeps: 82 }, training)];
  const keptBy = (model) => model.save().state.chains[0][0].variances.length;
  expect(keptBy(settled)).toBeLessThan(0.75 * keptBy(long));
  expect(rmse(settled, held) / rmse(long, held)).toBeLessThan(1.003);
});

test("the blend moves to the better member, apart for new and known pairs", () => {
  const random = createRandom(2);
  const stack = new Stacking([
    [0.5, 0.5],
    [0.5, 0.5],
  ]);
  for (const _ of range(20_000)) {
    stack.add([random.normal(), 2 * random.normal()], false);
    stack.add([3 * random.normal(), random.normal()], true);
  }
  const [[fresh, known]] = stack.weights();
  expect(fresh).toBeCloseTo(4 / 5, 1);
  expect(known).toBeCloseTo(1 / 10, 1);
});

test("R-hat and the effective sample size follow the theory of an autoregression", () => {
  const random = createRandom(3);
  const chain = (offset) => {
    let value = 0;
    return new Float32Array(4000).map(() => {
      value = 0.6 * value + random.normal();
      return value + offset;
    });
  };
  const agreeing = convergence([chain(0), chain(0)]);
  expect(agreeing.rHat).toBeCloseTo(1, 1);
  expect(Math.abs(agreeing.ess / ((8000 * (1 - 0.6)) / (1 + 0.6)) - 1)).toBeLessThan(0.2);
  expect(convergence([chain(0), chain(3)]).rHat).toBeGreaterThan(1.5);
});
