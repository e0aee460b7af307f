// A ruler gives what one dimension costs between a question and any rating. A cost is a weighted distance, squared
// under the Euclidean metric, so the costs of the dimensions add up.
import { ITEM, UNKNOWN } from "@ctxrec/data";
import type { Nearest } from "@ctxrec/kernels";
import { bounded, type Gauge, type Material, TO_UNKNOWN } from "./distance";
import type { Surroundings, Vicinity } from "./surroundings";
import { type Term, termsReading, type Weights } from "./terms";

const NOBODY: Vicinity = { members: new Int32Array(0), distances: [] };

const SELDOM = 0.05;

const raise = (distance: number, squared: boolean) => (squared ? distance * distance : distance);

/**
 * How far a question that leaves a dimension unknown is from any member. Where ratings often leave a context out, that
 * is a situation of its own. Where they seldom do, a question without it asks about any value, and must not find every
 * rating far away.
 */
function distanceFromUnknown({ data, dimension }: Material): number {
  if (dimension <= ITEM) return 1;
  const codes = data.codes[dimension];
  let unknown = 0;
  for (let row = 0; row < codes.length; row++) unknown += codes[row] >>> 31;
  return unknown < SELDOM * codes.length ? 0 : TO_UNKNOWN;
}

export interface Ruler {
  /** The cost of every member, at its code plus one. */
  readonly costs: Float64Array;
  /** Returns whether any cost may have changed. */
  moveTo(origin: number, weights: Weights): boolean;
}

/** Adomavicius and Tuzhilin, eq. 6. A context that the question leaves unknown rules nothing out. */
export class EqualityRuler implements Ruler {
  readonly costs: Float64Array;
  private origin = UNKNOWN;

  constructor(size: number) {
    this.costs = new Float64Array(size + 1);
  }

  moveTo(origin: number): boolean {
    if (origin === this.origin) return false;
    this.origin = origin;
    this.costs.fill(origin < 0 ? 0 : Infinity)[origin + 1] = 0;
    return true;
  }
}

/** For the terms of one dimension that measure its members. */
export class MemberRuler implements Ruler {
  readonly dimension: number;
  readonly costs: Float64Array;
  /** The address of `costs`, for the kernels. */
  readonly costsAt: number;
  vicinity = NOBODY;
  /** The cost of the members outside the vicinity, and the least of any but the origin. */
  far = 0;
  least = 0;
  private origin = UNKNOWN;
  private weights?: Float64Array;
  private readonly fromUnknown: number;
  /** The vicinity's members, where the kernels can reach them. */
  private readonly near: Int32Array;
  private readonly addresses: { near: number; sums: number; distances: number };
  /** Where members stand in the vicinity. An entry may be left from an earlier one. */
  private readonly places: Int32Array;

  /** Its part of the members' arrays in `nearest` begins at `start`. */
  constructor(
    material: Material,
    readonly surroundings: Surroundings,
    /** The positions of its terms among all the terms. */
    private readonly terms: readonly number[],
    private readonly squared: boolean,
    private readonly nearest: Nearest,
    start: number,
  ) {
    const { size } = surroundings;
    this.dimension = material.dimension;
    this.fromUnknown = distanceFromUnknown(material);
    this.costs = nearest.memberCosts.subarray(start, start + size + 1);
    this.costsAt = this.costs.byteOffset;
    this.near = nearest.nearMembers.subarray(start, start + size);
    this.addresses = {
      near: this.near.byteOffset,
      sums: nearest.sums.byteOffset,
      distances: nearest.distances.byteOffset,
    };
    this.places = new Int32Array(size);
  }

  moveTo(origin: number, { terms: weights }: Weights): boolean {
    if (origin === this.origin && weights === this.weights) return false;
    const { costs, costsAt, addresses, terms, nearest } = this;
    const { kernels } = nearest;
    let total = 0;
    for (const term of terms) total += weights[term];
    const far = total * raise(origin < 0 ? this.fromUnknown : 1, this.squared);
    const stale = this.vicinity.members.length;
    if (far !== this.far || 4 * stale > costs.length) costs.fill(far);
    else kernels.resetCosts(costsAt, addresses.near, stale, far);
    costs[this.origin + 1] = far;

    this.origin = origin;
    this.weights = weights;
    this.far = far;
    this.vicinity = origin < 0 ? NOBODY : this.surroundings.around(origin);
    const { members, distances } = this.vicinity;
    this.near.set(members);
    nearest.sums.fill(far, 0, members.length);
    for (let g = 0; g < distances.length; g++) {
      const column = distances[g];
      if (!column) continue;
      nearest.distances.set(column);
      kernels.takeCloseness(addresses.sums, addresses.distances, column.length, weights[terms[g]], +this.squared);
    }
    this.least = kernels.setCosts(costsAt, addresses.near, members.length, addresses.sums, far);
    costs[0] = total * raise(TO_UNKNOWN, this.squared);
    costs[origin + 1] = 0;
    return true;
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
    for (const member of members) similarities[member] = (this.far - this.costs[member + 1]) / telling;
    return similarities;
  }
}

/** For one term that measures a context's exact values. */
export class ValueRuler {
  weight = 0;
  private origin = Number.NaN;
  private to?: (other: number) => number;
  readonly dimension: number;
  private readonly values: Float64Array;
  private readonly fromUnknown: number;

  constructor(
    material: Material,
    private readonly gauge: Gauge,
    readonly term: number,
    private readonly squared: boolean,
  ) {
    this.dimension = material.dimension;
    this.values = material.data.values[material.dimension] as Float64Array;
    this.fromUnknown = distanceFromUnknown(material);
  }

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

export const valueRulers = (terms: readonly Term[], material: Material, squared: boolean): ValueRuler[] =>
  termsReading("values", terms, material.dimension).map(
    (term) => new ValueRuler(material, terms[term].distance.prepare(material), term, squared),
  );
