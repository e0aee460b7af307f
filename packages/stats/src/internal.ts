// For ctxrec's own packages. Anything here may change in any release.

export { invertSymmetric } from "./algebra/cholesky";
export { ratingRow, transpose } from "./algebra/correlations";
export { cosinesTo, dotRows, lengthened } from "./algebra/factors";
export { meanOf, meanSquare, sumByCode, sumOf } from "./algebra/moments";
export { countOf, effectOf, explainBiases, leftBy } from "./biases/biases";
export { isSeldomLeftOut } from "./biases/fit";
export { bestCuts } from "./cuts";
export { thresholdOf } from "./liked";
export { extendTimeline, isTimeline, type Timeline, timelineOf } from "./now";
export { codingOf, inPairOrder, isUsual, ownersOf, pairsOf, pairsRepeat } from "./pairs";
export { popularityChange } from "./popularity";
export { mix } from "./random";
export { areOffsets, biasesSchema, codesWithin, ensure, isCsr, placeIn } from "./state-schemas";
export { compacted, filterRows, projectChange, rowsByCode, rowsOfPairs, withRatings } from "./updating/change";
export { Counts } from "./updating/counts";
export { extendLevel, type SavedLevel } from "./updating/saved-levels";
export { MOST_RECENT, storeSchema } from "./updating/saved-store";
export { matrixOf } from "./updating/sparse-rows";
