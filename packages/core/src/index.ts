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
  type Rows,
  type Space,
  type Table,
  UNKNOWN,
  type Unknown,
  USER,
} from "@ctxrec/data";
export { type Answers, answerCells, type Fallback, rawScores } from "./answers";
export { applyChange } from "./apply-change";
export * from "./estimator";
export type { Explanation } from "./explain";
export { dimensionOfTarget } from "./facets";
export { type Fitted, fittedOf } from "./fitted";
export type { Met } from "./grid";
export { load, type Plugins } from "./load";
export * from "./model";
export * from "./plugin";
export type { Prediction } from "./predict";
export { topItems } from "./rank";
export type { Predictions, Recommender } from "./recommender";
export * from "./registry";
export type { List, Result } from "./results";
export * from "./run";
export * from "./schemas";
export * from "./spec";
export * from "./top-k";
export { checkTrainable, train } from "./train";
export type { Update } from "./update";
