import { type Dataset, ITEM, USER } from "@ctxrec/data";
import { type Projection, project } from "@ctxrec/data/internal";
import { type Biases, fitBiases, residualsOf } from "@ctxrec/stats";
import { meanOf } from "@ctxrec/stats/internal";

/** What a two-dimensional estimator starts from: each pair's average, sorted by user and item, less its baseline. */
export interface PairResiduals {
  readonly pairs: Projection;
  /** Absent when no pair repeats. */
  readonly weights?: Float64Array;
  readonly biases: Biases;
  readonly residuals: Float64Array;
}

/** A pair weighs as its ratings do, yet the weights average 1: repeats of a pair are not fresh evidence. */
function weightsOf({ counts, size }: Projection): Float64Array | undefined {
  const weights = new Float64Array(counts);
  const mean = meanOf(weights);
  if (mean <= 1) return undefined;
  for (let pair = 0; pair < size; pair++) weights[pair] /= mean;
  return weights;
}

export function pairResiduals(data: Dataset): PairResiduals {
  const pairs = project(data, [USER, ITEM]);
  const weights = weightsOf(pairs);
  const biases = fitBiases(pairs, undefined, weights);
  return { pairs, weights, biases, residuals: residualsOf(biases, pairs) };
}
