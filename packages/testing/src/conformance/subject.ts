import { createRun, type Estimator, type Model, type RunOptions } from "@ctxrec/core";
import { type Cells, type Dataset, ITEM, selectCells, UNKNOWN } from "@ctxrec/data";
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
}

/** Named invariants. One that does not apply to the estimator passes. */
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
  return { estimator, data, questions: questionsOn(data), simulate: vary, fit, model: () => (fitted ??= fit(data)) };
}
