// One job of an evaluation: fit one method on one fold, and answer for its test rows without seeing their ratings.
import { type Answers, estimators, type Fitted, rankers, type Spec } from "@ctxrec/core";
import { answerCells, createRun, fit, fittedOf, listItems } from "@ctxrec/core/internal";
import { type Cells, type Dataset, ITEM, USER } from "@ctxrec/data";
import { keepDimensions, rowsWhere } from "@ctxrec/data/internal";
import { likedThresholds } from "@ctxrec/stats";
import { thresholdOf } from "@ctxrec/stats/internal";
import type { WorkerEnvironment } from "../execution/worker-environment";
import type { Folds } from "../splits/plan";
import type { ListOptions } from "../splits/queries";
import { type ContextView, through, viewOf } from "./context-views";
import { foldData } from "./fold-data";

export interface FoldJob {
  readonly estimator: Spec;
  readonly ranker?: Spec;
  readonly fold: number;
  readonly seed: number;
  readonly likedShare: number;
  /** The only contexts to fit on. Default: all. */
  readonly contexts?: readonly number[];
  /** Absent when no lists are wanted. */
  readonly lists?: ListOptions;
  /** Lists to make as well, with other options. */
  readonly plainLists?: ListOptions;
  /** Ways to ask the same fit again, for its lists or else its estimates. The first hides all that is under test. */
  readonly views?: { readonly of: "lists" | "estimates"; readonly all: readonly ContextView[] };
}

/** The test rows' columns, in the data's order, and the lists in the data's item codes. */
export interface FoldAnswers extends Answers {
  readonly confidence: Float64Array;
  readonly lists?: Int32Array[];
}

export interface FoldResult {
  readonly answers: FoldAnswers;
  readonly plainLists?: Int32Array[];
  /** Absent where hiding the contexts changes nothing. */
  readonly views?: FoldAnswers[];
  readonly fitSeconds: number;
  readonly answerSeconds: number;
}

/** An estimate becomes a like by reaching the user's threshold in training (Basu, Hirsh and Cohen). */
function classifier(train: Dataset, test: Cells, likedShare: number) {
  const thresholds = likedThresholds(train, likedShare);
  return (answers: Answers): FoldAnswers => {
    const confidence = answers.estimate.map((value, row) => value - thresholdOf(thresholds, test.codes[USER][row]));
    return { ...answers, confidence, liked: answers.liked ?? Uint8Array.from(confidence, (margin) => +(margin >= 0)) };
  };
}

const equal = (a: Float64Array | Int32Array, b: ArrayLike<number>) =>
  a.length === b.length && a.every((value, k) => value === b[k]);

const answerAlike = (a: FoldAnswers, b: FoldAnswers) =>
  equal(a.estimate, b.estimate) && (a.lists ?? []).every((list, k) => equal(list, b.lists?.[k] ?? []));

export async function runFold(
  job: FoldJob,
  [data, { folds, asked }]: readonly [Dataset, Folds],
  worker: WorkerEnvironment,
): Promise<FoldResult> {
  const estimator = worker.resolve(estimators, job.estimator);
  const ranker = job.ranker && worker.resolve(rankers, job.ranker);
  const run = createRun({ ...worker.run, seed: job.seed });
  const tested = (row: number) => folds[row] === job.fold;
  const { train, cells, items } = foldData(
    data,
    rowsWhere(data.size, (row) => !tested(row)),
    [rowsWhere(data.size, tested), asked.filter(tested)],
  );
  const [test, queries] = cells;

  const started = performance.now();
  const kept = job.contexts && [USER, ITEM, ...job.contexts];
  let fitted = await fit(estimator, kept ? keepDimensions(train, kept) : train, run, ranker);
  const fitSeconds = (performance.now() - started) / 1000;
  if (kept) {
    const { model, ranking } = through(fitted, (question) => keepDimensions(question, kept));
    fitted = { ...fittedOf(estimator, model, train), ranking };
  }

  const classify =
    fitted.fallback.scores === "rating"
      ? classifier(train, test, job.likedShare)
      : (answers: Answers): FoldAnswers => ({ ...answers, confidence: answers.estimate });
  const estimatesOf = ({ model, fallback }: Fitted) => classify(answerCells(model, fallback, test));
  async function listsOf(method: Fitted, options?: ListOptions) {
    if (!options) return undefined;
    const lists: Int32Array[] = [];
    for (const list of listItems(method, queries, options, worker.registry)) {
      lists.push(Int32Array.from(list, (item) => items[item]));
      await run.tick(1);
    }
    return lists;
  }

  const ready = performance.now();
  const estimates = estimatesOf(fitted);
  const answerSeconds = (performance.now() - ready) / 1000;
  const answers = { ...estimates, lists: await listsOf(fitted, job.lists) };

  async function askAgain({ of, all }: NonNullable<FoldJob["views"]>) {
    const views: FoldAnswers[] = [];
    for (const view of all) {
      const shown = { ...fitted, ...through(fitted, viewOf(view, train)) };
      views.push(of === "lists" ? { ...answers, lists: await listsOf(shown, job.lists) } : estimatesOf(shown));
      if (answerAlike(views[0], answers)) return undefined;
      await run.tick(1);
    }
    return views;
  }
  return {
    answers,
    plainLists: await listsOf(fitted, job.plainLists),
    views: job.views && (await askAgain(job.views)),
    fitSeconds,
    answerSeconds,
  };
}
