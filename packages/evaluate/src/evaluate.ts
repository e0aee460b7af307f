import { checkTrainable, type Estimator } from "@ctxrec/core";
import { counted, type Dataset, InputError, USER } from "@ctxrec/data";
import { countRetrials, findGains } from "./context-gains";
import { describeData } from "./describe-data";
import type { Evaluation, MetricHeading, Predictions, SplitResult } from "./evaluation";
import type { Sight } from "./fold";
import { ALPHA, scoreOf } from "./judge";
import { type Entrant, inOrder, leaderboardOf, type Standing } from "./leaderboard";
import type { Metric } from "./metric";
import { nameAll } from "./names";
import { type Plan, planSplit, usualSplitters } from "./plan";
import { usualMetrics } from "./plugin";
import { segmentFigures } from "./segments";
import { type BenchOptions, openSession, type Session, unlessAborted } from "./session";
import { userBootstrap } from "./significance";
import type { Splitter } from "./splitter";
import { type Answered, runTrial } from "./trial";
import { adviceOn, untested, verdictOn } from "./verdict";
import { zTestsOf } from "./z-tests";

export interface EvaluateOptions extends BenchOptions {
  /** Default: by row, and also by pair where pairs repeat. */
  readonly splitters?: readonly Splitter[];
  /** Default: all the built-in ones. */
  readonly metrics?: readonly Metric[];
  /** False skips the fits without context, and with them the verdict. */
  readonly verdict?: boolean;
  /** Gets every test row's prediction, for each estimator and split in turn. */
  readonly onPredictions?: (predictions: Predictions) => void | Promise<void>;
}

const headingOf = (metric: Metric): MetricHeading => ({
  id: metric.toJSON().use,
  label: metric.label,
  better: metric.better,
});

function describeLists({ queries, possibleQueries, rule }: Plan): string | undefined {
  if (queries.length === 0) return undefined;
  const sampled = queries.length < possibleQueries ? `a sample of ${queries.length.toLocaleString("en")} of ` : "";
  const met = rule.met === "context" ? "met in the same context" : "already met";
  const asked = `${sampled}${counted(possibleQueries, "user-and-context case")}`;
  return `Lists are the top ${rule.n} of all items but those ${met}, for ${asked}.`;
}

function predictionsOf(estimator: string, { name, rows, shared }: Plan, { scores, outcome }: Answered): Predictions {
  const { interval, likes, fallback } = outcome;
  const folds = rows.map((row) => shared.folds[row]);
  return { estimator, split: name, rows, folds, estimate: scores, ...interval, liked: likes?.said, fallback };
}

/** The two rounds on one split. They are apart so that every split's first round can be queued at once. */
function contestOn(session: Session, plan: Plan, metrics: readonly Metric[]) {
  const { by, data } = session;
  let resample: ReturnType<typeof userBootstrap> | undefined;

  async function stand({ name, estimator }: Entrant, contexts?: Sight): Promise<Standing> {
    const lists = plan.queries.length > 0 && (contexts ? [by] : metrics).some(({ readsLists }) => readsLists);
    const trial = await runTrial(session, plan, estimator, { lists, contexts });
    resample ??= userBootstrap(plan.test.codes[USER], session.seed);
    return { name, estimator, trial, score: scoreOf(by, trial.outcome, resample) };
  }

  async function rank(entrants: readonly Entrant[]): Promise<Standing[]> {
    return inOrder(await Promise.all(entrants.map((entrant) => stand(entrant))), by);
  }

  async function conclude(standings: readonly Standing[], alpha?: number): Promise<SplitResult> {
    const retrials = alpha ? findGains(session, standings, stand, alpha) : undefined;
    const [findings, board] = await Promise.all([retrials, (async () => leaderboardOf(standings, by, metrics))()]);
    const results = board.map((result) => ({
      ...result,
      gain: findings?.gains.get(result.sameAs ?? result.estimator),
      error: result.error ?? findings?.faults.get(result.estimator),
    }));
    const [{ name, score }] = standings;
    return {
      name: plan.name,
      method: plan.method,
      question: plan.question,
      folds: plan.folds.length,
      testRows: plan.test.size,
      lists: describeLists(plan),
      advice: adviceOn(results, headingOf(by)),
      results,
      zTests: zTestsOf(standings, metrics),
      contexts: findings?.contexts,
      segments: score?.cases && {
        estimator: name,
        figures: segmentFigures(data, plan, score.cases, findings?.without?.cases),
      },
    };
  }

  return { plan, rank, conclude };
}

async function compare(entrants: Entrant[], session: Session, options: EvaluateOptions): Promise<Evaluation> {
  const { data, seed, n } = session;
  const { splitters = usualSplitters(data), verdict = true, onPredictions } = options;
  const by = headingOf(session.by);
  const chosen = (options.metrics ?? usualMetrics()).map((metric) =>
    headingOf(metric).id === by.id ? session.by : metric,
  );
  const metrics = chosen.includes(session.by) ? chosen : [session.by, ...chosen];
  const lists = metrics.some(({ readsLists }) => readsLists) ? session.lists : 0;
  const contests = splitters.map((splitter) =>
    contestOn(session, planSplit(data, splitter, { ...session, lists }), metrics),
  );
  const foldsOf = (trials: (k: number) => number) =>
    contests.reduce((sum, { plan }, k) => sum + plan.folds.length * trials(k), 0);

  session.expect(
    foldsOf(() => entrants.length),
    verdict && data.codes.length > 2 ? 0.55 : 1,
  );
  const [standings, described] = await Promise.all([
    Promise.all(contests.map(({ rank }) => rank(entrants))),
    (async () => describeData(data))(),
  ]);
  for (const [k, { plan }] of contests.entries())
    for (const { name, trial } of standings[k])
      if (trial.outcome) await onPredictions?.(predictionsOf(name, plan, trial));

  session.expect(
    foldsOf((k) => countRetrials(session, standings[k])),
    1,
  );
  // Any split can carry the verdict, so they share the chance of a false one.
  const alpha = verdict ? ALPHA / contests.length : undefined;
  const splits = await Promise.all(contests.map(({ conclude }, k) => conclude(standings[k], alpha)));
  return {
    verdict: verdict ? verdictOn(splits, by, described) : untested("The fits without context were skipped."),
    splits,
    by,
    metrics: metrics.map(headingOf),
    estimators: entrants.map(({ name, estimator }) => ({ name, spec: estimator.toJSON() })),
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
  const session = openSession(estimators, data, options);
  return unlessAborted(compare(nameAll(estimators), session, options), options.signal);
}
