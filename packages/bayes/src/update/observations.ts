import { concatenate } from "@ctxrec/data/internal";
import type { Batch } from "../model/batch";
import { latentMeans, latentVariances, noiseVariances } from "../model/latent";
import { normalCdf } from "../model/predictive";
import type { Posterior } from "../state/posterior";
import type { Observations } from "./correction";

/** Rows with their standardised ratings. NaN stands for a rating that is just as expected. */
export interface Rated {
  readonly batch: Batch;
  readonly ratings: Float64Array;
}

const FAR = 8;

const density = (x: number) => Math.exp(-(x ** 2) / 2) / Math.sqrt(2 * Math.PI);

/** A probit's step becomes the normal observation that tells as much, by matching moments. */
function observe(posterior: Posterior, steps: readonly number[], { batch, ratings }: Rated) {
  const { cuts } = posterior;
  const means = latentMeans(posterior, batch);
  const noises = noiseVariances(posterior, batch);
  if (!cuts) return { misses: ratings.map((rating, row) => rating - means[row] || 0), noises };
  const variances = latentVariances(posterior, batch);
  const misses = ratings.map((rating, row) => {
    if (Number.isNaN(rating)) return 0;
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

/** `known` has the rows that leave, and then those that stay. */
export function observationsOf(
  posterior: Posterior,
  steps: readonly number[],
  [known, added]: readonly Rated[],
  leaving: number,
): Observations {
  const both = [known, added].map((rated) => observe(posterior, steps, rated));
  const [misses, noises] = (["misses", "noises"] as const).map((name) =>
    concatenate(Float64Array, [both[0][name], both[1][name]]),
  );
  return { leaving, staying: known.ratings.length - leaving, misses, noises };
}
