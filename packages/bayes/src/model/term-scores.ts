// What one term adds to the mean and the variance of each cell.
import { ITEM, UNKNOWN } from "@ctxrec/data";
import { dimensionsOf } from "../design/catalogue";
import { type TermPosterior, widthOf } from "../state/posterior";
import { type Table, valueAt } from "../state/table";
import type { Mixtures } from "./averaging";
import type { Batch } from "./batch";

/** For each mixture, the weighted sum of a column's values, or of their squares. */
function weightedSums({ offsets, groups, weights }: Mixtures, table: Table, column = 0, square = false): Float64Array {
  const sums = new Float64Array(offsets.length - 1);
  for (let mixture = 0; mixture < sums.length; mixture++) {
    for (let k = offsets[mixture]; k < offsets[mixture + 1]; k++) {
      const value = valueAt(table, groups[k], column);
      sums[mixture] += weights[k] * (square ? value * value : value);
    }
  }
  return sums;
}

function addIntercepts(
  out: Float64Array,
  codes: Int32Array,
  { values, blank: [unseen] }: Table,
  unknown: number,
): void {
  for (let row = 0, size = codes.length; row < size; row++) {
    const code = codes[row];
    out[row] += code >>> 0 < values.length ? values[code] : code === UNKNOWN ? unknown : unseen;
  }
}

/** An unknown key that has no frequencies, such as the day, gets the term's mean over the ratings. */
export function addTermMeans(posterior: TermPosterior, batch: Batch, out: Float64Array): void {
  const { term, means, offset } = posterior;
  const { codes, mixtures } = batch.groupsOf(term.by);
  const columns = batch.featuresOf(term);
  if (!columns && !mixtures && !means.updated) {
    addIntercepts(out, codes, means, offset);
    return;
  }
  for (let k = 0; k < widthOf(posterior); k++) {
    const averages = mixtures && weightedSums(mixtures, means, k);
    const features = columns?.[k];
    for (let row = 0; row < codes.length; row++) {
      const mixture = mixtures ? mixtures.ofRow[row] : -1;
      const mean =
        averages && mixture >= 0 ? averages[mixture] : codes[row] === UNKNOWN ? offset : valueAt(means, codes[row], k);
      out[row] += features ? mean * features[row] : mean;
    }
  }
}

/** By the law of total variance: the mean of each mixture's variances, and the variance of its means. */
function mixtureVariances(posterior: TermPosterior, batch: Batch, mixtures: Mixtures): Float64Array {
  const { term, means, varianceRatios, variance, coverage } = posterior;
  const { offsets, weights, masses } = mixtures;
  const variances = weightedSums(mixtures, varianceRatios).map((ratio, mixture) => {
    let unseen = masses[mixture];
    for (let k = offsets[mixture]; k < offsets[mixture + 1]; k++) unseen -= weights[k];
    return variance * (ratio + unseen + (1 - masses[mixture]) * coverage);
  });
  // The terms of contexts alone rise and fall together, so `contextVariances` has the variance of their sum.
  if (widthOf(posterior) > 1 || !(dimensionsOf(batch.catalogue, term)[0] <= ITEM)) return variances;
  const [firsts, seconds] = [false, true].map((square) => weightedSums(mixtures, means, 0, square));
  return variances.map((within, mixture) => within + seconds[mixture] - firsts[mixture] ** 2);
}

/** Training left a term out where a key was unknown. So, unless it is averaged, it counts only as far as training knew it. */
export function addTermVariances(posterior: TermPosterior, batch: Batch, out: Float64Array): void {
  const { term, varianceRatios, variance, coverage } = posterior;
  const { codes, mixtures } = batch.groupsOf(term.by);
  const slope = widthOf(posterior) === 1 ? batch.featuresOf(term)?.[0] : undefined;
  const averages = mixtures && mixtureVariances(posterior, batch, mixtures);
  for (let row = 0; row < codes.length; row++) {
    const mixture = mixtures ? mixtures.ofRow[row] : -1;
    const own =
      averages && mixture >= 0
        ? averages[mixture]
        : variance * (codes[row] === UNKNOWN ? coverage : valueAt(varianceRatios, codes[row]));
    out[row] += slope ? own * slope[row] ** 2 : own;
  }
}
