import { UNKNOWN, USER } from "@ctxrec/data";
import type { Posterior, TermPosterior } from "../state/posterior";
import { isIntercept } from "../terms/term";
import type { Batch } from "./batch";
import { addFactorScores, addFactorVariances, contextRows } from "./factor-scores";

function addIntercepts(out: Float64Array, codes: Int32Array, means: Float32Array): void {
  for (let row = 0, size = codes.length; row < size; row++) {
    const code = codes[row];
    if (code >= 0) out[row] += means[code];
  }
}

/** A group without ratings adds nothing to the mean. */
export function addTermMeans({ term, width, means }: TermPosterior, batch: Batch, out: Float64Array): void {
  const { codes } = batch.groupsOf(term.by);
  const columns = batch.featuresOf(term);
  if (!columns) {
    addIntercepts(out, codes, means);
    return;
  }
  columns.forEach((column, k) => {
    for (let row = 0; row < codes.length; row++)
      if (codes[row] >= 0) out[row] += means[codes[row] * width + k] * column[row];
  });
}

/** Training left a term out where a value was unknown. So an unknown value counts only as far as training knew it. */
function addTermVariances(
  { term, width, varianceRatios, variance, coverage }: TermPosterior,
  batch: Batch,
  out: Float64Array,
): void {
  const { codes } = batch.groupsOf(term.by);
  const slope = width === 1 ? batch.featuresOf(term)?.[0] : undefined;
  for (let row = 0; row < codes.length; row++) {
    const ratio = codes[row] >= 0 ? varianceRatios[codes[row]] : codes[row] === UNKNOWN ? coverage : 1;
    out[row] += variance * ratio * (slope ? slope[row] ** 2 : 1);
  }
}

/** The posterior mean of the sum of all terms. */
export function latentMeans({ terms, factors }: Posterior, batch: Batch): Float64Array {
  const constant = terms.find(({ term }) => term.by.length === 0 && isIntercept(term));
  const means = new Float64Array(batch.cells.size).fill(constant?.means[0] ?? 0);
  for (const term of terms) if (term !== constant) addTermMeans(term, batch, means);
  if (factors) addFactorScores(factors, batch.cells, contextRows(factors, batch.groupsOf), means);
  return means;
}

export function noiseVariances({ noise, userNoise }: Posterior, { cells }: Batch): Float64Array {
  const variances = new Float64Array(cells.size).fill(noise);
  const users = cells.codes[USER];
  if (userNoise)
    for (let row = 0; row < users.length; row++) if (users[row] >= 0) variances[row] *= userNoise[users[row]];
  return variances;
}

/** The variance of a new latent rating: the noise, and the posterior variance of each term. */
export function latentVariances(posterior: Posterior, batch: Batch): Float64Array {
  const variances = noiseVariances(posterior, batch);
  for (const term of posterior.terms) addTermVariances(term, batch, variances);
  if (posterior.factors) addFactorVariances(posterior.factors, batch.cells, variances);
  return variances;
}
