import {
  type Cells,
  countCodes,
  type Dataset,
  type Dimension,
  labelOf,
  levelsOf,
  type Space,
  USER,
} from "@ctxrec/data";
import { lengthened } from "../algebra/factors";
import { sumByCode } from "../algebra/moments";

/** What one dimension adds to a rating. */
export type DimensionBiases = {
  readonly dimension: number;
  /** Each member's whole effect: its own, plus those of the levels above it. */
  readonly effects: Float64Array;
  /** The ratings behind each member's effect. */
  readonly counts: Float64Array;
  /** The variance of the members' own effects. Near zero where the dimension does not matter. */
  readonly variance: number;
  /** The effect of each value of each level above the members. */
  readonly rollUps: readonly { readonly level: string; readonly effects: Float64Array }[];
};

/** Plain data, fit to save. */
export type Biases = {
  readonly mean: number;
  /** The variance that the biases leave. Always above zero. */
  readonly noise: number;
  readonly dimensions: readonly DimensionBiases[];
};

/** Adds `times` each row's effect to `column`. */
export function addEffects(column: Float64Array, codes: Int32Array, effects: Float64Array, times = 1): void {
  for (let row = 0; row < column.length; row++) {
    const code = codes[row];
    if (code >= 0 && code < effects.length) column[row] += times * effects[code];
  }
}

export function scoreBiases({ mean, dimensions }: Biases, cells: Cells): Float64Array {
  const scores = new Float64Array(cells.size).fill(mean);
  for (const { dimension, effects } of dimensions) addEffects(scores, cells.codes[dimension], effects);
  return scores;
}

/** Turns each row's estimate, in place, into what it leaves of the rating. */
export function leftBy(estimates: Float64Array, { ratings }: Dataset): Float64Array {
  for (let row = 0; row < estimates.length; row++) estimates[row] = ratings[row] - estimates[row];
  return estimates;
}

/** Each rating less its baseline. */
export const residualsOf = (biases: Biases, data: Dataset): Float64Array => leftBy(scoreBiases(biases, data), data);

// By name, since after a projection other dimensions may stand in the user's and the item's places.
function wordsFor(dimension: Dimension, member: number): string {
  if (dimension.name === "user") return "how you tend to rate";
  const label = labelOf(dimension, member);
  return dimension.name === "item" ? `how ${label} tends to be rated` : `${dimension.name} is ${label}`;
}

/** The parts of one cell's baseline, which add up to it. */
export function explainBiases(biases: Biases, space: Space, cell: Cells): { text: string; effect: number }[] {
  const parts = biases.dimensions.flatMap(({ dimension, effects }) => {
    const member = cell.codes[dimension][0];
    if (!effects[member]) return [];
    const text = wordsFor(space.dimensions[dimension], member);
    return [{ text, effect: effects[member] }];
  });
  return [{ text: "the average rating", effect: biases.mean }, ...parts];
}

/** A copy with room for the space's new members, which start from the levels above them. */
function widen(biases: DimensionBiases, space: Space): DimensionBiases {
  const dimension = space.dimensions[biases.dimension];
  const known = biases.effects.length;
  const effects = lengthened(biases.effects, dimension.members.length);
  const counts = lengthened(biases.counts, effects.length);
  if (effects.length > known) {
    for (const { name, ofMember } of levelsOf({ ...space, dimensions: [dimension] })) {
      const rollUp = biases.rollUps.find(({ level }) => level === name);
      if (rollUp && ofMember) addEffects(effects.subarray(known), ofMember.subarray(known), rollUp.effects);
    }
  }
  return { ...biases, effects, counts };
}

/** Forgets users, then moves each effect by its share of the new residuals, users first. */
export function updateBiases(biases: Biases, added: Dataset, forget: readonly number[] = []): Biases {
  const updated = { ...biases, dimensions: biases.dimensions.map((dimension) => widen(dimension, added.space)) };
  for (const { effects, counts } of updated.dimensions.filter(({ dimension }) => dimension === USER)) {
    for (const user of forget) effects[user] = counts[user] = 0;
  }
  for (const { dimension, effects, counts, variance } of updated.dimensions) {
    const codes = added.codes[dimension];
    const sums = sumByCode(residualsOf(updated, added), codes, effects.length);
    const fresh = countCodes(codes, effects.length);
    for (let member = 0; member < effects.length; member++) {
      counts[member] += fresh[member];
      effects[member] += (sums[member] * variance) / (counts[member] * variance + biases.noise);
    }
  }
  return updated;
}
