import { gather } from "./columns";
import { type Coding, UNKNOWN } from "./groups";
import { type SortedRows, sortRows } from "./sort";

/** The pairs that occur, sorted, each with its first row. */
export interface AveragedPairs extends SortedRows {
  readonly means: Float64Array;
  readonly counts: Int32Array;
  /** The variance of the numbers within a pair, or 0 if none repeats. */
  readonly scatter: number;
}

/** Merges each run of one pair, in place, and returns the sum of squares within the runs. */
function mergeRuns({ offsets, rows, indices }: SortedRows, means: Float64Array, counts: Int32Array): number {
  let squares = 0;
  for (let group = 0, k = 0, pair = -1; group + 1 < offsets.length; group++) {
    for (let end = offsets[group + 1], previous = UNKNOWN; k < end; k++) {
      const number = means[k];
      if (indices[k] !== previous) {
        previous = indices[k];
        rows[++pair] = rows[k];
        indices[pair] = previous;
        means[pair] = number;
        counts[pair] = 1;
      } else {
        const gap = number - means[pair];
        means[pair] += gap / ++counts[pair];
        squares += gap * (number - means[pair]);
      }
    }
    offsets[group + 1] = pair + 1;
  }
  return squares;
}

/** The mean of a column over each pair of codes. Rows with either code unknown are left out. */
export function averagePairs(first: Coding, second: Coding, numbers: Float64Array): AveragedPairs {
  const sorted = sortRows(first, second);
  const { offsets, rows, indices } = sorted;
  const means = gather(numbers, rows, new Float64Array(rows.length));
  const counts = new Int32Array(rows.length);
  const squares = mergeRuns(sorted, means, counts);
  const size = offsets[first.count];
  return {
    offsets,
    rows: rows.subarray(0, size),
    indices: indices.subarray(0, size),
    means: means.subarray(0, size),
    counts: counts.subarray(0, size),
    scatter: squares / (rows.length - size || 1),
  };
}
