// The baseline of a rating: r(u, i, c…) = mean + b_u + b_i + Σ b_c, where each member's b is its own shrunken effect
// plus those of the levels above it (Koren 2008, with the shrinkage learned).
import type { Cells, Dataset, Space } from "@ctxrec/data";
import type { Overlay } from "@ctxrec/data/internal";
import { labelOf } from "@ctxrec/data/internal";

export type MemberBias = { readonly effect: number; readonly count: number };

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

export type SavedBiases = {
  readonly mean: number;
  /** The variance that the biases leave. Always above zero. */
  readonly noise: number;
  readonly dimensions: readonly DimensionBiases[];
};

export type Biases = SavedBiases & {
  /** For each of `dimensions`, the members that updates have changed. `saveBiases` merges them into the arrays. */
  readonly updated?: readonly Overlay<MemberBias>[];
};

/** Adds `times` each row's effect to `column`. */
export function addEffects(column: Float64Array, codes: Int32Array, effects: Float64Array, times = 1): void {
  for (let row = 0; row < column.length; row++) {
    const code = codes[row];
    if (code >= 0 && code < effects.length) column[row] += times * effects[code];
  }
}

/** A member's effect, where `k` is its dimension's place in `biases.dimensions`. */
export const effectOf = ({ dimensions, updated }: Biases, k: number, member: number): number =>
  member < 0 ? 0 : (updated?.[k].get(member)?.effect ?? dimensions[k].effects[member] ?? 0);

/** The number of ratings behind that effect. */
export const countOf = ({ dimensions, updated }: Biases, k: number, member: number): number =>
  updated?.[k].get(member)?.count ?? dimensions[k].counts[member] ?? 0;

export function scoreBiases(biases: Biases, cells: Cells): Float64Array {
  const scores = new Float64Array(cells.size).fill(biases.mean);
  for (const [k, { dimension, effects }] of biases.dimensions.entries()) {
    const codes = cells.codes[dimension];
    if (!biases.updated?.[k].size) addEffects(scores, codes, effects);
    else for (let row = 0; row < scores.length; row++) scores[row] += effectOf(biases, k, codes[row]);
  }
  return scores;
}

/** Turns each row's estimate, in place, into what it leaves of the rating. */
export function leftBy(estimates: Float64Array, { ratings }: Dataset): Float64Array {
  for (let row = 0; row < estimates.length; row++) estimates[row] = ratings[row] - estimates[row];
  return estimates;
}

/** Each rating less its baseline. */
export const residualsOf = (biases: Biases, data: Dataset): Float64Array => leftBy(scoreBiases(biases, data), data);

/** The parts of one cell's baseline, as reasons, which add up to it. */
export function explainBiases(biases: Biases, space: Space, cell: Cells) {
  const parts = biases.dimensions.flatMap(({ dimension }, k) => {
    const [own, member] = [space.dimensions[dimension], cell.codes[dimension][0]];
    const effect = effectOf(biases, k, member);
    // By name, since after a projection other dimensions may stand in the user's and the item's places.
    const of = () => [{ dimension: own.name, ...(own.name !== "user" && { value: labelOf(own, member) }) }];
    return effect ? [{ kind: "effect" as const, of: of(), effect }] : [];
  });
  return [{ kind: "average" as const, effect: biases.mean }, ...parts];
}
