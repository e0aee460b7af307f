import type { Ranker, RunOptions } from "@ctxrec/core";
import { checkTrainable } from "@ctxrec/core/internal";
import { type Csr, type Dataset, InputError, ITEM, USER } from "@ctxrec/data";
import { crossCodes, option, say } from "@ctxrec/data/internal";
import { codingOf } from "@ctxrec/stats/internal";
import { type Executor, inProcess } from "../execution/executor";
import { precisionAtRecall } from "../metrics/likes";
import { ndcg } from "../metrics/lists";
import type { Metric } from "../metrics/metric";
import { rmse } from "../metrics/ratings";
import { defaultListCount, type ListOptions, type QueryOptions } from "../splits/queries";
import type { Method } from "./methods";

/** What `evaluate` and `tune` both take. `threads` is for fits on this thread; an executor has its own. */
export interface ExperimentOptions extends RunOptions {
  /** The metric that ranks the methods. Default: RMSE; for a log, NDCG. */
  readonly by?: Metric;
  /** Orders the lists of each estimator that comes without one. */
  readonly ranker?: Ranker;
  /** The length of a list. Default: 10. */
  readonly n?: number;
  /** The most lists to make for a split; more users and contexts than that are sampled. Default: by catalogue size. */
  readonly lists?: number;
  /** Filters, re-rankers and so on, as `recommend` takes them. */
  readonly listOptions?: Omit<ListOptions, "n">;
  /** The types of event that make an item relevant. Default: all with a weight above zero. */
  readonly relevant?: readonly string[];
  /** Default: this thread. You close the one that you pass. */
  readonly executor?: Executor;
}

/** What the trials of one evaluation or search have in common. */
export interface Experiment extends QueryOptions {
  readonly data: Dataset;
  readonly executor: Executor;
  readonly signal?: AbortSignal;
  readonly by: Metric;
  usersByItem(): Csr;
  /** Says that the next `folds` jobs take the progress up to `until`. */
  expect(folds: number, until: number): void;
  onFold(): void;
}

/** Basu, Hirsh and Cohen's top quarter. */
const LIKED_SHARE = 0.25;
const LONGEST_LIST = 1000;

function defaultMetric(methods: readonly Method[], { space }: Dataset): Metric {
  if (space.implicit) return ndcg();
  return methods.some(({ estimator }) => estimator.scores !== "rank") ? rmse() : precisionAtRecall();
}

/** Where the classifiers agree on what is liked, the other methods are held to that too. */
function commonLikedShare(methods: readonly Method[], by: Metric): number {
  const declared = new Set(methods.flatMap(({ estimator }) => estimator.likedShare ?? []));
  if (declared.size > 1 && by.readsLikes)
    throw new InputError(`${by.toJSON().use} cannot rank methods that differ in likedShare; give them all the same`);
  return declared.size === 1 ? [...declared][0] : LIKED_SHARE;
}

export const shapesLists = ({ listOptions = {} }: Pick<ExperimentOptions, "listOptions">): boolean =>
  Object.entries(listOptions).some(([name, value]) => name !== "met" && value !== undefined);

export function checkListsMeasured(options: ExperimentOptions, metrics: readonly Metric[]): void {
  if ((shapesLists(options) || options.relevant) && !metrics.some(({ readsLists }) => readsLists))
    throw new InputError(say`the options for lists need a metric of lists. Give ${option("by", "ndcg")}`);
}

export function createExperiment(methods: readonly Method[], data: Dataset, options: ExperimentOptions): Experiment {
  for (const { estimator } of methods) checkTrainable(estimator, data);
  const { seed = 1, n = 10, by = defaultMetric(methods, data), signal, listOptions, relevant } = options;
  const { lists = defaultListCount(data, by.readsLists) } = options;
  if (!(n >= 1 && n <= LONGEST_LIST)) throw new InputError(`the length of a list must be from 1 to ${LONGEST_LIST}`);
  if (!by.better) throw new InputError(`${by.toJSON().use} cannot rank estimators: neither more nor less is better`);
  const parts = methods.flatMap(({ estimator, ranker }) => (ranker ? [estimator, ranker] : [estimator]));
  const executor = options.executor ?? inProcess(parts, options);
  let usersByItem: Csr | undefined;
  let progress = 0;
  let step = 0;
  return {
    ...{ data, seed, n, lists, listOptions, relevant, by, signal, executor },
    likedShare: commonLikedShare(methods, by),
    usersByItem() {
      usersByItem ??= crossCodes(codingOf(data, ITEM), codingOf(data, USER));
      return usersByItem;
    },
    expect(folds, until) {
      step = (until - progress) / Math.max(1, folds);
    },
    onFold() {
      progress = Math.min(1, progress + step);
      options.onProgress?.(progress);
    },
  };
}

/** Settles as `work` does, or at once on an abort, since jobs on other threads cannot be interrupted. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
