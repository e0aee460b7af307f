import { inner } from "../small-matrix";
import type { FactorPosterior } from "../state/posterior";
import { firstMemberRow } from "./factor-scores";

const knownLengths = new WeakMap<Float32Array, Float64Array>();

/**
 * The correlation of two members' latent scores over the members of the other side. Unlike the cosine of their rows, it
 * does not depend on how the product was split in two.
 */
export function similar(factors: FactorPosterior, side: number, member: number): Float64Array {
  const { rank, sides } = factors;
  const { rows, varianceRatios } = sides[side];
  const { covariance } = sides[1 - side];
  const first = firstMemberRow(factors);
  const gap = new Float64Array(rank);

  /** A member's distance from the typical one. It lasts until the next call. */
  function gapOf(own: number): Float64Array {
    for (let k = 0; k < rank; k++) gap[k] = rows[(first + own) * rank + k] - rows[k];
    return gap;
  }
  const covarianceRows = Array.from(gap, (_, k) => covariance.subarray(k * rank, (k + 1) * rank));
  const weighted = (vector: Float64Array) => vector.map((_, k) => inner(covarianceRows[k], vector));

  const lengths =
    knownLengths.get(rows) ??
    Float64Array.from(varianceRatios, (_, own) => Math.sqrt(inner(weighted(gapOf(own)), gap)));
  knownLengths.set(rows, lengths);
  const target = weighted(gapOf(member));
  return lengths.map((length, other) => inner(target, gapOf(other)) / length / lengths[member]);
}
