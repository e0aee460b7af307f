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
  type Rows,
  type Space,
  type Spelling,
  type Table,
  UNKNOWN,
  type Unknown,
  USER,
} from "@ctxrec/data";
export type { Emptiness } from "./lists/empty";
export type { Condition, Where } from "./lists/filters/where";
export type { ListQuery, RecommendOptions, SimilarOptions, SimilarQuery } from "./lists/options";
export type { ListBatch } from "./lists/recommend";
export {
  type Candidate,
  type Catalogue,
  type Draft,
  defineReranker,
  type Reranker,
  type Reranking,
  rerankers,
} from "./lists/rerankers/reranker";
export type { List, Result } from "./lists/results";
export { load, type Plugins } from "./model-file/load";
export { defineEstimator, type Estimator, estimators, type Fitter } from "./plugin/estimator";
export { type Change, type Interval, type Model, perCell, wrapModel } from "./plugin/model";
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
export { createRegistry, type Defaults, type Registry } from "./plugin/registry";
export type { Run, RunOptions } from "./plugin/run";
export { defineState, type StateDefinition, type StateFormat } from "./plugin/state";
export type { RuleCondition } from "./reasons/conditions";
export type { Coordinate } from "./reasons/estimates";
export type { Cause, Reason, WordedReason } from "./reasons/reason";
export type { Answers } from "./recommender/answers";
export type { Explanation } from "./recommender/explain";
export type { Fallback } from "./recommender/fallback";
export type { Fitted } from "./recommender/fitted";
export type { Prediction } from "./recommender/predict";
export type { Predictions, Recommender } from "./recommender/recommender";
export type { PredictOptions, Query, QueryValue } from "./recommender/schemas";
export { type TrainOptions, train } from "./recommender/train";
export type { Update } from "./update/update";
