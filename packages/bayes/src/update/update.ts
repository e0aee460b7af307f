import type { Change } from "@ctxrec/core";
import { ITEM, USER } from "@ctxrec/data";
import type { Catalogue } from "../design/catalogue";
import { extending } from "../design/groupings";
import { type Batch, batchOf } from "../model/batch";
import { knownPairsFor } from "../model/blend";
import { contextRows, firstMemberRow, memberRows } from "../model/factor-scores";
import { latentMeans, latentVariances, noiseVariances } from "../model/latent";
import { normalCdf } from "../model/predictive";
import type { FactorPosterior, Fit, Posterior } from "../state/posterior";
import { Correction, correct } from "./correction";
import { forgetUsers } from "./forget";
import { widen } from "./widen";

/** An item's factors move only while they are this unsure, so that most updates share the items' table. */
const UNSETTLED = 0.5;
const FAR = 8;

const density = (x: number) => Math.exp(-(x ** 2) / 2) / Math.sqrt(2 * Math.PI);

/** How far each rating lies from its estimate, and how noisy it is. A probit's step becomes the normal observation that tells as much. */
function observations(posterior: Posterior, steps: readonly number[], batch: Batch, ratings: Float64Array) {
  const { cuts } = posterior;
  const means = latentMeans(posterior, batch);
  const noises = noiseVariances(posterior, batch);
  if (!cuts) return { misses: ratings.map((rating, row) => rating - means[row]), noises };
  const variances = latentVariances(posterior, batch);
  const misses = ratings.map((rating, row) => {
    const level = cuts.filter((_, k) => rating > (steps[k] + steps[k + 1]) / 2).length;
    const sd = Math.sqrt(variances[row]);
    const low = Math.min(3.5, level > 0 ? (cuts[level - 1] - means[row]) / sd : -FAR);
    const high = Math.max(-3.5, low + 0.01, level < cuts.length ? (cuts[level] - means[row]) / sd : FAR);
    const mass = normalCdf(high) - normalCdf(low);
    const shift = (density(low) - density(high)) / mass;
    const narrowing = Math.max(0.01, Math.min(1, shift ** 2 - (low * density(low) - high * density(high)) / mass));
    noises[row] += variances[row] * (1 / narrowing - 1);
    return (sd * shift) / narrowing;
  });
  return { misses, noises };
}

/** Each side is corrected with the other held still. Returns the copies that the corrections write to. */
function factorCorrections(
  factors: FactorPosterior,
  batch: Batch,
): { factors: FactorPosterior; corrections: Correction[] } {
  const { rank } = factors;
  const contexts = contextRows(factors, batch.groupsOf);
  const corrections: Correction[] = [];
  const sides = factors.sides.map((side, own) => {
    const codes = batch.cells.codes[own].map((code) =>
      own === ITEM && side.varianceRatios[code] < UNSETTLED ? -1 : code,
    );
    if (codes.every((code) => code < 0)) return side;
    const copy = { ...side, rows: side.rows.slice(), varianceRatios: side.varianceRatios.slice() };
    const other = own === USER ? ITEM : USER;
    const partners = [memberRows(factors, other, batch.cells), ...contexts];
    const { rows } = factors.sides[other];
    const featureOf = (row: number, k: number) =>
      partners.reduce((sum, at) => sum + (at[row] < 0 ? 0 : rows[at[row] * rank + k]), 0);
    corrections.push(
      new Correction(
        { ...copy, width: rank, means: copy.rows.subarray(firstMemberRow(factors) * rank) },
        codes,
        featureOf,
      ),
    );
    return copy;
  });
  return { factors: { ...factors, sides }, corrections };
}

/** Takes the saved posterior as the prior for the new ratings. Variances, covariances and cuts stay as they were. */
export function updateFit(before: Fit, catalogue: Catalogue, { added, forget }: Change): Fit {
  const fit = forget.length > 0 ? forgetUsers(before, catalogue, forget) : before;
  const pairings = { ...fit.pairings };
  const batch = batchOf(catalogue, fit, added, extending(pairings));
  const ratings = added.ratings.map((rating) => (rating - fit.centre) / fit.sd);
  const components = fit.components.map((component) => {
    // Asking for them notes the new pairs as known.
    knownPairsFor(component, catalogue, batch);
    const posterior = widen(component.posterior, added.space, batch);
    const { misses, noises } = observations(posterior, fit.steps, batch, ratings);
    const latent = posterior.factors && factorCorrections(posterior.factors, batch);
    const corrections = posterior.terms.map((own) => {
      const columns = batch.featuresOf(own.term);
      return new Correction(own, batch.groupsOf(own.term.by).codes, (row, k) => (columns ? columns[k][row] : 1));
    });
    correct([...corrections, ...(latent?.corrections ?? [])], misses, noises);
    return { ...component, posterior: { ...posterior, factors: latent?.factors } };
  });
  return { ...fit, pairings, components };
}
