export {
  type Attribute,
  type Cells,
  type Dataset,
  type DatasetOptions,
  type Dimension,
  dataset,
  type Id,
  InputError,
  ITEM,
  isInputError,
  type Message,
  type OptionUse,
  option,
  type Rows,
  type Space,
  type Spelling,
  say,
  type Table,
  UNKNOWN,
  type Unknown,
  USER,
  wordMessage,
} from "@ctxrec/data";
export * from "./lists";
export { load, type Plugins } from "./model-file/load";
export { appliesTo, defineEstimator, type Estimator, estimators, type Fitter } from "./plugin/estimator";
export {
  type Change,
  type Interval,
  type Model,
  perCell,
  wrapModel,
} from "./plugin/model";
export type { Plain, Row, Summary } from "./plugin/plain";
export {
  type Blueprint,
  type Definition,
  defineKind,
  definePlugin,
  type Factory,
  type Kind,
  type Part,
  type Plugin,
  type Spec,
} from "./plugin/plugin";
export { defineRanker, type Ranker, type RankerFitter, type RankerModel, rankers } from "./plugin/ranker";
export type { Ranking } from "./plugin/ranking";
export { createRegistry, type Defaults, MAX_SPEC_DEPTH, type Registry, slotOf } from "./plugin/registry";
export { createRun, type Run, type RunOptions, stepOf } from "./plugin/run";
export { type Setting, withOptions } from "./plugin/spec";
export { defineState, renameFields, type StateDefinition, type StateFormat } from "./plugin/state";
export type { RuleCondition } from "./reasons/conditions";
export type { Coordinate } from "./reasons/estimates";
export { type Cause, type Reason, type WordedReason, wordReason } from "./reasons/reason";
export { type Answers, answerCells, rawScores } from "./recommender/answers";
export type { Explanation } from "./recommender/explain";
export type { Fallback } from "./recommender/fallback";
export { type Fitted, fit, fittedOf } from "./recommender/fitted";
export type { Prediction } from "./recommender/predict";
export type { Predictions, Recommender } from "./recommender/recommender";
export {
  type PredictOptions,
  predictOptionsSchema,
  type Query,
  type QueryValue,
  querySchema,
} from "./recommender/schemas";
export { checkTrainable, type TrainOptions, train } from "./recommender/train";
export type { Update } from "./update/update";
