import { bestCuts } from "@ctxrec/stats/internal";
import type { MethodResult } from "../results";
import type { Outcome } from "./metric";

const BINS = 10;
const FEWEST_ROWS = 20;
const RECALLS = Array.from({ length: 20 }, (_, k) => (k + 1) / 20);

/** The mean rating in each of ten equal stretches of the estimates. */
export function calibrationOf({ estimates, test }: Outcome): MethodResult["calibration"] {
  if (!estimates) return undefined;
  const least = estimates.reduce((a, b) => Math.min(a, b));
  const width = (estimates.reduce((a, b) => Math.max(a, b)) - least) / BINS || 1;
  const bins = Array.from({ length: BINS }, () => ({ estimate: 0, rating: 0, rows: 0 }));
  for (let row = 0; row < test.size; row++) {
    const bin = bins[Math.min(BINS - 1, Math.floor((estimates[row] - least) / width))];
    bin.estimate += estimates[row];
    bin.rating += test.ratings[row];
    bin.rows++;
  }
  return bins
    .filter(({ rows }) => rows >= FEWEST_ROWS)
    .map(({ estimate, rating, rows }) => ({ estimate: estimate / rows, rating: rating / rows, rows }));
}

/** The best precision at each floor on recall. */
export function precisionRecallOf({ likes }: Outcome): MethodResult["precisionRecall"] {
  if (!likes?.truth.includes(1)) return undefined;
  return bestCuts(likes, RECALLS).map(({ precision }, k) => ({ recall: RECALLS[k], precision }));
}
