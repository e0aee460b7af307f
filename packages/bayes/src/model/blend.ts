import type { Interval } from "@ctxrec/core";
import { ITEM } from "@ctxrec/data";
import { probit } from "simple-statistics";
import type { Catalogue } from "../design/catalogue";
import type { Fit, Member } from "../posterior";
import type { Batch } from "./batch";
import { type Moments, predictive } from "./predictive";

/** At least 0 for each cell whose user has rated its item. */
export const knownPairs = ({ space }: Catalogue, batch: Batch): Int32Array =>
  batch.groupsOf(space.dimensions.slice(0, ITEM + 1).map(({ name }) => name)).codes;

/** The known pairs, if the member's weight depends on them. */
export function knownPairsFor({ weights }: Member, catalogue: Catalogue, batch: Batch): Int32Array | undefined {
  return weights[0] === weights[1] ? undefined : knownPairs(catalogue, batch);
}

/** The mean of each cell's rating under the members' mixture and, on request, its variance. */
export function blend(fit: Fit, catalogue: Catalogue, batch: Batch, withVariances: boolean): Moments {
  const { centre, spread, steps, members } = fit;
  const { size } = batch.cells;
  const squares = withVariances ? new Float64Array(size) : undefined;
  let sums: Float64Array | undefined;
  for (const member of members) {
    const { means, variances } = predictive(member.posterior, steps, batch, withVariances);
    const known = knownPairsFor(member, catalogue, batch);
    const [ofNew, ofKnown] = member.weights;
    for (let row = 0; row < size; row++) {
      const weight = known && known[row] >= 0 ? ofKnown : ofNew;
      if (squares && variances) squares[row] += weight * (means[row] ** 2 + variances[row]);
      means[row] = (sums ? sums[row] : centre) + spread * weight * means[row];
    }
    sums = means;
  }
  const means = sums as Float64Array;
  if (squares)
    for (let row = 0; row < size; row++)
      squares[row] = Math.max(0, spread ** 2 * squares[row] - (means[row] - centre) ** 2);
  return { means, variances: squares };
}

/** The central interval of a normal with the mixture's mean and variance. */
export function intervalOf({ means, variances }: Moments, probability: number): Interval {
  const reach = probit((1 + probability) / 2);
  const [low, high] = [means.slice(), means.slice()];
  for (let row = 0; variances && row < means.length; row++) {
    low[row] -= reach * Math.sqrt(variances[row]);
    high[row] += reach * Math.sqrt(variances[row]);
  }
  return { low, high, scores: means };
}
