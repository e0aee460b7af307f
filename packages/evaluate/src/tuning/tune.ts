import type { Estimator, Ranker, Spec } from "@ctxrec/core";
import { checkTrainable } from "@ctxrec/core/internal";
import { type Dataset, InputError } from "@ctxrec/data";
import { rowsWhere } from "@ctxrec/data/internal";
import { type EvaluateOptions, evaluate } from "../comparison/evaluate";
import { ndcg } from "../metrics/lists";
import { metricValue } from "../metrics/metric";
import type { Difference } from "../results";
import { bestFirst } from "../significance/differences";
import { givenFolds } from "../splits/given";
import { defaultSplitters, planSplit, testFolds } from "../splits/plan";
import type { Splitter } from "../splits/splitter";
import {
  checkListsMeasured,
  createExperiment,
  type ExperimentOptions,
  shapesLists,
  unlessAborted,
} from "../trials/experiment";
import { trainingRows } from "../trials/training-rows";
import { runTrial } from "../trials/trial";
import { type Point, pointsIn, type SearchSpace } from "./search-space";

export interface TuneOptions extends ExperimentOptions, Pick<EvaluateOptions, "onPredictions"> {
  /** The values to try for each option: a list, or a range to draw from. */
  readonly over: SearchSpace;
  /** How many points to draw at random. Default: the whole grid where all are lists, else 20. */
  readonly trials?: number;
  /** Its first fold is held out of the search, for an honest figure at the end. Default: the last default split. */
  readonly outer?: Splitter;
  /** Splits the other rows for the search. Default: as `outer`'s. */
  readonly inner?: Splitter;
}

export interface Candidate {
  /** The options that it changes. Empty for the estimator as given, which always runs. */
  readonly point: Point;
  readonly spec: Spec;
  /** On the inner folds. */
  readonly value: number | null;
  readonly error?: string;
}

export interface Tuning {
  readonly best: Estimator;
  /** The one that was given, with which the lists were made. */
  readonly ranker?: Ranker;
  /** The id of the metric. */
  readonly by: string;
  /** Best first. */
  readonly candidates: readonly Candidate[];
  /** How the search's rows were split, and what that asks. */
  readonly inner: { readonly method: string; readonly question: string };
  /** On rows that the search never saw: the best, the estimator as given, and by how much the best wins. */
  readonly heldOut: {
    readonly rows: number;
    readonly best: number | null;
    readonly given: number | null;
    readonly gain?: Difference;
  };
}

const reversed = ({ value, interval }: Difference): Difference => ({
  value: -value,
  interval: interval && { low: -interval.high, high: -interval.low },
  significant: false,
});

/** Searches an estimator's options on inner folds: `tune(knn, data, { over: { k: [10, 30, 100] } })`. */
export async function tune<P extends object>(
  build: (point: P) => Estimator,
  data: Dataset,
  options: TuneOptions,
): Promise<Tuning> {
  const { over, trials, seed = 1, ranker, onProgress } = options;
  const built = [{}, ...pointsIn(over, trials, seed)].map((point) => ({
    point,
    name: "",
    estimator: build(point as P),
    ranker,
  }));
  const keys = built.map(({ estimator }) => JSON.stringify(estimator));
  const methods = built.filter((_, k) => keys.indexOf(keys[k]) === k);
  const aimsAtLists = shapesLists(options) || options.relevant;
  const asked = { ...options, by: options.by ?? (aimsAtLists ? ndcg() : undefined) };
  for (const { estimator } of methods) checkTrainable(estimator, data);

  const usual = defaultSplitters(data).at(-1) as Splitter;
  const outer = testFolds(data, options.outer ?? usual, seed);
  const heldOut = Array.from(outer.folds, (fold): number => (fold === outer.used[0] ? 0 : -1));
  const rest = trainingRows(
    data,
    rowsWhere(data.size, (row) => heldOut[row] < 0),
  );

  const experiment = createExperiment(methods, rest, asked);
  const { by } = experiment;
  checkListsMeasured(options, [by]);
  const plan = planSplit(rest, options.inner ?? usual, { ...experiment, lists: by.readsLists ? experiment.lists : 0 });
  experiment.expect(plan.folds.length * methods.length, 0.9);
  const tried = methods.map(async ({ point, ...method }) => {
    const { outcome, error } = await runTrial(experiment, plan, method, { lists: by.readsLists });
    return { point, estimator: method.estimator, value: metricValue(outcome && by.measure(outcome)), error };
  });
  const ranked = (await unlessAborted(Promise.all(tried), options.signal)).sort((a, b) =>
    bestFirst(by, a.value, b.value),
  );
  const [{ estimator: best, value, error }] = ranked;
  if (value === null) throw new InputError(`nothing to choose from: ${error ?? `${by.label} does not apply here`}`);

  const final = await evaluate([best, methods[0].estimator], data, {
    ...options,
    by,
    metrics: [by],
    splitters: [givenFolds({ folds: heldOut, name: outer.name })],
    verdict: false,
    onProgress: (fraction) => onProgress?.(0.9 + 0.1 * fraction),
  });
  const [{ results, testRows }] = final.splits;
  const [tuned, given = tuned] = final.estimators.map(({ name }) => results.filter((r) => r.estimator === name)[0]);
  return {
    best,
    ranker,
    by: final.by.id,
    candidates: ranked.map(({ estimator, ...candidate }) => ({ ...candidate, spec: estimator.toJSON() })),
    inner: { method: plan.method, question: plan.question },
    heldOut: {
      rows: testRows,
      best: tuned.metrics[final.by.id],
      given: given.metrics[final.by.id],
      gain: given.behind ?? (tuned.behind && reversed(tuned.behind)),
    },
  };
}
