import type { FactorPosterior } from "../posterior";
import { firstMemberRow } from "./factor-scores";

/**
 * The correlation of two members' latent scores over the members of the other side. Unlike the cosine of their rows, it
 * does not depend on how the product was split in two.
 */
export function similar(factors: FactorPosterior, side: number, member: number): Float64Array {
  const { rank, sides } = factors;
  const { rows, doubts } = sides[side];
  const { covariance } = sides[1 - side];
  const first = firstMemberRow(factors);
  const gap = new Float64Array(rank);
  const felt = new Float64Array(rank);

  /** Fills `gap` with a member's distance from the typical one and `felt` with that times the covariance. */
  function lengthOf(own: number): number {
    let square = 0;
    for (let k = 0; k < rank; k++) gap[k] = rows[(first + own) * rank + k] - rows[k];
    for (let i = 0; i < rank; i++) {
      let sum = 0;
      for (let j = 0; j < rank; j++) sum += covariance[i * rank + j] * gap[j];
      felt[i] = sum;
      square += sum * gap[i];
    }
    return Math.sqrt(square);
  }

  const length = lengthOf(member);
  const target = gap.map((value) => value / length);
  return Float64Array.from(doubts, (_, other) => {
    const otherLength = lengthOf(other);
    return felt.reduce((sum, value, k) => sum + value * target[k], 0) / otherLength;
  });
}
