import { mf } from "@ctxrec/baselines";
import { dataset, train } from "@ctxrec/core";
import { rowsWhere } from "@ctxrec/data/internal";
import { cinemaRows } from "@ctxrec/testing";
import { expect, test } from "vitest";
import { evaluate, givenFolds } from "../index";
import { foldData } from "./fold-data";

const { ratings: plain, items } = cinemaRows({ users: 30 });
const ratings = plain.map((row, k) => ({ ...row, temperature: ((k * 37) % 300) / 10 }));
const isTest = (row, k) => k % 3 === 0 || row.user === "ben";
const [known, hidden] = [false, true].map((side) => ratings.filter((row, k) => isTest(row, k) === side));
const data = dataset(ratings, { items });

test("a fold trains on what reading its rows alone gives", () => {
  const rows = rowsWhere(data.size, (k) => !isTest(ratings[k], k));
  const { notes, ...alone } = dataset(known, { items });
  expect(foldData(data, rows, []).train).toEqual(alone);
});

test("so a seeded estimator predicts in an evaluation exactly as after train", async () => {
  const splitters = [givenFolds({ folds: ratings.map((row, k) => (isTest(row, k) ? 0 : -1)) })];
  const predictions = [];
  await evaluate([mf()], data, { splitters, onPredictions: (given) => void predictions.push(given) });
  const recommender = await train(mf(), dataset(known, { items }));
  expect(predictions[0].estimate).toEqual(recommender.predictTable(hidden).estimate);
});

test("a fold keeps what was met and not rated, unless it tells of the rows held out", () => {
  const rows = [
    ["ana", "up", 5, 5],
    ["ben", "up", 4, 9],
    ["ana", "heat", 3, 20],
    ["cal", "jaws", 2, 21],
    ["ana", "big", -1, 4],
    ["dev", "up", -1, 8],
    ["ana", "heat", -1, 1],
    ["cal", "up", -1, 1],
    ["ben", "jaws", -1, 1],
    ["ana", "rio", -1, 7],
    ["ben", "rio", -1, 10],
  ].map(([user, item, rating, day]) => ({ user, item, rating, timestamp: new Date(Date.UTC(2024, 5, day)) }));
  const { space, unrated } = foldData(dataset(rows, { missing: ["-1"] }), Int32Array.of(0, 1), []).train;
  expect([0, 1].map((d) => Array.from(unrated.codes[d], (code) => space.dimensions[d].members[code]))).toEqual([
    ["ana", "dev"],
    ["big", "up"],
  ]);
});
