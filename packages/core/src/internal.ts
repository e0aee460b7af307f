// For ctxrec's own packages. Anything here may change in any release.

export { dimensionOfTarget } from "./lists/filters/facets";
export type { Met } from "./lists/filters/met";
export { listQuerySchema, recommendOptionsSchema, similarOptionsSchema, similarQuerySchema } from "./lists/options";
export { listItems, listsIn } from "./lists/recommend";
export { builtInRerankers, type RerankOptions } from "./lists/rerankers/options";
export { topK } from "./lists/top-k";
export { appliesTo } from "./plugin/estimator";
export { slotOf } from "./plugin/registry";
export { createRun, stepOf } from "./plugin/run";
export { type Setting, withOptions } from "./plugin/spec";
export { renameFields } from "./plugin/state";
export { wordCondition } from "./reasons/conditions";
export { wordReason } from "./reasons/reason";
export { answerCells, rawScores } from "./recommender/answers";
export { fit, fittedOf } from "./recommender/fitted";
export { sharedSpaceOf } from "./recommender/recommender";
export { predictOptionsSchema, querySchema } from "./recommender/schemas";
export { checkTrainable } from "./recommender/train";
