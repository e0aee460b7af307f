export { type EvaluateOptions, evaluate } from "./comparison/evaluate";
export { type Executor, ExecutorError, inProcess } from "./execution/executor";
export type { Job, Tasks } from "./execution/jobs";
export { listsForAll } from "./execution/lists-for-all";
export type { UserList } from "./execution/run-lists";
export { f1, macroF1, macroPrecision, macroRecall, precision, precisionAtRecall, recall } from "./metrics/likes";
export { catalogueCoverage, listPrecision, listRecall, mrr, ndcg } from "./metrics/lists";
export { type Cases, defineMetric, type Metric, metrics, type Outcome } from "./metrics/metric";
export { answered, intervalCoverage, mae, rmse } from "./metrics/ratings";
export { answerSeconds, fitSeconds } from "./metrics/seconds";
export { diversity, longTail, novelty } from "./metrics/variety";
export { plugin as default } from "./plugin";
export type {
  ConfidenceInterval,
  Evaluation,
  Gain,
  Leaderboard,
  MethodResult,
  MetricHeading,
  SplitResult,
  TestPredictions,
  Verdict,
} from "./results";
export { resultRows } from "./results";
export { byTime, leaveLastOut } from "./splits/chronological";
export { givenFolds, givenTest } from "./splits/given";
export { byItem, byPair, byRow, byUser } from "./splits/k-fold";
export { defineSplitter, NEVER_TESTED, type Split, type Splitter, splitters } from "./splits/splitter";
export { stratified } from "./splits/stratified";
export type { Method } from "./trials/methods";
export type { Point, SearchSpace } from "./tuning/search-space";
export { type TuneOptions, type Tuning, tune } from "./tuning/tune";
