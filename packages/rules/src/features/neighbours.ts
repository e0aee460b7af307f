// User-based collaborative filtering as a feature: estimate = baseline + Σ s · residual / (1 + Σ s), over the item's
// raters with a shrunken correlation s above 0. The constants were set by hand.
import { type Cells, ITEM, levelsOf, USER } from "@ctxrec/data";
import { scatter } from "@ctxrec/data/internal";
import { correlator, fitBiases, ratingMatrix, residualsOf } from "@ctxrec/stats";
import { effectOf, ratingRow, rowsByCode, sumOf, transpose } from "@ctxrec/stats/internal";
import { oddsOf, statisticsOf } from "../user-statistics";
import { type Evidence, everyoneIn } from "./evidence";
import { byCell, type Feature, inPercent } from "./feature";

/** Only an item's most active raters can be neighbours, which keeps the work in step with the rows. */
const MAX_RATERS = 200;
const SHRINKAGE = 50;
/** The baseline counts as neighbours of this total weight. */
const BASELINE_WEIGHT = 1;

function indexOf({ data, liked }: Evidence) {
  const [users, items] = data.space.dimensions.map(({ members }) => members.length);
  // Contexts stay out of the baseline, for the rules to find and name.
  const biases = fitBiases(
    data,
    levelsOf(data.space).filter(({ dimension }) => dimension <= ITEM),
  );
  const residuals = ratingMatrix(data, USER, residualsOf(biases, data));
  return {
    biases,
    correlate: correlator(residuals, items, { formula: "cosine", shrinkage: SHRINKAGE, least: 0 }, MAX_RATERS),
    raters: transpose(residuals, items, MAX_RATERS),
    statistics: statisticsOf(data, liked),
    /** The last user's correlations, by user. */
    weights: new Float64Array(users),
  };
}

/** The chance that the user likes the item, from how the users whose ratings correlate with theirs took to it. */
function neighbourChances(evidence: Evidence): (cells: Cells) => Float64Array {
  const everyone = everyoneIn(evidence);
  const { biases, correlate, raters, statistics, weights } = everyone.once("neighbours", () => indexOf(everyone));
  const { mean, noise, dimensions } = biases;

  function baselineOf(item: number): number {
    const fitted = mean + effectOf(biases, ITEM, item);
    const { count = 0, sum = 0 } = everyone.recentOf?.(item) ?? {};
    const { variance } = dimensions[ITEM];
    return (
      fitted + ((sum - count * fitted) * variance) / (((dimensions[ITEM].counts[item] ?? 0) + count) * variance + noise)
    );
  }

  function profileOf(user: number) {
    const { asker, data, liked } = evidence;
    if (!asker)
      return {
        effect: effectOf(biases, USER, user),
        own: statistics.of(user),
        near: user >= 0 && user < weights.length && correlate(user),
      };
    const gaps = data.ratings.map((rating, row) => rating - mean - effectOf(biases, ITEM, data.codes[ITEM][row]));
    const effect = (sumOf(gaps) * dimensions[USER].variance) / (data.size * dimensions[USER].variance + noise);
    const row = ratingRow(
      data,
      USER,
      gaps.map((gap) => gap - effect),
    );
    return { effect, own: statisticsOf(data, liked, statistics.coldStart).of(0), near: correlate(asker.user, row) };
  }

  function vote(item: number): number {
    const { offsets, indices, values } = raters;
    let total = BASELINE_WEIGHT;
    let sum = 0;
    for (let k = offsets[item]; k < offsets[item + 1]; k++) {
      total += weights[indices[k]];
      sum += weights[indices[k]] * values[k];
    }
    return sum / total;
  }

  return ({ size, codes: [users, items] }) => {
    const chances = new Float64Array(size);
    for (const [user, rows] of rowsByCode(users)) {
      const { effect, own, near } = profileOf(user);
      if (near) scatter(near.similarities, near.members, weights);
      for (const row of rows) {
        const estimate = baselineOf(items[row]) + effect + (items[row] < 0 ? 0 : vote(items[row]));
        chances[row] = 1 / (1 + Math.exp(-oddsOf(own, estimate)));
      }
      for (let k = 0; near && k < near.members.length; k++) weights[near.members[k]] = 0;
    }
    return chances;
  };
}

export const neighbourChance: Feature = {
  ratingsOf: ITEM,
  personal: true,
  inPercent: true,
  learn(evidence) {
    const chances = neighbourChances(evidence);
    return (cells) => byCell(inPercent(chances(cells)));
  },
  condition: (test) => ({ feature: "neighbour chance", ...test }),
};
