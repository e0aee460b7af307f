import {
  type Definition,
  defineEstimator,
  type Estimator,
  type Model,
  type Recommender,
  type RunOptions,
  train,
} from "@ctxrec/core";
import { createRun } from "@ctxrec/core/internal";
import { type Cells, type Dataset, ITEM, selectCells, UNKNOWN } from "@ctxrec/data";
import * as z from "zod";
import type { Simulation } from "../shapes";
import { simulate } from "../simulate";

/** An estimator under test, with a small simulated set that it can learn from. */
export interface Subject {
  readonly estimator: Estimator;
  readonly data: Dataset;
  /** Known cells, new pairs, and cells with each dimension unknown in turn. */
  readonly questions: Cells;
  /** A variation on `data`. */
  simulate(changes?: Simulation): Dataset;
  fit(data: Dataset, options?: RunOptions): Promise<Model>;
  /** The model of `data`, fitted once for all the checks. */
  model(): Promise<Model>;
  /** A Recommender of these rows, or else around `model`. */
  train(data?: Dataset): Promise<Recommender>;
  /** What loads such a Recommender, whatever parts the estimator has. */
  readonly definition: Definition;
}

/** Thrown by a check that does not apply, with the reason. */
export class Skipped extends Error {}

/** The thing that a check needs, without which it is skipped. */
export function needs<T>(thing: T, reason: string): NonNullable<T> {
  if (!thing) throw new Skipped(reason);
  return thing;
}

export const needsRatings = ({ scores, learnsFrom }: Estimator) =>
  needs(scores !== "rank" && learnsFrom !== "log", "its scores only rank");

export type Invariants = Record<string, (subject: Subject) => Promise<void>>;

export function ensure(condition: boolean, fault: string): void {
  if (!condition) throw new Error(fault);
}

export const firstRows = (count: number): number[] => [...Array(count).keys()];

export function questionsOn(data: Dataset): Cells {
  const cells = selectCells(
    data,
    firstRows(60).map((row) => row % data.size),
  );
  const items = data.space.dimensions[ITEM].members.length;
  for (let row = 10; row < cells.size; row++) cells.codes[ITEM][row] = row % items;
  cells.codes.forEach((column, dimension) => {
    for (const row of [40 + 2 * dimension, 41 + 2 * dimension, cells.size - 1]) {
      column[row] = UNKNOWN;
      cells.values[dimension]?.fill(Number.NaN, row, row + 1);
    }
  });
  return cells;
}

export function createSubject(estimator: Estimator): Subject {
  const usual = { rows: 600, users: 30, items: 40, contexts: [3, 2], unknown: 0.1, tags: 2 };
  const vary = (changes?: Simulation) => simulate({ ...usual, implicit: estimator.learnsFrom === "log", ...changes });
  const fit = async (data: Dataset, options?: RunOptions) => estimator.fit(data, createRun({ threads: 1, ...options }));
  const data = vary();
  let fitted: Promise<Model> | undefined;
  const model = () => (fitted ??= fit(data));
  const definition = defineEstimator({
    id: "subject",
    description: "The estimator under test",
    options: z.strictObject({}),
    create: () => ({ ...estimator, fit: (rows: Dataset) => (rows === data ? model() : fit(rows)) }),
  });
  const questions = questionsOn(data);
  return {
    estimator,
    data,
    questions,
    simulate: vary,
    fit,
    model,
    definition,
    train: (rows = data) => train(definition(), rows),
  };
}
