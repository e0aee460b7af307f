// A trial is one method on every fold of one split.
import { concatenate } from "@ctxrec/data/internal";
import { meanOf } from "@ctxrec/stats/internal";
import type { Outcome } from "../metrics/metric";
import type { SplitPlan } from "../splits/plan";
import type { ContextView } from "./context-views";
import type { Experiment } from "./experiment";
import type { NamedMethod } from "./methods";
import type { FoldAnswers, FoldJob, FoldResult } from "./run-fold";

export interface FinishedTrial extends NamedMethod {
  readonly outcome: Outcome;
  /** The estimates, or the scores of a model that only ranks. */
  readonly scores: Float64Array;
  /** With plain lists, where the list options make others. */
  readonly plain?: Outcome;
  /** One for each view that was asked for. Absent where the contexts change no answer. */
  readonly views?: readonly Outcome[];
  readonly error?: undefined;
}

/** A fault in one fold fails the whole trial, since a metric pooled over the rest would flatter it. */
export type Trial = FinishedTrial | (NamedMethod & { readonly outcome?: undefined; readonly error: string });

export interface TrialOptions {
  readonly lists?: boolean;
  readonly plainLists?: boolean;
  readonly contexts?: FoldJob["contexts"];
  readonly views?: readonly ContextView[];
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

function joined<K extends Exclude<keyof FoldAnswers, "lists">>(folds: readonly FoldAnswers[], key: K): FoldAnswers[K] {
  const parts = folds.map((answers) => answers[key]).filter((part) => part !== undefined) as Float64Array[];
  const whole =
    parts.length < folds.length ? undefined : concatenate(parts[0].constructor as new () => Float64Array, parts);
  return whole as FoldAnswers[K];
}

function pool(
  { data, usersByItem }: Experiment,
  method: NamedMethod,
  plan: SplitPlan,
  share: number,
  results: FoldResult[],
): FinishedTrial {
  const truth = plan.liked?.(share);
  const seconds = {
    fit: meanOf(results.map((result) => result.fitSeconds)),
    answer: meanOf(results.map((result) => result.answerSeconds)),
  };
  function outcomeOf(pick: (result: FoldResult) => FoldAnswers): Outcome {
    const folds = results.map(pick);
    const [low, high] = [joined(folds, "low"), joined(folds, "high")];
    const lists = folds.flatMap((answers) => answers.lists ?? []);
    return {
      test: plan.test,
      estimates: method.estimator.scores === "rank" || data.space.implicit ? undefined : joined(folds, "estimate"),
      interval: low && high && { low, high },
      fallback: joined(folds, "declined"),
      likes: truth && { truth, predicted: joined(folds, "liked"), confidence: joined(folds, "confidence") },
      lists: folds[0].lists && plan.queries.map((query, k) => ({ ...query, items: lists[k] })),
      usersByItem: folds[0].lists && usersByItem(),
      n: plan.listOptions.n,
      seconds,
    };
  }
  const answersOf = ({ answers }: FoldResult) => answers;
  const someViews = results.find(({ views }) => views)?.views;
  return {
    ...method,
    outcome: outcomeOf(answersOf),
    scores: joined(results.map(answersOf), "estimate"),
    plain: results[0].plainLists && outcomeOf(({ answers, plainLists }) => ({ ...answers, lists: plainLists })),
    views: someViews?.map((_, k) => outcomeOf(({ answers, views }) => views?.[k] ?? answers)),
  };
}

export async function runTrial(
  experiment: Experiment,
  plan: SplitPlan,
  method: NamedMethod,
  { lists, plainLists, contexts, views }: TrialOptions,
): Promise<Trial> {
  const { data, executor, seed, signal, by, onFold } = experiment;
  const listed = lists && plan.queries.length > 0;
  const job: Omit<FoldJob, "fold"> = {
    estimator: method.estimator.toJSON(),
    // It changes no estimate, so only lists need it.
    ranker: listed ? method.ranker?.toJSON() : undefined,
    seed,
    likedShare: method.estimator.likedShare ?? experiment.likedShare,
    contexts,
    lists: listed ? plan.listOptions : undefined,
    plainLists: listed && plainLists ? { n: plan.listOptions.n, met: plan.listOptions.met } : undefined,
    views: views && { of: by.readsLists ? "lists" : "estimates", all: views },
  };
  try {
    const results = await Promise.all(
      plan.folds.map((fold) => executor.run({ task: "fold", fold, ...job }, [data, plan.shared]).finally(onFold)),
    );
    return pool(experiment, method, plan, job.likedShare, results);
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof Error && error.name === "ExecutorError") throw error;
    return { ...method, error: messageOf(error) };
  }
}
