// What one term adds to the mean and the variance of each cell.
import { ITEM, UNKNOWN } from "@ctxrec/data";
import { endOfRun } from "@ctxrec/data/internal";
import { dimensionsOf } from "../design/catalogue";
import { type TermPosterior, widthOf } from "../state/posterior";
import { type Table, valueAt } from "../state/table";
import type { Term } from "../terms/term";
import type { Grouping, Mixtures } from "./averaging";
import type { Batch } from "./batch";

/** For each mixture, the weighted sum of its groups' rows. */
function mixtureMeans({ offsets, groups, weights }: Mixtures, table: Table): number[] {
  const sums: number[] = [];
  for (let mixture = 0; mixture + 1 < offsets.length; mixture++) {
    for (let column = 0; column < table.blank.length; column++) {
      let sum = 0;
      for (let k = offsets[mixture], end = offsets[mixture + 1]; k < end; k++)
        sum += weights[k] * valueAt(table, groups[k], column);
      sums.push(sum);
    }
  }
  return sums;
}

/** Rows that agree in these share a group or a mixture. In a list, most terms have one such run. */
const keysOf = ({ codes, mixtures }: Grouping) => (mixtures ? [codes, mixtures.ofRow] : [codes]);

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

function addRun(out: Float64Array, from: number, to: number, value: number, factors?: Float32Array): void {
  if (factors) for (let row = from; row < to; row++) out[row] += value * factors[row];
  else for (let row = from; row < to; row++) out[row] += value;
}

/** An unknown key that has no frequencies, such as the day, gets the term's mean over the ratings. */
export function addTermMeans(posterior: TermPosterior, batch: Batch, out: Float64Array): void {
  const { term, means, offset } = posterior;
  const grouping = batch.groupsOf(term.by);
  const columns = batch.featuresOf(term);
  if (!columns && !grouping.mixtures && !means.updated) {
    addIntercepts(out, grouping.codes, means, offset);
    return;
  }
  const width = widthOf(posterior);
  const { codes, mixtures } = grouping;
  const averages = mixtures ? mixtureMeans(mixtures, means) : [];
  const keys = keysOf(grouping);
  for (let from = 0, to = 0; from < out.length; from = to) {
    to = endOfRun(keys, from);
    const mixture = mixtures ? mixtures.ofRow[from] : -1;
    for (let k = 0; k < width; k++) {
      const mean =
        mixture >= 0
          ? averages[mixture * width + k]
          : codes[from] === UNKNOWN
            ? offset
            : valueAt(means, codes[from], k);
      addRun(out, from, to, mean, columns?.[k]);
    }
  }
}

const ofMembers = new WeakMap<Term, boolean>();

function isOfMembers({ catalogue }: Batch, term: Term): boolean {
  if (!ofMembers.has(term)) ofMembers.set(term, dimensionsOf(catalogue, term)[0] <= ITEM);
  return ofMembers.get(term) === true;
}

/** By the law of total variance: the mean of each mixture's variances, and the variance of its means. */
function mixtureVariances(posterior: TermPosterior, batch: Batch, mixtures: Mixtures): number[] {
  const { term, means, varianceRatios, variance, coverage } = posterior;
  const { offsets, groups, weights, masses } = mixtures;
  // The terms of contexts alone rise and fall together, so `contextVariances` has the variance of their sum.
  const countsMeans = widthOf(posterior) === 1 && isOfMembers(batch, term);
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
  const grouping = batch.groupsOf(term.by);
  const { codes, mixtures } = grouping;
  const slope = widthOf(posterior) === 1 ? batch.featuresOf(term)?.[0] : undefined;
  const averages = mixtures ? mixtureVariances(posterior, batch, mixtures) : [];
  const keys = keysOf(grouping);
  for (let from = 0, to = 0; from < out.length; from = to) {
    to = endOfRun(keys, from);
    const mixture = mixtures ? mixtures.ofRow[from] : -1;
    const own =
      mixture >= 0
        ? averages[mixture]
        : variance * (codes[from] === UNKNOWN ? coverage : valueAt(varianceRatios, codes[from]));
    if (slope) for (let row = from; row < to; row++) out[row] += own * slope[row] * slope[row];
    else addRun(out, from, to, own);
  }
}
