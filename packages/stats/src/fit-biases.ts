import { countCodes, type Dataset, type Level, levelsOf } from "@ctxrec/data";
import { addEffects, type Biases, type DimensionBiases, sumByCode } from "./biases";
import { codingOf } from "./pairs";

const SWEEPS = 6;
const VARIANCE_STEPS = 8;

/** A level's effects, as they are learned. */
interface Term {
  readonly effects: Float64Array;
  variance: number;
}

/**
 * Fits normal effects with a learned variance (empirical Bayes, by MacKay's update) to groups that have the given
 * precisions and precision-weighted sums. Returns the degrees of freedom that the effects use.
 */
function shrink(term: Term, sums: Float64Array, precisions: Float64Array): number {
  let freedom = 0;
  for (let step = 0; step < VARIANCE_STEPS; step++) {
    let squares = 0;
    freedom = 0;
    for (let group = 0; group < sums.length; group++) {
      const spread = term.variance / (precisions[group] * term.variance + 1);
      term.effects[group] = sums[group] * spread;
      squares += term.effects[group] ** 2;
      freedom += precisions[group] * spread;
    }
    term.variance = freedom > 0 ? squares / freedom : 0;
  }
  return freedom;
}

/** One dimension's levels. They are fitted on the members' sums, so a sweep reads the rows once for all of them. */
class Hierarchy {
  /** Each member's rows, by weight. */
  readonly counts: Float64Array;
  readonly effects: Float64Array;
  private readonly own: Term;
  private readonly above: (Term & { name: string; ofMember: Int32Array })[];

  constructor(
    readonly dimension: number,
    counts: Float64Array,
    levels: readonly Level[],
    start: number,
  ) {
    const size = counts.length;
    this.counts = counts;
    this.effects = new Float64Array(size);
    this.own = { effects: new Float64Array(size), variance: levels.some(({ ofMember }) => !ofMember) ? start : 0 };
    this.above = levels.flatMap(({ name, values, ofMember }) =>
      ofMember ? [{ name, ofMember, effects: new Float64Array(values.length), variance: start }] : [],
    );
  }

  /** Refits to each member's sum of residuals, and returns the degrees of freedom used. */
  refit(sums: Float64Array, noise: number): number {
    const { counts, effects, own } = this;
    const rest = sums.map((sum, member) => sum / (counts[member] || 1));
    // With its own effect integrated out, a much-rated member counts as one witness for its genre, not as many.
    const weights = rest.map((_, member) => counts[member] / (counts[member] * own.variance + noise));
    effects.fill(0);
    for (const level of this.above) addEffects(rest, level.ofMember, level.effects, -1);
    for (const level of this.above) {
      const { ofMember, effects: values } = level;
      addEffects(rest, ofMember, values);
      const weighted = rest.map((mean, member) => mean * weights[member]);
      shrink(level, sumByCode(weighted, ofMember, values.length), sumByCode(weights, ofMember, values.length));
      addEffects(rest, ofMember, values, -1);
      addEffects(effects, ofMember, values);
    }
    const precisions = rest.map((_, member) => counts[member] / noise);
    const weighted = rest.map((mean, member) => mean * precisions[member]);
    const freedom = shrink(own, weighted, precisions);
    for (let member = 0; member < effects.length; member++) effects[member] += own.effects[member];
    return freedom;
  }

  state(): DimensionBiases {
    const { dimension, effects, counts, own, above } = this;
    const rollUps = above.map(({ name, effects }) => ({ level: name, effects }));
    return { dimension, effects, counts, variance: own.variance, rollUps };
  }
}

export function meanOf(numbers: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < numbers.length; k++) sum += numbers[k];
  return sum / (numbers.length || 1);
}

const weighed = (numbers: Float64Array, weights?: Float64Array) =>
  weights ? numbers.map((number, k) => number * weights[k]) : numbers;

/** Centres in place, and returns the mean that it took off with the sum of squares that is left. */
function centre(numbers: Float64Array, weights?: Float64Array): { mean: number; squares: number } {
  const mean = meanOf(weighed(numbers, weights));
  let squares = 0;
  for (let k = 0; k < numbers.length; k++) {
    numbers[k] -= mean;
    squares += (weights ? weights[k] : 1) * numbers[k] * numbers[k];
  }
  return { mean, squares };
}

/**
 * Fits the mean plus one effect for each value of each level: by default every dimension and all its roll-ups. Each
 * level learns how far to shrink, so one that only holds noise adds next to nothing. Any `weights` must average 1.
 */
export function fitBiases(
  data: Dataset,
  levels: readonly Level[] = levelsOf(data.space),
  weights?: Float64Array,
): Biases {
  const residuals = data.ratings.slice();
  let { mean, squares } = centre(residuals, weights);
  const total = squares / data.size > 1e-20 * mean * mean ? squares / data.size : 1;
  const hierarchies = [...data.space.dimensions.keys()].flatMap((dimension) => {
    const own = levels.filter((level) => level.dimension === dimension);
    if (own.length === 0) return [];
    const { codes, count } = codingOf(data, dimension);
    const counts = weights ? sumByCode(weights, codes, count) : new Float64Array(countCodes(codes, count));
    return [new Hierarchy(dimension, counts, own, total / 10)];
  });
  let noise = total;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    let freedom = 1;
    for (const hierarchy of hierarchies) {
      const { dimension, effects, counts } = hierarchy;
      const codes = data.codes[dimension];
      const before = effects.slice();
      const sums = sumByCode(weighed(residuals, weights), codes, effects.length).map(
        (sum, k) => sum + counts[k] * before[k],
      );
      freedom += hierarchy.refit(sums, noise);
      const change = before.map((effect, member) => effect - effects[member]);
      addEffects(residuals, codes, change);
    }
    const centred = centre(residuals, weights);
    mean += centred.mean;
    squares = centred.squares;
    noise = Math.min(total, Math.max(total / 1000, squares / Math.max(1, data.size - freedom)));
  }
  return { mean, noise, dimensions: hierarchies.map((hierarchy) => hierarchy.state()) };
}
