import { createRandom } from "@ctxrec/stats";
import { meanOf } from "@ctxrec/stats/internal";
import type { Cases } from "../metrics/metric";
import type { ConfidenceInterval } from "../results";

const RESAMPLES = 2000;
/** More users than this are resampled in random clusters, which has the same variance at a fixed cost. */
const MOST_CLUSTERS = 500;
/** With fewer users than this, resampling them says nothing. */
export const FEWEST_USERS = 10;

/** A metric's value, and what it came to in each resample of the users. */
export interface Resampled {
  readonly value: number;
  readonly draws: Float64Array;
}

export type Resampler = (cases: Cases) => Resampled | undefined;

/**
 * Resamples users with replacement, because one user's errors are not independent. Every call uses the same resamples,
 * so differences are paired. It returns undefined for cases that come from too few users.
 */
export function userBootstrap(users: Int32Array, seed: number): Resampler {
  const random = createRandom(seed);
  const distinct = random.shuffle([...new Set(users)]);
  const clusters = Math.min(distinct.length, MOST_CLUSTERS);
  const clusterOfUser = new Map(distinct.map((user, k) => [user, k % clusters]));
  const clusterOfRow = users.map((user) => clusterOfUser.get(user) as number);
  const picks = new Uint16Array(RESAMPLES * clusters);
  for (let k = 0; k < picks.length; k++) picks[k] = random.below(clusters);

  return ({ values, rows, finish = Number }) => {
    const sums = new Float64Array(clusters);
    const counts = new Float64Array(clusters);
    for (let k = 0; k < values.length; k++) {
      const cluster = clusterOfRow[rows ? rows[k] : k];
      sums[cluster] += values[k];
      counts[cluster]++;
    }
    if (counts.filter((count) => count > 0).length < FEWEST_USERS) return undefined;
    const value = finish(meanOf(values));
    const draws = new Float64Array(RESAMPLES);
    for (let draw = 0; draw < RESAMPLES; draw++) {
      let sum = 0;
      let count = 0;
      for (let k = draw * clusters; k < (draw + 1) * clusters; k++) {
        sum += sums[picks[k]];
        count += counts[picks[k]];
      }
      draws[draw] = count > 0 ? finish(sum / count) : value;
    }
    return { value, draws };
  };
}

export const difference = (a: Resampled, b: Resampled): Resampled => ({
  value: a.value - b.value,
  draws: a.draws.map((draw, k) => draw - b.draws[k]),
});

/**
 * Intervals that all hold at once with probability 1 − alpha. Each is as many standard errors wide as the largest
 * standardised deviation in a resample, which unlike Bonferroni's rule charges little for comparisons that move together.
 */
export function jointIntervals(
  estimates: readonly (Resampled | undefined)[],
  alpha = 0.05,
): (ConfidenceInterval | undefined)[] {
  const largest = new Float64Array(RESAMPLES);
  const errors = estimates.map((estimate) => {
    if (!estimate) return 0;
    const deviations = estimate.draws.map((draw) => Math.abs(draw - estimate.value));
    const error = Math.sqrt(meanOf(deviations.map((deviation) => deviation ** 2)));
    if (error > 0) for (let k = 0; k < RESAMPLES; k++) largest[k] = Math.max(largest[k], deviations[k] / error);
    return error;
  });
  const width = largest.sort()[Math.ceil((1 - alpha) * RESAMPLES) - 1];
  return estimates.map(
    (estimate, k) => estimate && { low: estimate.value - width * errors[k], high: estimate.value + width * errors[k] },
  );
}
