// The two rounds on one split: every method as it is, and then those that use context fitted without it.
import { USER } from "@ctxrec/data";
import { contextTest } from "../context-test/gains";
import { calibrationOf, precisionRecallOf } from "../metrics/curves";
import { ndcg } from "../metrics/lists";
import { headingOf, type Metric, metricValue, type Outcome } from "../metrics/metric";
import { rmse } from "../metrics/ratings";
import { segmentResults } from "../metrics/segments";
import { diversity, longTail, novelty } from "../metrics/variety";
import type { MethodResult, SplitResult } from "../results";
import { userBootstrap } from "../significance/bootstrap";
import { zTestsOf } from "../significance/z-test";
import type { SplitPlan } from "../splits/plan";
import { type Experiment, shapesLists } from "../trials/experiment";
import type { NamedMethod } from "../trials/methods";
import { messageOf, runTrial, type Trial } from "../trials/trial";
import { listed, percent } from "../wording";
import { costOfOptions, describeLists } from "./advice";
import { leaderboardOf, purposeOf, rankBy } from "./leaderboard";

export interface Comparison {
  readonly methods: readonly NamedMethod[];
  readonly metrics: readonly Metric[];
  readonly verdict: boolean;
  readonly zTests?: boolean;
}

function measureAll(metrics: readonly Metric[], outcome: Outcome | undefined, faults: string[] = []) {
  function measure(metric: Metric): number | null {
    try {
      return metricValue(outcome && metric.measure(outcome));
    } catch (fault) {
      faults.push(`metric ${metric.toJSON().use}: ${messageOf(fault)}`);
      return null;
    }
  }
  return Object.fromEntries(metrics.map((metric) => [metric.toJSON().use, measure(metric)]));
}

function resultOf(trial: Trial, metrics: readonly Metric[]): MethodResult {
  const { name, ranker, outcome, error } = trial;
  const faults = error === undefined ? [] : [error];
  const ofLists = metrics.filter(({ readsLists }) => readsLists);
  return {
    estimator: name,
    ranker: ranker?.toJSON().use,
    metrics: measureAll(metrics, outcome, faults),
    plainLists: trial.outcome && trial.plain && measureAll(ofLists, trial.plain),
    error: faults.length > 0 ? faults.join("; ") : undefined,
    calibration: outcome && calibrationOf(outcome),
    precisionRecall: outcome && precisionRecallOf(outcome),
  };
}

function relevantItems({ data, relevant, likedShare }: Experiment): string {
  if (relevant) return `the items with a test event of the type ${listed(relevant)}`;
  return data.space.implicit
    ? "the user's test items"
    : `the test items in the user's top ${percent(likedShare)} of ratings`;
}

const having = (metrics: readonly Metric[], ...kinds: { id: string }[]) =>
  metrics.filter((metric) => kinds.some(({ id }) => id === metric.toJSON().use));

/** Runs the first round. The second waits for `conclude`, so that every split's first round is queued at once. */
export async function compareOnSplit(experiment: Experiment, plan: SplitPlan, comparison: Comparison) {
  const { by, data, seed } = experiment;
  const { methods, metrics, verdict, zTests } = comparison;
  const test = verdict ? contextTest(experiment, plan) : undefined;
  const asked = { lists: true, plainLists: shapesLists(experiment), views: test?.views };
  const trials = await Promise.all(methods.map((method) => runTrial(experiment, plan, method, asked)));
  const resample = userBootstrap(plan.test.codes[USER], seed);
  const ranked = rankBy(by, trials, resample);
  const users = ranked.filter(({ views, sameAs }) => views && !sameAs);

  async function conclude(alpha: number): Promise<SplitResult> {
    const findings = await test?.findGains(users, resample, alpha);
    const leading = leaderboardOf(by, ranked);
    const others = having(metrics, rmse, ndcg)
      .filter((metric) => purposeOf(metric) !== purposeOf(by))
      .map((metric) => leaderboardOf(metric, rankBy(metric, trials, resample)))
      .filter(({ placings }) => placings.length > 0);
    const leaderboards = [leading, ...others];

    const unranked = trials.filter((trial) => !ranked.some(({ name }) => name === trial.name));
    const results = [...ranked, ...unranked].map((trial, place): MethodResult => {
      const result = resultOf(trial, metrics);
      const { sameAs, interval, behind } = leading.placings[place] ?? {};
      const error = result.error ?? findings?.faults.get(trial.name);
      return { ...result, sameAs, interval, behind, gain: findings?.gains.get(sameAs ?? trial.name), error };
    });
    const bestLists = leaderboards.find(({ purpose }) => purpose === "lists")?.placings[0]?.estimator;
    const cost = costOfOptions(
      results.find(({ estimator }) => estimator === bestLists),
      having(metrics, ndcg, diversity, novelty, longTail).map(headingOf),
    );
    const [leader] = ranked;
    return {
      name: plan.name,
      method: plan.method,
      question: plan.question,
      folds: plan.folds.length,
      testRows: plan.test.size,
      lists: describeLists(plan, relevantItems(experiment)),
      advice: [...leaderboards.map(({ advice }) => advice), ...(cost ? [cost] : [])].join(" "),
      listOptions: cost,
      leaderboards,
      results,
      zTests: zTests ? zTestsOf(trials, metrics) : [],
      testedContexts: test?.names ?? [],
      contexts: findings?.contexts,
      segments: leader?.score.cases && {
        estimator: leader.name,
        results: segmentResults(
          data,
          plan,
          leader.score.cases,
          leader === users[0] ? findings?.without?.cases : undefined,
        ),
      },
    };
  }

  return { plan, trials, refits: users.length * plan.folds.length, conclude };
}
