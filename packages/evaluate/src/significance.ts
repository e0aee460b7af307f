import { createRandom } from "@ctxrec/stats";
import { errorFunction } from "simple-statistics";
import { type Cases, meanOf } from "./metric";

const RESAMPLES = 2000;
/** More users than this are resampled in random bunches, which has the same variance at a fixed cost. */
const MOST_BUNCHES = 500;
/** With fewer users than this, resampling them says nothing. */
export const FEWEST_USERS = 10;

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** A figure, and what it came to in each resample of the users. */
export interface Resampled {
  readonly value: number;
  readonly draws: Float64Array;
}

/**
 * Resamples users with replacement, because one user's errors are not independent. Every call uses the same resamples,
 * so differences are paired. It returns undefined for cases that come from too few users.
 */
export function userBootstrap(users: Int32Array, seed: number): (cases: Cases) => Resampled | undefined {
  const random = createRandom(seed);
  const distinct = random.shuffle([...new Set(users)]);
  const bunches = Math.min(distinct.length, MOST_BUNCHES);
  const bunchOfUser = new Map(distinct.map((user, k) => [user, k % bunches]));
  const bunchOfRow = users.map((user) => bunchOfUser.get(user) as number);
  const picks = new Uint16Array(RESAMPLES * bunches);
  for (let k = 0; k < picks.length; k++) picks[k] = random.below(bunches);

  return ({ values, rows, finish = Number }) => {
    const sums = new Float64Array(bunches);
    const counts = new Float64Array(bunches);
    for (let k = 0; k < values.length; k++) {
      const bunch = bunchOfRow[rows ? rows[k] : k];
      sums[bunch] += values[k];
      counts[bunch]++;
    }
    if (counts.filter((count) => count > 0).length < FEWEST_USERS) return undefined;
    const value = finish(meanOf(values));
    const draws = new Float64Array(RESAMPLES);
    for (let draw = 0; draw < RESAMPLES; draw++) {
      let sum = 0;
      let count = 0;
      for (let k = draw * bunches; k < (draw + 1) * bunches; k++) {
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
export function jointIntervals(figures: readonly (Resampled | undefined)[], alpha = 0.05): (Interval | undefined)[] {
  const largest = new Float64Array(RESAMPLES);
  const errors = figures.map((figure) => {
    if (!figure) return 0;
    const deviations = figure.draws.map((draw) => Math.abs(draw - figure.value));
    const error = Math.sqrt(meanOf(deviations.map((deviation) => deviation ** 2)));
    if (error > 0) for (let k = 0; k < RESAMPLES; k++) largest[k] = Math.max(largest[k], deviations[k] / error);
    return error;
  });
  const width = largest.sort()[Math.ceil((1 - alpha) * RESAMPLES) - 1];
  return figures.map(
    (figure, k) => figure && { low: figure.value - width * errors[k], high: figure.value + width * errors[k] },
  );
}

export interface Proportion {
  readonly hits: number;
  readonly trials: number;
}

/** The pooled z-test for two proportions, with its two-sided p. */
export function twoProportions(a: Proportion, b: Proportion): { z: number; p: number } {
  const pooled = (a.hits + b.hits) / (a.trials + b.trials);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / a.trials + 1 / b.trials));
  const z = error > 0 ? (a.hits / a.trials - b.hits / b.trials) / error : 0;
  return { z, p: Math.min(1, 1 - errorFunction(Math.abs(z) / Math.SQRT2)) };
}
