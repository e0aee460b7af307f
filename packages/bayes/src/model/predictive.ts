import { errorFunction } from "simple-statistics";
import type { Posterior } from "../state/posterior";
import type { Batch } from "./batch";
import { latentMeans, latentVariances } from "./latent";

export const normalCdf = (x: number): number => (1 + errorFunction(x * Math.SQRT1_2)) / 2;

/** The mean and, on request, the variance of each cell's standardised rating. */
export interface Moments {
  readonly means: Float64Array;
  readonly variances?: Float64Array;
}

export function predictive(
  posterior: Posterior,
  steps: readonly number[],
  batch: Batch,
  withVariances: boolean,
): Moments {
  const { cuts } = posterior;
  const means = latentMeans(posterior, batch);
  if (!cuts) return { means, variances: withVariances ? latentVariances(posterior, batch) : undefined };

  const variances = latentVariances(posterior, batch);
  for (let row = 0; row < means.length; row++) {
    const sd = Math.sqrt(variances[row]);
    let first = steps[0];
    let second = steps[0] ** 2;
    for (let k = 0; k < cuts.length; k++) {
      const above = normalCdf((means[row] - cuts[k]) / sd);
      first += above * (steps[k + 1] - steps[k]);
      second += above * (steps[k + 1] ** 2 - steps[k] ** 2);
    }
    means[row] = first;
    variances[row] = Math.max(0, second - first ** 2);
  }
  return { means, variances };
}
