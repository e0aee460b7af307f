import { ITEM, USER } from "@ctxrec/data";
import { countCodes, type Projection, runningTotals } from "@ctxrec/data/internal";
import { SparseRows } from "@ctxrec/stats";
import { codingOf, meanOf, sumOf } from "@ctxrec/stats/internal";
import type { PairEffects } from "./state";

/** With fewer repeats, their scatter is too rough an estimate of the noise. Set by hand. */
const LEAST_REPEATS = 30;

/** Repeats tell a pair's own effect from noise: the part of the misfit that their scatter does not explain. */
export function fitPairEffects(pairs: Projection, misfits: Float64Array, noise: number): PairEffects | null {
  const { counts, scatter } = pairs;
  if (sumOf(counts) - pairs.size < LEAST_REPEATS) return null;
  const variance = noise - scatter * meanOf(Float64Array.from(counts, (count) => 1 / count));
  if (variance <= 0) return null;
  const shrinkage = scatter / variance;
  const users = codingOf(pairs, USER);
  const values = Float32Array.from(counts, (count, pair) => (misfits[pair] * count) / (count + shrinkage));
  // A projection is sorted by user and item already.
  const offsets = runningTotals(countCodes(users.codes, users.count));
  return { effects: new SparseRows({ offsets, indices: pairs.codes[ITEM], values }), shrinkage };
}
