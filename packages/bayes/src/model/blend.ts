import { ITEM } from "@ctxrec/data";
import type { Catalogue } from "../design/catalogue";
import type { Fit, Member } from "../posterior";
import type { Batch } from "./batch";
import { predictive } from "./predictive";

/** At least 0 for each cell whose user has rated its item. */
export const knownPairs = ({ space }: Catalogue, batch: Batch): Int32Array =>
  batch.groupsOf(space.dimensions.slice(0, ITEM + 1).map(({ name }) => name)).codes;

export function weightAt({ weights }: Member, catalogue: Catalogue, batch: Batch): (row: number) => number {
  if (weights[0] === weights[1]) return () => weights[0];
  const known = knownPairs(catalogue, batch);
  return (row) => weights[known[row] >= 0 ? 1 : 0];
}

/** The posterior mean of each cell's rating. */
export function blendedMeans(fit: Fit, catalogue: Catalogue, batch: Batch): Float64Array {
  const { centre, spread, steps, members } = fit;
  let blend: Float64Array | undefined;
  for (const member of members) {
    const { means } = predictive(member.posterior, steps, batch, false);
    const weight = weightAt(member, catalogue, batch);
    for (let row = 0; row < means.length; row++)
      means[row] = (blend ? blend[row] : centre) + spread * weight(row) * means[row];
    blend = means;
  }
  return blend as Float64Array;
}

/** A normal with the mean and the variance of the members' mixture, cut at ±`reach` standard deviations. */
export function blendedInterval(
  fit: Fit,
  catalogue: Catalogue,
  batch: Batch,
  reach: number,
): { low: Float64Array; high: Float64Array } {
  const [firsts, seconds] = [0, 1].map(() => new Float64Array(batch.cells.size));
  for (const member of fit.members) {
    const { means, variances } = predictive(member.posterior, fit.steps, batch, true);
    const weight = weightAt(member, catalogue, batch);
    for (let row = 0; row < means.length; row++) {
      firsts[row] += weight(row) * means[row];
      seconds[row] += weight(row) * (means[row] ** 2 + (variances as Float64Array)[row]);
    }
  }
  for (let row = 0; row < firsts.length; row++) {
    const mean = fit.centre + fit.spread * firsts[row];
    const half = reach * fit.spread * Math.sqrt(Math.max(0, seconds[row] - firsts[row] ** 2));
    firsts[row] = mean - half;
    seconds[row] = mean + half;
  }
  return { low: firsts, high: seconds };
}
