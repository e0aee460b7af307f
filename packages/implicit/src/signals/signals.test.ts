import { dataset } from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { blankCells, countCodes } from "@ctxrec/data/internal";
import { withWorkspace } from "@ctxrec/kernels";
import { rankerKernels } from "@ctxrec/kernels/internal";
import { LeastSquares } from "@ctxrec/stats";
import { simulate } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { choicesOf } from "../events/choices";
import { eventsOf } from "../events/events";
import { termIndexOf } from "./attributes/tf-idf";
import { fitNeighbours } from "./collaborative/co-occurrence";
import { fitEase, userWeights } from "./collaborative/ease";
import { fitLifts } from "./count-lifts";
import { liftsModel } from "./lifts";

const range = (count) => [...Array(count).keys()];
function choicesFrom(data) {
  const { events } = eventsOf(data, new Float32Array(data.ratings));
  return choicesOf(events, events.offsets);
}
const logOf = (data) => ({ data, ...eventsOf(data, new Float32Array(data.ratings)) });
const inWorkspace = (job) => withWorkspace({ threads: 1, work: 0, kernels: rankerKernels }, job);

const choices = choicesFrom(simulate({ implicit: true, rows: 1500, users: 100, items: 70 }));
const rowOf = (column, user) => column.subarray(choices.offsets[user], choices.offsets[user + 1]);

test("EASE is the ridge regression of each item on the others", async () => {
  const popularity = countCodes(choices.indices, 70);
  const { size, weights, places } = await inWorkspace((workspace) =>
    fitEase(workspace, choices, popularity, { head: 70, ridge: 5 }, createRun()),
  );
  for (const target of [0, 33, 69]) {
    const regression = new LeastSquares(70, 5);
    for (const [user, weight] of userWeights(choices).entries()) {
      const met = rowOf(choices.indices, user);
      const features = range(70).map((item) => Number(item !== target && met.includes(item)));
      regression.add(features, 0, weight, weight * Number(met.includes(target)));
    }
    for (const [item, weight] of regression.solve().entries())
      expect(weights[places[item] * size + places[target]]).toBeCloseTo(weight, 4);
  }
});

test("a lift counts each user once at a value", () => {
  const events = ["a x Sat home", "a x Sat work", "b x Sat home", "a x Mon home", "b y Mon home"];
  const rows = events.map((row) => row.split(" ")).map(([user, item, day, place]) => ({ user, item, day, place }));
  const data = dataset(rows, { context: ["day", "place"] });
  const cell = blankCells(data.space, 1);
  cell.codes[2][0] = 0;
  const columns = [new Float32Array(2), new Float32Array(2)];
  liftsModel(fitLifts(logOf(data)), data.space)
    .ask({ cell })
    .fill(Int32Array.of(0, 1), columns);
  // Saturday has two of the four counts, so it expects half of x's three and of y's one.
  expect([...columns[0]]).toEqual([Math.log(12 / 11.5), Math.log(10 / 10.5)].map((lift) => expect.closeTo(lift, 6)));
  expect([...columns[1]]).toEqual([0, 0]);
});

test("an attribute's value that few users have gets no lift", () => {
  const users = range(6).map((user) => ({ user, town: user < 5 ? "Leeds" : "Ely" }));
  const data = dataset(
    range(6).map((user) => ({ user, item: user < 5 ? "tea" : "secret" })),
    { users, types: { town: "category" } },
  );
  const [{ itemTotals }] = fitLifts(logOf(data));
  expect([...itemTotals]).toEqual([5, 0]);
});

test("neighbours are counted as by hand, each user once", async () => {
  const visits = { ana: "a b b b c", ben: "a c" };
  const rows = Object.entries(visits).flatMap(([user, items]) =>
    items.split(" ").map((item, k) => ({ user, item, timestamp: 1.7e9 + k })),
  );
  const own = choicesFrom(dataset(rows));
  const { offsets, indices, values } = await inWorkspace((workspace) =>
    fitNeighbours(workspace, own, countCodes(own.indices, 3), true, createRun()),
  );
  const at = indices.subarray(0, offsets[1]).indexOf(2);
  // a and c have two users each. Ana has three choices with one between them, and Ben has two.
  const expected = [(4 ** -0.5 + 3 ** -0.5) * 3 ** -0.8, (0.7 + 1) * 3 ** -0.75, 0];
  expect([...values.subarray(3 * at, 3 * at + 3)]).toEqual(expected.map((value) => expect.closeTo(value, 6)));
});

test("words match whatever their case and script, and one that every item has counts for nothing", () => {
  const texts = ["The RED bicycle", "the red, Bicycle!", "the 绿茶", "the 红茶", "the end"];
  const index = termIndexOf({ members: texts, attributes: [{ type: "label", name: "title", texts }] });
  const terms = range(5).map((item) => {
    const { indices, values, from, to } = index.vectorOf(item);
    return [...indices.subarray(from, to)].filter((_, k) => values[from + k] > 0);
  });
  expect(terms.map(({ length }) => length)).toEqual([2, 2, 1, 1, 0]);
  expect([terms[0], terms[2]]).toEqual([terms[1], terms[3]]);
});
