import type { Estimator, RunOptions } from "@ctxrec/core";
import { type Dataset, InputError } from "@ctxrec/data";
import { type Executor, inProcess } from "../execution/executor";
import { precisionAtRecall } from "../metrics/likes";
import { ndcg } from "../metrics/lists";
import type { Metric } from "../metrics/metric";
import { rmse } from "../metrics/ratings";
import { defaultListCount, type PlanOptions } from "../splits/plan";

/** What `evaluate` and `tune` both take. `threads` is for fits on this thread; an executor has its own. */
export interface ExperimentOptions extends RunOptions {
  /** The metric that ranks the estimators. Default: RMSE; for a log, NDCG. */
  readonly by?: Metric;
  /** The length of a list. Default: 10. */
  readonly n?: number;
  /** The most lists to make for a split; more users and contexts than that are sampled. Default: by catalogue size. */
  readonly lists?: number;
  /** Default: this thread. You close the one that you pass. */
  readonly executor?: Executor;
}

function defaultMetric(estimators: readonly Estimator[], { space }: Dataset): Metric {
  if (space.implicit) return ndcg();
  return estimators.some(({ scores }) => scores !== "rank") ? rmse() : precisionAtRecall();
}

/** What the trials of one evaluation or search have in common. */
export interface Experiment extends PlanOptions {
  readonly data: Dataset;
  readonly executor: Executor;
  readonly signal?: AbortSignal;
  onFold(): void;
  readonly by: Metric;
  /** Says that the next `folds` jobs take the progress up to `until`. */
  expect(folds: number, until: number): void;
}

export function createExperiment(
  estimators: readonly Estimator[],
  data: Dataset,
  options: ExperimentOptions,
): Experiment {
  const { seed = 1, n = 10, by = defaultMetric(estimators, data), signal } = options;
  const { lists = defaultListCount(data, by.readsLists) } = options;
  if (!by.better) throw new InputError(`${by.toJSON().use} cannot rank estimators: neither more nor less is better`);
  const executor = options.executor ?? inProcess(estimators, options);
  let progress = 0;
  let step = 0;
  return {
    ...{ data, seed, n, lists, by, signal, executor },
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
