import { checkTrainable, type Estimator } from "@ctxrec/core";
import { counted, type Dataset, InputError, USER } from "@ctxrec/data";
import { countRefits, findGains } from "../context-test/gains";
import { untested, verdictOn } from "../context-test/verdict";
import type { Metric } from "../metrics/metric";
import { segmentResults } from "../metrics/segments";
import { defaultMetrics } from "../plugin";
import type { Evaluation, MetricHeading, SplitResult, TestPredictions } from "../results";
import { userBootstrap } from "../significance/bootstrap";
import { ALPHA, scoreOf } from "../significance/differences";
import { zTestsOf } from "../significance/z-test";
import { defaultSplitters, planSplit, type SplitPlan } from "../splits/plan";
import type { Splitter } from "../splits/splitter";
import { createExperiment, type Experiment, type ExperimentOptions, unlessAborted } from "../trials/experiment";
import type { ContextMask } from "../trials/run-fold";
import { type FinishedTrial, type Method, runTrial, type ScoredTrial } from "../trials/trial";
import { adviceOn } from "./advice";
import { describeData } from "./describe-data";
import { inOrder, leaderboardOf } from "./leaderboard";
import { nameAll } from "./methods";

export interface EvaluateOptions extends ExperimentOptions {
  /** Default: by row, and also by pair where pairs repeat. */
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

const headingOf = (metric: Metric): MetricHeading => ({
  id: metric.toJSON().use,
  label: metric.label,
  better: metric.better,
});

function describeLists({ queries, possibleQueries, rule }: SplitPlan): string | undefined {
  if (queries.length === 0) return undefined;
  const sampled = queries.length < possibleQueries ? `a sample of ${queries.length.toLocaleString("en")} of ` : "";
  const met = rule.met === "context" ? "met in the same context" : "already met";
  const asked = `${sampled}${counted(possibleQueries, "user-and-context case")}`;
  return `Lists are the top ${rule.n} of all items but those ${met}, for ${asked}.`;
}

function predictionsOf(
  estimator: string,
  { name, rows, shared }: SplitPlan,
  { scores, outcome }: FinishedTrial,
): TestPredictions {
  const { interval, likes, fallback } = outcome;
  const folds = rows.map((row) => shared.folds[row]);
  return { estimator, split: name, rows, folds, estimate: scores, ...interval, liked: likes?.predicted, fallback };
}

/** The two rounds on one split. They are apart so that every split's first round can be queued at once. */
function comparisonOn(experiment: Experiment, plan: SplitPlan, metrics: readonly Metric[], zTests = false) {
  const { by, data } = experiment;
  let resample: ReturnType<typeof userBootstrap> | undefined;

  async function measure({ name, estimator }: Method, contexts?: ContextMask): Promise<ScoredTrial> {
    const lists = plan.queries.length > 0 && (contexts ? [by] : metrics).some(({ readsLists }) => readsLists);
    const trial = await runTrial(experiment, plan, estimator, { lists, contexts });
    resample ??= userBootstrap(plan.test.codes[USER], experiment.seed);
    return { name, estimator, trial, score: scoreOf(by, trial.outcome, resample) };
  }

  async function rank(methods: readonly Method[]): Promise<ScoredTrial[]> {
    return inOrder(await Promise.all(methods.map((entrant) => measure(entrant))), by);
  }

  async function conclude(trials: readonly ScoredTrial[], alpha?: number): Promise<SplitResult> {
    const refits = alpha ? findGains(experiment, trials, measure, alpha) : undefined;
    const [findings, board] = await Promise.all([refits, (async () => leaderboardOf(trials, by, metrics))()]);
    const results = board.map((result) => ({
      ...result,
      gain: findings?.gains.get(result.sameAs ?? result.estimator),
      error: result.error ?? findings?.faults.get(result.estimator),
    }));
    const [{ name, score }] = trials;
    return {
      name: plan.name,
      method: plan.method,
      question: plan.question,
      folds: plan.folds.length,
      testRows: plan.test.size,
      lists: describeLists(plan),
      advice: adviceOn(results, headingOf(by)),
      results,
      zTests: zTests ? zTestsOf(trials, metrics) : [],
      contexts: findings?.contexts,
      segments: score?.cases && {
        estimator: name,
        results: segmentResults(data, plan, score.cases, findings?.without?.cases),
      },
    };
  }

  return { plan, rank, conclude };
}

async function compare(methods: Method[], experiment: Experiment, options: EvaluateOptions): Promise<Evaluation> {
  const { data, seed, n } = experiment;
  const { splitters = defaultSplitters(data), verdict = true, onPredictions } = options;
  const by = headingOf(experiment.by);
  const chosen = (options.metrics ?? defaultMetrics()).map((metric) =>
    headingOf(metric).id === by.id ? experiment.by : metric,
  );
  const metrics = chosen.includes(experiment.by) ? chosen : [experiment.by, ...chosen];
  const lists = metrics.some(({ readsLists }) => readsLists) ? experiment.lists : 0;
  const comparisons = splitters.map((splitter) =>
    comparisonOn(experiment, planSplit(data, splitter, { ...experiment, lists }), metrics, options.zTests),
  );
  const foldsOf = (trials: (k: number) => number) =>
    comparisons.reduce((sum, { plan }, k) => sum + plan.folds.length * trials(k), 0);

  experiment.expect(
    foldsOf(() => methods.length),
    verdict && data.codes.length > 2 ? 0.55 : 1,
  );
  const [trials, described] = await Promise.all([
    Promise.all(comparisons.map(({ rank }) => rank(methods))),
    (async () => describeData(data))(),
  ]);
  for (const [k, { plan }] of comparisons.entries())
    for (const { name, trial } of trials[k]) if (trial.outcome) await onPredictions?.(predictionsOf(name, plan, trial));

  experiment.expect(
    foldsOf((k) => countRefits(experiment, trials[k])),
    1,
  );
  // Any split can carry the verdict, so they share the chance of a false one.
  const alpha = verdict ? ALPHA / comparisons.length : undefined;
  const splits = await Promise.all(comparisons.map(({ conclude }, k) => conclude(trials[k], alpha)));
  return {
    verdict: verdict ? verdictOn(splits, by, described) : untested("The fits without context were skipped."),
    splits,
    by,
    metrics: metrics.map(headingOf),
    estimators: methods.map(({ name, estimator }) => ({ name, spec: estimator.toJSON() })),
    seed,
    n,
    data: described,
  };
}

/** Compares estimators on the same folds, and says whether context helps. One that fails is reported among the rest. */
export async function evaluate(
  estimators: readonly Estimator[],
  data: Dataset,
  options: EvaluateOptions = {},
): Promise<Evaluation> {
  if (estimators.length === 0) throw new InputError("give at least one estimator to evaluate");
  for (const estimator of estimators) checkTrainable(estimator, data);
  const experiment = createExperiment(estimators, data, options);
  return unlessAborted(compare(nameAll(estimators), experiment, options), options.signal);
}
