// User-based collaborative filtering as a feature: estimate = baseline + Σ s · residual / (1 + Σ s), over the item's
// raters with a shrunken correlation s above 0. The constants were set by hand.
import { type Cells, ITEM, levelsOf, orderBy, scatter, USER } from "@ctxrec/data";
import { correlator, fitBiases, ratingMatrix, residualsOf, scoreBiases, transpose } from "@ctxrec/stats";
import { boundOf } from "../learner/wording";
import { oddsOf, statisticsOf } from "../user-statistics";
import { byCell, type Evidence, type Feature, inPercent } from "./feature";

/** Only an item's most active raters can be neighbours, which keeps the work in step with the rows. */
const MAX_RATERS = 200;
const SHRINKAGE = 50;
/** The baseline counts as neighbours of this total weight. */
const BASELINE_WEIGHT = 1;

/** The chance that the user likes the item, from how the users whose ratings correlate with theirs took to it. */
function neighbourChances({ data, liked }: Evidence): (cells: Cells) => Float64Array {
  const [users, items] = data.space.dimensions.map(({ members }) => members.length);
  // Contexts stay out of the baseline, for the rules to find and name.
  const biases = fitBiases(
    data,
    levelsOf(data.space).filter(({ dimension }) => dimension <= ITEM),
  );
  const residuals = ratingMatrix(data, USER, residualsOf(biases, data));
  const correlate = correlator(residuals, items, { formula: "cosine", shrinkage: SHRINKAGE, least: 0 }, MAX_RATERS);
  const { offsets, indices: raters, values } = transpose(residuals, items, MAX_RATERS);
  const statistics = statisticsOf(data, liked);
  const weights = new Float64Array(users);

  function vote(item: number): number {
    let total = BASELINE_WEIGHT;
    let sum = 0;
    for (let k = offsets[item]; k < offsets[item + 1]; k++) {
      total += weights[raters[k]];
      sum += weights[raters[k]] * values[k];
    }
    return sum / total;
  }

  return (cells) => {
    const estimates = scoreBiases(biases, cells);
    const [askers, asked] = cells.codes;
    const rows = orderBy({ codes: askers, count: users });
    for (let start = 0, end = 0; start < rows.length; start = end) {
      const user = askers[rows[start]];
      while (end < rows.length && askers[rows[end]] === user) end++;
      if (user < 0) continue;
      const { members, similarities } = correlate(user);
      scatter(similarities, members, weights);
      for (let k = start; k < end; k++) if (asked[rows[k]] >= 0) estimates[rows[k]] += vote(asked[rows[k]]);
      for (let k = 0; k < members.length; k++) weights[members[k]] = 0;
    }
    return estimates.map(
      (estimate, row) => 1 / (1 + Math.exp(-oddsOf(statistics.of(cells.codes[USER][row]), estimate))),
    );
  };
}

export const neighbourChance: Feature = {
  ratingsOf: ITEM,
  inPercent: true,
  learn(evidence) {
    const chances = neighbourChances(evidence);
    return (cells) => byCell(inPercent(chances(cells)));
  },
  say: (test) => `the chance going by similar users is ${boundOf(test)}%`,
};
