// Turns an estimate into the log odds that it is liked, taking a user's ratings to be normal:
//   odds = logit(the user's liked share) + 1.7 · (estimate − the user's mean) / the user's standard deviation.
import { type Dataset, USER } from "@ctxrec/data";
import { countCodes } from "@ctxrec/data/internal";
import { codingOf, meanOf, sumByCode, sumOf } from "@ctxrec/stats/internal";

/** How someone rates, and the share of their ratings that are liked. */
export type UserStatistics = { readonly mean: number; readonly variance: number; readonly share: number };

export interface StatisticsByUser {
  readonly coldStart: UserStatistics;
  of(user: number): UserStatistics;
}

/** A broader figure counts as this many ratings. Set by hand. */
const PRIOR_RATINGS = 5;
/** Stretched by this, the logistic curve is within 0.01 of the normal one. */
const LOGISTIC_SCALE = 1.7;

/** A mean pulled toward a broader one, so that a few ratings or none still give a sensible number. */
export const smoothed = (sum: number, count: number, broader: number): number =>
  (sum + PRIOR_RATINGS * broader) / (count + PRIOR_RATINGS);

/** Each user's statistics, pulled toward `prior`: by default, that of all these ratings. */
export function statisticsOf(data: Dataset, liked: Uint8Array, prior?: UserStatistics): StatisticsByUser {
  const { codes, count } = codingOf(data, USER);
  const counts = countCodes(codes, count);
  const byUser = (column: Float64Array, broader: number) =>
    sumByCode(column, codes, count).map((sum, user) => smoothed(sum, counts[user], broader));
  const mean = prior?.mean ?? (meanOf(data.ratings) || 0);
  const means = byUser(data.ratings, mean);
  const squares = data.ratings.map((rating, row) => (rating - means[codes[row]]) ** 2);
  const labels = new Float64Array(liked);
  const coldStart = prior ?? {
    mean,
    variance: meanOf(squares) || 1,
    share: (sumOf(labels) + 0.5) / (data.size + 1),
  };
  const [variances, shares] = [byUser(squares, coldStart.variance), byUser(labels, coldStart.share)];
  return {
    coldStart,
    of: (user) =>
      counts[user] > 0 ? { mean: means[user], variance: variances[user], share: shares[user] } : coldStart,
  };
}

const logOdds = (chance: number) => Math.log(chance / (1 - chance));

/**
 * The log odds that an estimate is liked: the user's own, moved by how far the estimate stands above their mean.
 * The user's threshold alone says less, since tied stars leave some users with far more than a quarter liked.
 */
export const oddsOf = ({ mean, variance, share }: UserStatistics, estimate: number): number =>
  logOdds(share) + (LOGISTIC_SCALE * (estimate - mean)) / Math.sqrt(variance);

/** The estimate that has these log odds. */
export const estimateAt = ({ mean, variance, share }: UserStatistics, odds: number): number =>
  mean + ((odds - logOdds(share)) * Math.sqrt(variance)) / LOGISTIC_SCALE;
