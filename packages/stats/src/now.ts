import type { Dataset } from "@ctxrec/data";
import { DAY, timesOf } from "@ctxrec/data/internal";

/** The latest rows that may be misdated, at least and as a share. */
const SUSPECTS = 5;
const SUSPECT_SHARE = 0.001;

/**
 * When the data ends, in milliseconds since 1970, or NaN if it has no times. It is the latest time, but for a few rows
 * that lie beyond a gap far longer than the rows before it would lead one to expect.
 */
export function endOfTimes(all: Float64Array): number {
  const times = all.filter((time) => !Number.isNaN(time));
  if (times.length === 0) return Number.NaN;
  const suspects = Math.min(times.length >> 2, Math.max(SUSPECTS, Math.ceil(times.length * SUSPECT_SHARE)));
  // An even sample finds where the last tenth starts, so that only that is sorted.
  const step = Math.ceil(times.length / 4096);
  const sample = times.filter((_, row) => row % step === 0).sort();
  const from = step > 1 ? sample[Math.floor(sample.length * 0.9)] : -Infinity;
  const latest = times.filter((time) => time >= from).sort();
  let last = Math.max(0, latest.length - 1 - suspects);
  const longestGap = Math.max(DAY, (latest[last] - sample[sample.length >> 1]) / 5);
  while (last + 1 < latest.length && latest[last + 1] - latest[last] <= longestGap) last++;
  return latest[last];
}

export const endOfData = (data: Dataset): number => endOfTimes(timesOf(data) ?? new Float64Array());
