// Fits the biases by backfitting. Each level's effects are normal around 0, with a variance learned by MacKay's (1992)
// evidence update: effect = Σ residuals / (n + noise / variance), and variance = Σ effect² / degrees of freedom used.
import { type Dataset, ITEM, type Level, levelsOf } from "@ctxrec/data";
import { countCodes, gather, rowsWhere } from "@ctxrec/data/internal";
import { meanOf, meanSquare, sumByCode, sumOf } from "../algebra/moments";
import { codingOf } from "../pairs";
import { addEffects, type DimensionBiases, type SavedBiases } from "./biases";

// Both are budgets of effort, set by hand.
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
  const { effects } = term;
  let freedom = 0;
  for (let step = 0; step < VARIANCE_STEPS; step++) {
    const { variance } = term;
    let squares = 0;
    freedom = 0;
    for (let group = 0; group < sums.length; group++) {
      const posteriorVariance = variance / (precisions[group] * variance + 1);
      const effect = sums[group] * posteriorVariance;
      effects[group] = effect;
      squares += effect * effect;
      freedom += precisions[group] * posteriorVariance;
    }
    term.variance = freedom > 0 ? squares / freedom : 0;
  }
  return freedom;
}

function multiply(a: Float64Array, b: Float64Array, into: Float64Array): Float64Array {
  for (let k = 0; k < into.length; k++) into[k] = a[k] * b[k];
  return into;
}

/**
 * One dimension's levels. They are fitted on the members' sums, so a sweep reads the rows once for all of them. Only
 * the members with rows take part, which keeps a small segment of a large space quick.
 */
class Hierarchy {
  /** At each code plus one: the sum of its rows' residuals, and what the last refit adds to those. */
  readonly sums: Float64Array;
  readonly changes: Float64Array;
  private readonly rated: Int32Array;
  /** These have one number for each of `rated`. */
  private readonly effects: Float64Array;
  private readonly spare: Float64Array[];
  private readonly own: Term;
  private readonly above: (Term & { name: string; ofMember: Int32Array; ofRated: Int32Array })[];

  constructor(
    readonly dimension: number,
    readonly codes: Int32Array,
    /** Each member's rows, by weight. */
    private readonly counts: Float64Array,
    levels: readonly Level[],
    start: number,
  ) {
    const rated = rowsWhere(counts.length, (member) => counts[member] > 0);
    const column = () => new Float64Array(rated.length);
    this.rated = rated;
    this.sums = new Float64Array(counts.length + 1);
    this.changes = new Float64Array(counts.length + 1);
    this.effects = column();
    this.spare = [column(), column(), column()];
    this.own = { effects: column(), variance: levels.some(({ ofMember }) => !ofMember) ? start : 0 };
    this.above = levels.flatMap(({ name, values, ofMember }) => {
      if (!ofMember) return [];
      const ofRated = gather(ofMember, rated, new Int32Array(rated.length));
      return { name, ofMember, ofRated, effects: new Float64Array(values.length), variance: start };
    });
  }

  /** Refits to the sums, less `drift` for each row, and returns the degrees of freedom used. */
  refit(drift: number, noise: number): number {
    const { rated, counts, sums, changes, effects, own, above } = this;
    const [rest, weights, weighted] = this.spare;
    for (let k = 0; k < rated.length; k++) {
      const count = counts[rated[k]];
      rest[k] = sums[rated[k] + 1] / count - drift + effects[k];
      // With its own effect integrated out, a much-rated member counts as one witness for its genre, not as many.
      weights[k] = count / (count * own.variance + noise);
      changes[rated[k] + 1] = effects[k];
    }
    effects.fill(0);
    for (const level of above) addEffects(rest, level.ofRated, level.effects, -1);
    for (const level of above) {
      const { ofRated, effects: values } = level;
      addEffects(rest, ofRated, values);
      multiply(rest, weights, weighted);
      shrink(level, sumByCode(weighted, ofRated, values.length), sumByCode(weights, ofRated, values.length));
      addEffects(rest, ofRated, values, -1);
      addEffects(effects, ofRated, values);
    }
    for (let k = 0; k < rated.length; k++) weights[k] = counts[rated[k]] / noise;
    const freedom = shrink(own, multiply(rest, weights, weighted), weights);
    for (let k = 0; k < rated.length; k++) {
      effects[k] += own.effects[k];
      changes[rated[k] + 1] -= effects[k];
    }
    return freedom;
  }

  state(): DimensionBiases {
    const { dimension, rated, counts, own, above } = this;
    const effects = new Float64Array(counts.length);
    for (const level of above) addEffects(effects, level.ofMember, level.effects);
    for (let k = 0; k < rated.length; k++) effects[rated[k]] += own.effects[k];
    const rollUps = above.map(({ name, effects }) => ({ level: name, effects }));
    return { dimension, effects, counts, variance: own.variance, rollUps };
  }
}

/** In one pass, adds one dimension's changes to the residuals and sums them for the next. Returns their squares. */
function handOver(residuals: Float64Array, from: Hierarchy, to: Hierarchy, weights?: Float64Array): number {
  const { codes: changed, changes } = from;
  const { codes, sums } = to;
  let squares = 0;
  for (let row = 0; row < residuals.length; row++) {
    const residual = residuals[row] + changes[changed[row] + 1];
    const weighted = weights ? weights[row] * residual : residual;
    residuals[row] = residual;
    sums[codes[row] + 1] += weighted;
    squares += weighted * residual;
  }
  return squares;
}

/** A context that this share of the ratings leave out, or more, is a situation of its own when left out. Set by hand. */
const OFTEN_LEFT_OUT = 0.05;

export const isSeldomLeftOut = (given: number, ratings: number): boolean => ratings - given < OFTEN_LEFT_OUT * ratings;

/** Makes a context's effects average 0 over the ratings, in place, so that leaving it out gives that average. Returns the shift. */
function centre({ effects, counts }: DimensionBiases, ratings: number): number {
  const given = sumOf(counts);
  if (!isSeldomLeftOut(given, ratings)) return 0;
  const average = effects.reduce((sum, effect, member) => sum + effect * counts[member], 0) / given;
  for (let member = 0; member < effects.length; member++) if (counts[member] > 0) effects[member] -= average;
  return average;
}

/**
 * Fits the mean plus one effect for each value of each level: by default every dimension and all its roll-ups. Each
 * level learns how far to shrink, so one that only holds noise adds next to nothing. Any `weights` must average 1.
 */
export function fitBiases(
  data: Dataset,
  levels: readonly Level[] = levelsOf(data.space),
  weights?: Float64Array,
): SavedBiases {
  const mean = meanOf(data.ratings, weights) || 0;
  const variance = meanSquare(data.ratings, mean, weights);
  const total = variance > 1e-20 * mean * mean ? variance : 1;
  const noiseOf = (squares: number, freedom: number) =>
    Math.min(total, Math.max(total / 1000, squares / Math.max(1, data.size - freedom)));
  const hierarchies = [...data.space.dimensions.keys()].flatMap((dimension) => {
    const own = levels.filter((level) => level.dimension === dimension);
    if (own.length === 0) return [];
    const { codes, count } = codingOf(data, dimension);
    const counts = weights ? sumByCode(weights, codes, count) : new Float64Array(countCodes(codes, count));
    return [new Hierarchy(dimension, codes, counts, own, total / 10)];
  });
  const [first] = hierarchies;
  if (!first) return { mean, noise: noiseOf(variance * data.size || 0, 1), dimensions: [] };

  const residuals = data.ratings.slice();
  first.changes.fill(-mean);
  handOver(residuals, first, first, weights);
  first.changes.fill(0);
  let noise = total;
  // The mean of the residuals. It stays in them, which spares a pass.
  let drift = 0;
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    let freedom = 1;
    let squares = 0;
    for (const [k, hierarchy] of hierarchies.entries()) {
      freedom += hierarchy.refit(drift, noise);
      hierarchy.sums.fill(0);
      squares = handOver(residuals, hierarchy, hierarchies[k + 1] ?? first, weights);
    }
    drift = sumOf(first.sums) / (data.size || 1);
    noise = noiseOf(squares - data.size * drift * drift, freedom);
  }
  const dimensions = hierarchies.map((hierarchy) => hierarchy.state());
  const centres = dimensions.map((own) => (own.dimension > ITEM ? centre(own, data.size) : 0));
  return { mean: mean + drift + sumOf(centres), noise, dimensions };
}
