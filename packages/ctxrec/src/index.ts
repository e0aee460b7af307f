export { biases, mean, mf, popularity, regression, trending } from "@ctxrec/baselines";
export { bayes } from "@ctxrec/bayes";
export {
  type Explanation,
  type Id,
  InputError,
  isInputError,
  type List,
  type Prediction,
  type Result,
  type TrainOptions,
  type Update,
} from "@ctxrec/core";
export { implicit, ranker } from "@ctxrec/implicit";
export { collaborative, content, knn } from "@ctxrec/knn";
export { reduction } from "@ctxrec/reduction";
export { liked, ripper } from "@ctxrec/rules";
export type { Dataset, ListQuery, Query, Recommender, RecommendOptions, SimilarOptions, Where } from "./names";
export { dataset, load, train } from "./recommender";
