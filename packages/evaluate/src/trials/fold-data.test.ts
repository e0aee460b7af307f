import { mf } from "@ctxrec/baselines";
import { dataset, train } from "@ctxrec/core";
import { rowsWhere } from "@ctxrec/data";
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
