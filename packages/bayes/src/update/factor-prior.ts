import { invertSymmetric } from "@ctxrec/stats/internal";
import { identity, inner, trace } from "../small-matrix";
import type { FactorPosterior } from "../state/posterior";

/**
 * Keeps the directions that the other side hardly uses from counting for much. From 0.01 to 1 did alike on new users.
 */
const RIDGE = 0.3;

const priors = new WeakMap<Float64Array, Float64Array>();

/**
 * The covariance of a member's factors before its ratings. A side keeps that of its posterior means, which are shrunk.
 * The variance that they lack is spread evenly over the directions of the other side's rows.
 */
export function priorCovariance({ sides }: FactorPosterior, side: number): Float64Array {
  const { covariance, variance } = sides[side];
  const known = priors.get(covariance);
  if (known) return known;
  const { blank: typical } = sides[1 - side].means;
  const rank = typical.length;
  const moments = sides[1 - side].covariance.map((own, k) => own + typical[Math.floor(k / rank)] * typical[k % rank]);
  const ridge = identity(rank, (RIDGE * trace(moments, rank)) / rank + 1e-12);
  const even = invertSymmetric(
    moments.map((moment, k) => moment + ridge[k]),
    rank,
  );
  const lacking = Math.max(0, variance - inner(covariance, moments)) / inner(even, moments) || 0;
  const prior = covariance.map((own, k) => own + (Number.isFinite(lacking) ? lacking * even[k] : 0));
  priors.set(covariance, prior);
  return prior;
}
