// A trial is one estimator on every fold of one split.
import type { Estimator } from "@ctxrec/core";
import type { Dataset } from "@ctxrec/data";
import type { Executor } from "./executor";
import type { FoldResult, Sight } from "./fold";
import { meanOf, type Outcome } from "./metric";
import type { Plan } from "./plan";

/** What the trials of one evaluation or search have in common. */
export interface Bench {
  readonly data: Dataset;
  readonly executor: Executor;
  readonly seed: number;
  readonly signal?: AbortSignal;
  onFold(): void;
}

export interface Answered {
  readonly outcome: Outcome;
  /** The estimates, or the scores of a model that only ranks. */
  readonly scores: Float64Array;
  readonly usesContext: boolean;
  readonly error?: undefined;
}

/** A fault in one fold fails the whole trial, since a figure pooled over the rest would flatter it. */
export type Trial = Answered | { readonly outcome?: undefined; readonly error: string };

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function pool(estimator: Estimator, plan: Plan, results: FoldResult[]): Answered {
  function join<T extends Float64Array | Uint8Array>(pick: (result: FoldResult) => T | undefined): T | undefined {
    const parts = results.map(pick).filter((part) => part !== undefined);
    if (parts.length < results.length) return undefined;
    const joined = new (parts[0].constructor as new (size: number) => T)(plan.test.size);
    let at = 0;
    for (const part of parts) {
      joined.set(part, at);
      at += part.length;
    }
    return joined;
  }
  const scores = join((result) => result.estimate) as Float64Array;
  const [low, high, confidence] = (["low", "high", "confidence"] as const).map((key) => join((result) => result[key]));
  const said = join((result) => result.liked);
  const lists = results.flatMap((result) => result.lists ?? []);
  const outcome: Outcome = {
    test: plan.test,
    estimates: estimator.scores === "rank" || plan.test.space.implicit ? undefined : scores,
    interval: low && high && { low, high },
    fallback: join((result) => result.declined) as Uint8Array,
    likes: plan.liked && confidence && { truth: plan.liked, said, confidence },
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
  { data, executor, seed, signal, onFold }: Bench,
  plan: Plan,
  estimator: Estimator,
  { lists, contexts }: { lists?: boolean; contexts?: Sight },
): Promise<Trial> {
  const order = { estimator: estimator.toJSON(), seed, contexts, lists: lists ? plan.rule : undefined };
  try {
    const results = await Promise.all(
      plan.folds.map((fold) => executor.run({ task: "fold", fold, ...order }, [data, plan.shared]).finally(onFold)),
    );
    return pool(estimator, plan, results);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof Error && error.name === "ExecutorError") throw error;
    return { error: messageOf(error) };
  }
}
