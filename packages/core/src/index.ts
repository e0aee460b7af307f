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
export * from "./plugin/estimator";
export * from "./plugin/model";
export * from "./plugin/plugin";
export * from "./plugin/ranker";
export * from "./plugin/registry";
export * from "./plugin/run";
export * from "./plugin/spec";
export * from "./plugin/state";
export type { Coordinate } from "./reasons/estimates";
export * from "./reasons/reason";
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
export { applyChange } from "./update/apply-change";
export type { Update } from "./update/update";
