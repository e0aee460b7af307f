// A trial is one estimator on every fold of one split.

import type { Estimator } from "@ctxrec/core";
import { concatenate } from "@ctxrec/data";
import { meanOf } from "@ctxrec/stats";
import type { Outcome } from "../metrics/metric";
import type { Score } from "../significance/differences";
import type { SplitPlan } from "../splits/plan";
import type { Experiment } from "./experiment";
import type { ContextMask, FoldResult } from "./run-fold";

export interface FinishedTrial {
  readonly outcome: Outcome;
  /** The estimates, or the scores of a model that only ranks. */
  readonly scores: Float64Array;
  readonly usesContext: boolean;
  readonly error?: undefined;
}

/** A fault in one fold fails the whole trial, since a figure pooled over the rest would flatter it. */
export type Trial = FinishedTrial | { readonly outcome?: undefined; readonly error: string };

export interface Method {
  readonly name: string;
  readonly estimator: Estimator;
}

export interface ScoredTrial extends Method {
  readonly trial: Trial;
  readonly score?: Score;
  readonly sameAs?: string;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function pool(estimator: Estimator, plan: SplitPlan, results: FoldResult[]): FinishedTrial {
  function join<T extends Float64Array | Uint8Array>(pick: (result: FoldResult) => T | undefined): T | undefined {
    const parts = results.map(pick).filter((part) => part !== undefined);
    return parts.length < results.length ? undefined : concatenate(parts[0].constructor as new () => T, parts);
  }
  const scores = join((result) => result.estimate) as Float64Array;
  const [low, high, confidence] = (["low", "high", "confidence"] as const).map((key) => join((result) => result[key]));
  const predicted = join((result) => result.liked);
  const lists = results.flatMap((result) => result.lists ?? []);
  const outcome: Outcome = {
    test: plan.test,
    estimates: estimator.scores === "rank" || plan.test.space.implicit ? undefined : scores,
    interval: low && high && { low, high },
    fallback: join((result) => result.declined) as Uint8Array,
    likes: plan.liked && confidence && { truth: plan.liked, predicted, confidence },
    lists: results[0].lists && plan.queries.map((query, k) => ({ ...query, items: lists[k] })),
    n: plan.rule.n,
    seconds: {
      fit: meanOf(results.map((result) => result.fitSeconds)),
      answer: meanOf(results.map((result) => result.answerSeconds)),
    },
  };
  return { outcome, scores, usesContext: results.some((result) => result.usesContext) };
}

export async function runTrial(
  { data, executor, seed, signal, onFold }: Experiment,
  plan: SplitPlan,
  estimator: Estimator,
  { lists, contexts }: { lists?: boolean; contexts?: ContextMask },
): Promise<Trial> {
  const job = { estimator: estimator.toJSON(), seed, contexts, lists: lists ? plan.rule : undefined };
  try {
    const results = await Promise.all(
      plan.folds.map((fold) => executor.run({ task: "fold", fold, ...job }, [data, plan.shared]).finally(onFold)),
    );
    return pool(estimator, plan, results);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof Error && error.name === "ExecutorError") throw error;
    return { error: messageOf(error) };
  }
}
