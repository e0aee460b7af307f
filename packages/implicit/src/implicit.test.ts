import { createRun, dataset, train } from "@ctxrec/core";
import { blankCells, selectCells, selectRows } from "@ctxrec/data";
import { withWorkspace } from "@ctxrec/kernels";
import { createRandom, LeastSquares, popularityOf } from "@ctxrec/stats";
import { cinemaRows, simulate } from "@ctxrec/testing";
import { describe, expect, test } from "vitest";
import { refitMember } from "./als";
import { fitEase } from "./ease";
import { implicit } from "./index";
import { fitLifts, scoreLift } from "./lifts";
import { countsOf, itemsOf } from "./log";
import { fitMix } from "./mix";

const range = (count) => [...Array(count).keys()];
const log = simulate({ implicit: true, rows: 1500, users: 100, items: 70 });

test("EASE is the ridge regression of each item on the others", async () => {
  const counts = countsOf(log);
  const { size, weights } = await withWorkspace({ threads: 1, work: 0 }, (workspace) =>
    fitEase(workspace, counts, popularityOf(log), { head: 70, ridge: 5 }, createRun()),
  );
  for (const target of [0, 33, 69]) {
    const regression = new LeastSquares(70, 5);
    for (const met of range(100).map((user) => itemsOf(counts, user))) {
      const features = range(70).map((item) => Number(item !== target && met.includes(item)));
      regression.add(features, 0, 1, Number(met.includes(target)));
    }
    for (const [item, weight] of regression.solve().entries())
      expect(weights[item * size + target]).toBeCloseTo(weight, 4);
  }
});

test("folding a user in gives the factors that the kernel found", async () => {
  const { factors, counts } = (await implicit().fit(log, createRun())).save();
  const { tables, width } = factors[0];
  const copy = { ...factors[0], tables: [new Float32Array(tables[0].length), tables[1]] };
  refitMember(copy, 0, 0, counts);
  for (const k of range(width)) expect(copy.tables[0][k]).toBeCloseTo(tables[0][k], 4);
});

test("a lift counts each user once at a value", () => {
  const events = ["a x Sat home", "a x Sat work", "b x Sat home", "a x Mon home", "b y Mon home"];
  const data = dataset(
    events.map((row) => row.split(" ")).map(([user, item, day, place]) => ({ user, item, day, place })),
  );
  const cells = blankCells(data.space, 3);
  cells.codes[1].set([0, 1, 0]);
  cells.codes[2].set([0, 0, -1]);
  // Saturday has two of the four counts, so it expects half of x's three and of y's one.
  const expected = [Math.log(12 / 11.5), Math.log(10 / 10.5), 0];
  expect([...scoreLift(fitLifts(data)[0], cells)]).toEqual(expected.map((lift) => expect.closeTo(lift, 6)));
});

test("the mix recovers the weights behind simulated choices, and stops at zero", () => {
  const { normal, uniform } = createRandom(1);
  const contests = range(2000).map(() => {
    const entrants = range(6).map(() => [normal(), normal(), normal()]);
    const utilities = new Map(
      entrants.map((x) => [x, 1.5 * x[0] + 0.5 * x[1] - 0.3 * x[2] - Math.log(-Math.log(uniform()))]),
    );
    return Float64Array.from(entrants.sort((a, b) => utilities.get(b) - utilities.get(a)).flat());
  });
  const mix = fitMix(contests, [{ prior: 1 }, { prior: 1 }, { prior: 1 }]);
  expect([...mix]).toEqual([expect.closeTo(1.5, 0.7), expect.closeTo(0.5, 0.7), 0]);
});

describe("on the cinema as a log", async () => {
  const { ratings, items } = cinemaRows();
  const events = ratings.flatMap(({ rating, ...event }) => (rating >= 4 ? [event] : []));
  const data = dataset(events, { items });
  const recommender = await train(implicit(), data);
  const inGenre = (genre) => items.filter(({ genres }) => genres.includes(genre)).map(({ item }) => item);
  const count = ({ results }, genre) => results.filter(({ item }) => inGenre(genre).includes(item)).length;

  test("the list follows the companion", () => {
    const [kids, friends] = ["kids", "friends"].map((companion) =>
      recommender.recommend({ user: "ana", context: { companion } }),
    );
    expect(count(kids, "Family")).toBeGreaterThan(count(friends, "Family") + 3);
  });

  test("a stranger gets the most popular item first", () => {
    const popularity = popularityOf(data);
    const [{ item }] = recommender.recommend({}).results;
    expect(popularity[data.space.dimensions[1].members.indexOf(item)]).toBeGreaterThan(0.9 * Math.max(...popularity));
  });

  test("a visitor's events move the list", () => {
    const ratings = inGenre("Horror")
      .slice(0, 8)
      .map((item) => ({ item }));
    expect(count(recommender.recommend({ ratings }), "Horror")).toBeGreaterThan(
      count(recommender.recommend({}), "Horror"),
    );
  });

  test("an update merges counts as a fresh count of all the events does", async () => {
    const [old, added] = [0, 1].map((half) =>
      selectRows(
        data,
        range(data.size).filter((row) => row % 2 === half),
      ),
    );
    const { counts, popularity } = (await implicit().fit(old, createRun())).update({ added, forget: [] }).save();
    expect(counts).toEqual(countsOf(data));
    expect(popularity).toEqual(popularityOf(data));
  });
});

test("the explanation adds up to the score", async () => {
  const model = await implicit().fit(log, createRun());
  const cell = selectCells(log, [3]);
  expect(model.explain(cell).reduce((sum, { effect }) => sum + effect, 0)).toBeCloseTo(model.score(cell)[0], 6);
});

test("the unit of the weights does not matter, and a log of zero weights still answers", async () => {
  const scoresAt = async (unit) =>
    (await implicit().fit({ ...log, ratings: log.ratings.map((count) => count * unit) }, createRun())).score(
      selectCells(log, range(20)),
    );
  expect([...(await scoresAt(1024))]).toEqual([...(await scoresAt(1))].map((score) => expect.closeTo(score, 3)));
  expect((await scoresAt(0)).every(Number.isFinite)).toBe(true);
});
