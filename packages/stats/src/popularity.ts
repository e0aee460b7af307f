import { type Dataset, ITEM, selectRows, USER } from "@ctxrec/data";
import { concatDatasets, placeRows, scatter } from "@ctxrec/data/internal";
import { codingOf } from "./pairs";
import { compacted, type RowChange, rowsOfPairs } from "./updating/change";

function countUsers(offsets: Int32Array, items: Int32Array, weights: Float64Array, counts: Int32Array): Int32Array {
  const totals = new Float64Array(counts.length);
  for (let user = 0; user + 1 < offsets.length; user++) {
    for (let k = offsets[user]; k < offsets[user + 1]; k++) totals[items[k]] += weights[k];
    for (let k = offsets[user]; k < offsets[user + 1]; k++) {
      // A weight that was not kept is NaN, and counts as interest.
      counts[items[k]] += +!(totals[items[k]] <= 0);
      totals[items[k]] = 0;
    }
  }
  return counts;
}

/** How many different users have met each item. In a log, only those whose weights for it add up to more than 0. */
export function popularityOf(data: Dataset): Int32Array {
  const { offsets, places } = placeRows(codingOf(data, USER));
  const { codes, count } = codingOf(data, ITEM);
  const weights = new Float64Array(data.size).fill(1);
  if (data.space.implicit) scatter(data.ratings, places, weights);
  return countUsers(offsets, scatter(codes, places, new Int32Array(data.size)), weights, new Int32Array(count));
}

/** What a change adds to the popularity of each item that it moves. */
export function popularityChange({ added, removed, kept }: RowChange): Map<number, number> {
  const changes = new Map<number, number>();
  const same = selectRows(kept, rowsOfPairs(kept, [added, removed]));
  for (const [rows, sign] of [
    [added, 1],
    [removed, -1],
  ] as const) {
    const { data, members } = compacted(concatDatasets([same, rows]));
    for (const [at, users] of popularityOf(data).entries())
      changes.set(members[ITEM][at], (changes.get(members[ITEM][at]) ?? 0) + sign * users);
  }
  return new Map([...changes].filter(([, users]) => users !== 0));
}
