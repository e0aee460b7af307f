export { cholesky, invertSymmetric, solveCholesky } from "./algebra/cholesky";
export { correlator, type Matrix, ratingMatrix, ratingRow, transpose } from "./algebra/correlations";
export { cosinesTo, dotRows, lengthened } from "./algebra/factors";
export { LeastSquares } from "./algebra/least-squares";
export { meanOf, meanSquare, sumByCode, sumOf } from "./algebra/moments";
export {
  type Biases,
  countOf,
  effectOf,
  explainBiases,
  leftBy,
  residualsOf,
  type SavedBiases,
  scoreBiases,
} from "./biases/biases";
export { fitBiases, isSeldomLeftOut } from "./biases/fit";
export { foldIntoBiases, saveBiases, updateBiases } from "./biases/fold-in";
export { bestCuts, type Cut } from "./cuts";
export { likedLabels, likedThresholds, type Thresholds, thresholdOf } from "./liked";
export { endOfData, endOfTimes, timeDimensionOf } from "./now";
export { codingOf, inPairOrder, isUsual, pairsOf, pairsRepeat } from "./pairs";
export { popularityChange, popularityOf } from "./popularity";
export { createRandom, deriveSeed, mix, type Random } from "./random";
export {
  arrayOf,
  biasesSchema,
  checkBy,
  codesWithin,
  matrixSchema,
  placeIn,
  ratingsSchema,
  type SavedRatings,
} from "./state-schemas";
export { compacted, filterRows, projectChange, type RowChange, rowsByCode, withRatings } from "./updating/change";
export { Overlay } from "./updating/overlay";
export { type Rating, RatingStore, type RowList } from "./updating/rating-store";
export { extendLevel, type SavedLevel } from "./updating/saved-levels";
export { RECENT_SHARE, type SavedStore, storeSchema } from "./updating/saved-store";
export { matrixOf, type SparseRow, SparseRows } from "./updating/sparse-rows";
export { type Fold, rowDraws, validationFolds, validationSplit } from "./validation";
