// One job of an evaluation: fit one estimator on one fold, and answer for its test rows without seeing their ratings.
import {
  answerCells,
  createRun,
  type Estimator,
  type Fitted,
  fittedOf,
  type Met,
  type Model,
  type Run,
  type Spec,
  topItems,
} from "@ctxrec/core";
import {
  blankCells,
  type Cells,
  contextsOf,
  type Dataset,
  ITEM,
  keepDimensions,
  rowsWhere,
  type Space,
  selectCells,
  USER,
} from "@ctxrec/data";
import { likedThresholds, thresholdOf } from "@ctxrec/stats";
import type { WorkerEnvironment } from "../execution/worker-environment";
import { foldData } from "./fold-data";
import { withPlaceboContexts } from "./placebo";

export interface ListRule {
  readonly n: number;
  /** Which of the user's training items a list leaves out. */
  readonly met: Met;
}

/** The only contexts that an estimator may see, or all of them with values that tell nothing. */
export type ContextMask = readonly number[] | "placebo";

export interface FoldJob {
  readonly estimator: Spec;
  readonly fold: number;
  readonly seed: number;
  /** Default: all, as they are. */
  readonly contexts?: ContextMask;
  /** Absent when no lists are wanted. */
  readonly lists?: ListRule;
}

export interface Folds {
  /** The fold that tests each row. */
  readonly folds: Int32Array;
  /** The rows whose user and context get a list. */
  readonly asked: Int32Array;
}

/** The test rows' columns, in the data's order. */
export interface FoldResult {
  readonly estimate: Float64Array;
  readonly low?: Float64Array;
  readonly high?: Float64Array;
  readonly declined: Uint8Array;
  readonly liked?: Uint8Array;
  readonly confidence?: Float64Array;
  readonly lists?: Int32Array[];
  readonly usesContext: boolean;
  readonly fitSeconds: number;
  readonly answerSeconds: number;
}

async function fitMasked(estimator: Estimator, data: Dataset, contexts: readonly number[], run: Run): Promise<Model> {
  const kept = [USER, ITEM, ...contexts];
  const model = await estimator.fit(keepDimensions(data, kept), run);
  const { liked } = model;
  return {
    score: (cells) => model.score(keepDimensions(cells, kept)),
    liked: liked && ((cells) => liked.call(model, keepDimensions(cells, kept))),
  };
}

const PROBED_ROWS = 2000;

/** Whether hiding the contexts changes a score. If not, there is no need to fit again without them. */
function usesContext(model: Model, test: Cells, space: Space): boolean {
  if (contextsOf(space).length === 0) return false;
  const step = Math.ceil(test.size / PROBED_ROWS);
  const probe = selectCells(
    test,
    rowsWhere(test.size, (row) => row % step === 0),
  );
  const hidden = blankCells(space, probe.size);
  for (const dimension of [USER, ITEM]) hidden.codes[dimension].set(probe.codes[dimension]);
  const scores = model.score(probe).slice();
  return model.score(hidden).some((score, row) => !Object.is(score, scores[row]));
}

/** An estimate becomes a like by reaching the user's threshold in training (Basu, Hirsh and Cohen). */
function classify(train: Dataset, test: Cells, estimate: Float64Array, liked?: Uint8Array) {
  const thresholds = likedThresholds(train);
  const confidence = estimate.map((value, row) => value - thresholdOf(thresholds, test.codes[USER][row]));
  return { confidence, liked: liked ?? new Uint8Array(test.size).map((_, row) => +(confidence[row] >= 0)) };
}

async function listsFor(fitted: Fitted, queries: Cells, { n, met }: ListRule, run: Run): Promise<Int32Array[]> {
  const lists: Int32Array[] = [];
  for (const items of topItems(fitted, queries, n, met)) {
    lists.push(Int32Array.from(items));
    await run.tick(1);
  }
  return lists;
}

export async function runFold(
  { estimator: spec, fold, seed, contexts, lists }: FoldJob,
  [data, { folds, asked }]: readonly [Dataset, Folds],
  worker: WorkerEnvironment,
): Promise<FoldResult> {
  const estimator = worker.resolve(spec);
  const run = createRun({ ...worker.run, seed });
  const { train, cells, items } = foldData(
    contexts === "placebo" ? withPlaceboContexts(data, seed) : data,
    rowsWhere(data.size, (row) => folds[row] !== fold),
    [rowsWhere(data.size, (row) => folds[row] === fold), asked.filter((row) => folds[row] === fold)],
  );
  const [test, queries] = cells;

  const started = performance.now();
  const model = await (typeof contexts === "object"
    ? fitMasked(estimator, train, contexts, run)
    : estimator.fit(train, run));
  const trained = performance.now();
  const fitted = fittedOf(estimator, model, train);
  const ready = performance.now();
  const answers = answerCells(model, fitted.fallback, test);
  const answered = performance.now();

  const rates = fitted.fallback.scores === "rating";
  return {
    ...answers,
    ...(rates ? classify(train, test, answers.estimate, answers.liked) : { confidence: answers.estimate }),
    lists: lists && (await listsFor(fitted, queries, lists, run)).map((list) => list.map((item) => items[item])),
    usesContext: !contexts && usesContext(model, test, train.space),
    fitSeconds: (trained - started) / 1000,
    answerSeconds: (answered - ready) / 1000,
  };
}
