import { contextsOf, USER } from "@ctxrec/data";
import type { Posterior } from "../state/posterior";
import { valueAt } from "../state/table";
import type { Batch } from "./batch";
import { addFactorScores, addFactorVariances } from "./factor-scores";
import { addTermMeans, addTermVariances } from "./term-scores";

/** The posterior mean of the sum of all terms. */
export function latentMeans({ terms, factors }: Posterior, batch: Batch): Float64Array {
  const means = new Float64Array(batch.cells.size);
  for (const term of terms) addTermMeans(term, batch, means);
  if (factors) addFactorScores(factors, batch, means);
  return means;
}

/** What no coefficient can explain: the noise, and the contexts that a cell leaves out. */
export function noiseVariances({ noise, userNoise, contextVariances }: Posterior, batch: Batch): Float64Array {
  const { codes, size } = batch.cells;
  const variances = new Float64Array(size).fill(noise);
  if (userNoise) for (let row = 0; row < size; row++) variances[row] *= valueAt(userNoise, codes[USER][row]);
  contextsOf(batch.catalogue.space).forEach((dimension, k) => {
    if (contextVariances[k] > 0)
      for (let row = 0; row < size; row++) if (codes[dimension][row] < 0) variances[row] += contextVariances[k];
  });
  return variances;
}

/** The variance of a new latent rating: the noise, and the posterior variance of each term. */
export function latentVariances(posterior: Posterior, batch: Batch): Float64Array {
  const variances = noiseVariances(posterior, batch);
  for (const term of posterior.terms) addTermVariances(term, batch, variances);
  if (posterior.factors) addFactorVariances(posterior.factors, batch.cells, variances);
  return variances;
}
