import { averagePairs, type Dataset, ITEM, rowsWhere, selectRows, USER } from "@ctxrec/data";
import { codingOf, type Matrix, meanOf, sumByCode } from "@ctxrec/stats";

/** A row with no weight says that nothing happened. */
export function eventsOf(log: Dataset): Dataset {
  const rows = rowsWhere(log.size, (row) => log.ratings[row] > 0);
  return rows.length < log.size ? selectRows(log, rows) : log;
}

/** One row for each user, with the total count of each item that they met. */
export function countsOf(log: Dataset): Matrix {
  const { offsets, indices, means, counts } = averagePairs(codingOf(log, USER), codingOf(log, ITEM), log.ratings);
  const values = new Float32Array(means.length);
  for (let pair = 0; pair < values.length; pair++) values[pair] = means[pair] * counts[pair];
  return { offsets, indices, values };
}

/** The geometric mean, which makes the unit of the counts irrelevant. */
export const typicalCount = ({ values }: Matrix): number =>
  Math.exp(values.reduce((sum, count) => sum + Math.log(count), 0) / (values.length || 1));

export const sizesOf = ({ space }: Dataset): number[] => [USER, ITEM].map((d) => space.dimensions[d].members.length);

/** 1 for a typical count, and slowly more for more. */
export const strengthOf = (count: number, typical: number): number => Math.log2(1 + count / typical);

const PRIOR_USERS = 3;

/** The log of how much each item's users use it, against how much items are used at large. */
export function loyaltyOf({ indices, values }: Matrix, popularity: Int32Array, typical: number): Float64Array {
  const uses = new Float64Array(values).map((count) => strengthOf(count, typical));
  const usual = meanOf(uses) || 1;
  return sumByCode(uses, indices, popularity.length).map((sum, item) =>
    Math.log((sum / usual + PRIOR_USERS) / (popularity[item] + PRIOR_USERS)),
  );
}

/** The items that a user has met. A user whom the matrix lacks has met none. */
export const itemsOf = ({ offsets, indices }: Matrix, user: number): Int32Array =>
  user >= 0 && user < offsets.length - 1 ? indices.subarray(offsets[user], offsets[user + 1]) : new Int32Array();
