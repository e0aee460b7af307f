// What one term adds to the mean and the variance of each cell.
import { ITEM, UNKNOWN } from "@ctxrec/data";
import { dimensionsOf } from "../design/catalogue";
import { type TermPosterior, widthOf } from "../state/posterior";
import { type Table, valueAt } from "../state/table";
import type { Mixtures } from "./averaging";
import type { Batch } from "./batch";

/** For each mixture, the weighted sum of a column's values. */
function mixtureMeans({ offsets, groups, weights }: Mixtures, table: Table, column: number): number[] {
  const sums: number[] = [];
  for (let mixture = 1, k = 0; mixture < offsets.length; mixture++) {
    let sum = 0;
    for (const end = offsets[mixture]; k < end; k++) sum += weights[k] * valueAt(table, groups[k], column);
    sums.push(sum);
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
    const averages = mixtures && mixtureMeans(mixtures, means, k);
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
function mixtureVariances(posterior: TermPosterior, batch: Batch, mixtures: Mixtures): number[] {
  const { term, means, varianceRatios, variance, coverage } = posterior;
  const { offsets, groups, weights, masses } = mixtures;
  // The terms of contexts alone rise and fall together, so `contextVariances` has the variance of their sum.
  const countsMeans = widthOf(posterior) === 1 && dimensionsOf(batch.catalogue, term)[0] <= ITEM;
  return masses.map((mass, mixture) => {
    let ratio = mass + (1 - mass) * coverage;
    let first = 0;
    let second = 0;
    for (let k = offsets[mixture], end = offsets[mixture + 1]; k < end; k++) {
      const mean = valueAt(means, groups[k]);
      ratio += weights[k] * (valueAt(varianceRatios, groups[k]) - 1);
      first += weights[k] * mean;
      second += weights[k] * mean * mean;
    }
    return variance * ratio + (countsMeans ? second - first * first : 0);
  });
}

/**
 * Training left a term out where a key was unknown. So, unless it is averaged, it counts only as far as training knew
 * it.
 */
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
