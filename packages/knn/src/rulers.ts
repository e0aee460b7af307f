// A ruler gives what one dimension costs between a question and any rating. A cost is a weighted distance, squared
// under the Euclidean metric, so the costs of the dimensions add up.
import { ITEM, UNKNOWN } from "@ctxrec/data";
import { bounded, type Gauge, type Material, TO_UNKNOWN } from "./distance";
import { type Surroundings, surroundingsOf, type Vicinity } from "./surroundings";
import { type Term, termsReading, type Weights } from "./terms";

const NOBODY: Vicinity = { members: new Int32Array(0), distances: [], least: [] };

const SELDOM = 0.05;

const raise = (distance: number, squared: boolean) => (squared ? distance * distance : distance);

/** For the terms of one dimension that measure its members. */
export class MemberRuler {
  vicinity = NOBODY;
  /** The cost of the members outside the vicinity. */
  far = 0;
  private origin = UNKNOWN;
  private weights: Float64Array = new Float64Array(0);
  private readonly costs: Float64Array;
  /** What `costs` holds. */
  private spreadFor = { origin: UNKNOWN, weights: this.weights, vicinity: NOBODY, far: 0 };
  /** Where members stand in the vicinity. An entry may be left from an earlier one. */
  private readonly places: Int32Array;

  constructor(
    readonly dimension: number,
    readonly surroundings: Surroundings,
    /** The positions of its terms among all the terms. */
    readonly terms: readonly number[],
    private readonly squared: boolean,
    /** The distance from a question that leaves the dimension unknown to any member. */
    private readonly fromUnknown: number,
  ) {
    this.costs = new Float64Array(surroundings.size + 1);
    this.places = new Int32Array(surroundings.size);
  }

  /** Returns whether any cost may have changed. */
  moveTo(origin: number, { terms: weights }: Weights): boolean {
    if (origin === this.origin && weights === this.weights) return false;
    this.origin = origin;
    this.weights = weights;
    this.vicinity = origin < 0 ? NOBODY : this.surroundings.around(origin);
    this.far = this.costOfAll(origin < 0 ? this.fromUnknown : 1);
    return true;
  }

  /** The cost of the vicinity's member at a position. */
  costAt(position: number): number {
    return this.costIn(this.vicinity.distances, position);
  }

  /** No member from this block of the vicinity on costs less, nor any outside it. */
  leastFrom(block: number): number {
    return this.costIn(this.vicinity.least, block);
  }

  /** The cost of every member, at its code plus one. */
  spread(): Float64Array {
    const { costs, origin, weights, vicinity, far, spreadFor: old } = this;
    if (origin === old.origin && weights === old.weights) return costs;
    const stale = old.vicinity.members;
    if (far !== old.far || 8 * stale.length > costs.length) costs.fill(far);
    else for (let k = 0; k < stale.length; k++) costs[stale[k] + 1] = far;
    costs[old.origin + 1] = far;
    const { members } = vicinity;
    for (let k = 0; k < members.length; k++) costs[members[k] + 1] = this.costAt(k);
    costs[0] = this.costOfAll(TO_UNKNOWN);
    costs[origin + 1] = 0;
    this.spreadFor = { origin, weights, vicinity, far };
    return costs;
  }

  /** Adds to each of its terms the sum over some rows of `pulls` times the row's cost at a weight of 1. */
  addUnitCosts(codes: Int32Array, rows: Int32Array, pulls: Float64Array, count: number, into: Float64Array): void {
    const { origin, vicinity, places, terms, squared } = this;
    const { members, distances } = vicinity;
    const unknown = raise(origin < 0 ? this.fromUnknown : TO_UNKNOWN, squared);
    for (let k = 0; k < members.length; k++) places[members[k]] = k;
    for (let g = 0; g < terms.length; g++) {
      const column = members.length > 0 ? distances[g] : null;
      let sum = 0;
      for (let k = 0; k < count; k++) {
        const member = codes[rows[k]];
        if (member === origin) continue;
        if (member < 0 || origin < 0) sum += pulls[k] * unknown;
        else if (column && members[places[member]] === member) sum += pulls[k] * raise(column[places[member]], squared);
        else sum += pulls[k];
      }
      into[terms[g]] += sum;
    }
  }

  /** One less the weighted mean distance, by the terms that tell members apart. NaN outside the vicinity. */
  similarities(origin: number, weights: Weights): Float64Array {
    const similarities = new Float64Array(this.surroundings.size).fill(Number.NaN);
    this.moveTo(origin, weights);
    const { members, distances } = this.vicinity;
    const telling = this.terms.reduce((sum, term, g) => sum + (distances[g] ? weights.terms[term] : 0), 0);
    for (let k = 0; k < members.length; k++) similarities[members[k]] = (this.far - this.costAt(k)) / telling;
    return similarities;
  }

  private costOfAll(distance: number): number {
    let total = 0;
    for (const term of this.terms) total += this.weights[term];
    return total * raise(distance, this.squared);
  }

  private costIn(columns: Vicinity["distances"], at: number): number {
    let cost = this.far;
    for (let g = 0; g < columns.length; g++) {
      const column = columns[g];
      if (column !== null) cost -= this.weights[this.terms[g]] * (1 - raise(column[at], this.squared));
    }
    return cost;
  }
}

/** For one term that measures a context's exact values. */
export class ValueRuler {
  weight = 0;
  private origin = Number.NaN;
  private to?: (other: number) => number;

  constructor(
    readonly dimension: number,
    private readonly gauge: Gauge,
    readonly term: number,
    private readonly values: Float64Array,
    private readonly squared: boolean,
    private readonly fromUnknown: number,
  ) {}

  /** Returns whether any cost may have changed. */
  moveTo(origin: number, weights: Weights): boolean {
    if (Object.is(origin, this.origin) && this.weight === weights.terms[this.term]) return false;
    this.origin = origin;
    this.to = Number.isNaN(origin) ? undefined : this.gauge.from(origin);
    this.weight = weights.terms[this.term];
    return true;
  }

  /** What a row would cost at a weight of 1. */
  unitCost(row: number): number {
    const value = this.values[row];
    if (Number.isNaN(value)) return this.to ? raise(TO_UNKNOWN, this.squared) : 0;
    return raise(this.to ? bounded(this.to(value)) : this.fromUnknown, this.squared);
  }
}

/**
 * Where ratings often leave a context out, that is a situation of its own. Where they seldom do, a question without it
 * asks about any value, and must not find every rating far away.
 */
function distanceFromUnknown(codes: Int32Array): number {
  let unknown = 0;
  for (let row = 0; row < codes.length; row++) if (codes[row] < 0) unknown++;
  return unknown < SELDOM * codes.length ? 0 : TO_UNKNOWN;
}

/** One dimension's rulers. Give `surroundings` where they were measured before. */
export function rulersOf(terms: readonly Term[], material: Material, squared: boolean, surroundings?: Surroundings) {
  const { data, dimension } = material;
  const fromUnknown = dimension > ITEM ? distanceFromUnknown(data.codes[dimension]) : 1;
  const ofMembers = termsReading("members", terms, dimension);
  return {
    members: new MemberRuler(
      dimension,
      surroundings ?? surroundingsOf(terms, material),
      ofMembers,
      squared,
      fromUnknown,
    ),
    values: termsReading("values", terms, dimension).map((term) => {
      const gauge = terms[term].distance.prepare(material);
      return new ValueRuler(dimension, gauge, term, data.values[dimension] as Float64Array, squared, fromUnknown);
    }),
  };
}
