import { inner } from "../small-matrix";
import type { FactorPosterior } from "../state/posterior";
import { rowAt, type Table } from "../state/table";

const knownLengths = new WeakMap<Table, Float64Array>();

/**
 * The correlation of one member's latent scores with those of each of `count`, over the members of the other side.
 * Unlike the cosine of their rows, it does not depend on how the product was split in two.
 */
export function similar({ sides }: FactorPosterior, side: number, member: number, count: number): Float64Array {
  const { means } = sides[side];
  const { covariance } = sides[1 - side];
  const rank = means.blank.length;
  const gap = new Float64Array(rank);

  /** A member's distance from the typical one. It lasts until the next call. */
  function gapOf(own: number): Float64Array {
    const row = rowAt(means, own);
    for (let k = 0; k < rank; k++) gap[k] = row[k] - means.blank[k];
    return gap;
  }
  const covarianceRows = Array.from(gap, (_, k) => covariance.subarray(k * rank, (k + 1) * rank));
  const timesCovariance = (vector: Float64Array) => vector.map((_, k) => inner(covarianceRows[k], vector));

  let lengths = knownLengths.get(means);
  if (lengths?.length !== count)
    lengths = new Float64Array(count).map((_, own) => Math.sqrt(inner(timesCovariance(gapOf(own)), gap)));
  knownLengths.set(means, lengths);
  const target = timesCovariance(gapOf(member));
  return lengths.map((length, other, all) => inner(target, gapOf(other)) / length / all[member]);
}
