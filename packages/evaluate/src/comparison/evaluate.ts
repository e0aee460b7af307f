import type { Estimator } from "@ctxrec/core";
import { type Dataset, InputError } from "@ctxrec/data";
import { sumOf } from "@ctxrec/stats/internal";
import { untested, verdictOn } from "../context-test/verdict";
import { headingOf, type Metric } from "../metrics/metric";
import { defaultMetrics } from "../plugin";
import type { Evaluation, TestPredictions } from "../results";
import { ALPHA } from "../significance/differences";
import { defaultSplitters, planSplit, type SplitPlan } from "../splits/plan";
import type { Splitter } from "../splits/splitter";
import {
  checkListsMeasured,
  createExperiment,
  type Experiment,
  type ExperimentOptions,
  unlessAborted,
} from "../trials/experiment";
import { type Method, type NamedMethod, nameAll, specOf } from "../trials/methods";
import type { FinishedTrial } from "../trials/trial";
import { compareOnSplit } from "./compare-on-split";
import { describeData } from "./describe-data";

export interface EvaluateOptions extends ExperimentOptions {
  /** Default: by row, by pair where pairs repeat, and by time where there are timestamps. */
  readonly splitters?: readonly Splitter[];
  /** Default: all the built-in ones. */
  readonly metrics?: readonly Metric[];
  /** False skips the fits without context, and with them the verdict. */
  readonly verdict?: boolean;
  /** Adds the z-tests for two proportions, which treat rows as independent. */
  readonly zTests?: boolean;
  /** Gets every test row's prediction, for each estimator and split in turn. */
  readonly onPredictions?: (predictions: TestPredictions) => void | Promise<void>;
}

function predictionsOf(
  { name, rows, shared }: SplitPlan,
  { name: estimator, scores, outcome }: FinishedTrial,
): TestPredictions {
  const { interval, likes, fallback } = outcome;
  const folds = rows.map((row) => shared.folds[row]);
  return { estimator, split: name, rows, folds, estimate: scores, ...interval, liked: likes?.predicted, fallback };
}

/** About how much of the work comes before the fits without context. */
const FIRST_ROUND = 0.75;

async function compare(methods: NamedMethod[], experiment: Experiment, options: EvaluateOptions): Promise<Evaluation> {
  const { data, seed, n, likedShare } = experiment;
  const { splitters = defaultSplitters(data), verdict = true, zTests, onPredictions } = options;
  const by = headingOf(experiment.by);
  const chosen = (options.metrics ?? defaultMetrics()).map((metric) =>
    headingOf(metric).id === by.id ? experiment.by : metric,
  );
  const metrics = chosen.includes(experiment.by) ? chosen : [experiment.by, ...chosen];
  checkListsMeasured(options, metrics);
  const lists = metrics.some(({ readsLists }) => readsLists) ? experiment.lists : 0;
  const plans = splitters.map((splitter) => planSplit(data, splitter, { ...experiment, lists }));

  const folds = sumOf(plans.map((plan) => plan.folds.length));
  experiment.expect(folds * methods.length, verdict && data.codes.length > 2 ? FIRST_ROUND : 1);
  const [comparisons, described] = await Promise.all([
    Promise.all(plans.map((plan) => compareOnSplit(experiment, plan, { methods, metrics, verdict, zTests }))),
    (async () => describeData(data))(),
  ]);
  for (const { plan, trials } of comparisons)
    for (const trial of trials) if (trial.outcome) await onPredictions?.(predictionsOf(plan, trial));

  const refits = comparisons.map((comparison) => comparison.refits);
  experiment.expect(sumOf(refits), 1);
  // Any split that tests context can carry the verdict, so they share the chance of a false one.
  const alpha = ALPHA / Math.max(1, refits.filter((count) => count > 0).length);
  const splits = await Promise.all(comparisons.map(({ conclude }) => conclude(alpha)));
  options.onProgress?.(1);
  return {
    verdict: verdict ? verdictOn(splits, by, described) : untested("The fits without context were skipped."),
    splits,
    by,
    metrics: metrics.map(headingOf),
    estimators: methods.map((method) => ({ name: method.name, spec: specOf(method) })),
    ...{ seed, n, likedShare },
    data: described,
  };
}

/**
 * Compares methods on the same folds, and says whether context helps. A method is an estimator, alone or as
 * `{ estimator, ranker }`. One that fails is reported among the rest.
 */
export async function evaluate(
  given: readonly (Estimator | Method)[],
  data: Dataset,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  if (given.length === 0) throw new InputError("give at least one estimator to evaluate");
  const methods = given.map((each) => {
    const { estimator, ranker = options.ranker }: Method = "estimator" in each ? each : { estimator: each };
    return { estimator, ranker };
  });
  const experiment = createExperiment(methods, data, options);
  return unlessAborted(compare(nameAll(methods), experiment, options), options.signal);
}
