// A ruler gives what one dimension costs between a question and any rating. A cost is a weighted distance, squared
// under the Euclidean metric, so the costs of the dimensions add up.
import { UNKNOWN } from "@ctxrec/data";
import { bounded, type Gauge, TO_UNKNOWN } from "./distance";
import type { Surroundings, Vicinity } from "./surroundings";
import type { Weights } from "./terms";

const NOBODY: Vicinity = { members: new Int32Array(0), distances: [], least: [] };

const raise = (distance: number, squared: boolean) => (squared ? distance * distance : distance);

/** For the terms of one dimension that measure its members. */
export class MemberRuler {
  /** The cost of each member, at its code plus one. */
  readonly costs: Float64Array;
  /** The cost of the members outside the vicinity. */
  far = Number.NaN;
  /** No member but the origin costs less. */
  least = 0;
  private vicinity = NOBODY;
  private inOrder?: Int32Array;
  private origin = UNKNOWN;
  private weights?: Weights;
  /** Where members stand in the vicinity that was last `located`. */
  private readonly places: Int32Array;
  private located = NOBODY;

  constructor(
    readonly dimension: number,
    readonly surroundings: Surroundings,
    /** The positions of its terms among all the terms. */
    private readonly terms: readonly number[],
    private readonly squared: boolean,
    private readonly isContext: boolean,
  ) {
    this.costs = new Float64Array(surroundings.size + 1);
    this.places = new Int32Array(surroundings.size);
  }

  moveTo(origin: number, weights: Weights): void {
    if (origin === this.origin && weights === this.weights) return;
    const { costs, terms, squared } = this;
    let total = 0;
    for (const term of terms) total += weights.terms[term];
    const toUnknown = total * raise(TO_UNKNOWN, squared);
    this.reset(origin < 0 && this.isContext ? toUnknown : total);
    this.origin = origin;
    this.weights = weights;
    this.vicinity = origin < 0 ? NOBODY : this.surroundings.around(origin);
    this.inOrder = undefined;
    this.least = total;
    const { members, distances, least } = this.vicinity;
    for (let g = 0; g < distances.length; g++) {
      const column = distances[g];
      if (!column) continue;
      const weight = weights.terms[terms[g]];
      for (let k = 0; k < column.length; k++) costs[members[k] + 1] -= weight * (1 - raise(column[k], squared));
      this.least -= weight * (1 - raise(least[g], squared));
    }
    costs[0] = toUnknown;
    costs[origin + 1] = 0;
  }

  /** The members of the vicinity, nearest first. */
  sorted(): Int32Array {
    const { costs } = this;
    this.inOrder ??= this.vicinity.members.toSorted((a, b) => costs[a + 1] - costs[b + 1]);
    return this.inOrder;
  }

  /** Writes what each of its terms would cost for a member at a weight of 1. */
  split(member: number, into: Float64Array): void {
    const { origin, vicinity, places, terms } = this;
    if (this.located !== vicinity) for (let k = 0; k < vicinity.members.length; k++) places[vicinity.members[k]] = k;
    this.located = vicinity;
    const listed = member >= 0 && vicinity.members[places[member]] === member;
    const otherwise = member === origin ? 0 : this.isContext && (member < 0 || origin < 0) ? TO_UNKNOWN : 1;
    for (let g = 0; g < terms.length; g++) {
      const column = listed ? vicinity.distances[g] : null;
      into[terms[g]] = raise(column ? column[places[member]] : otherwise, this.squared);
    }
  }

  /** One less the weighted mean distance, by the terms that tell members apart. NaN outside the vicinity. */
  similarities(origin: number, weights: Weights): Float64Array {
    const similarities = new Float64Array(this.surroundings.size).fill(Number.NaN);
    if (origin < 0) return similarities;
    this.moveTo(origin, weights);
    const { members, distances } = this.vicinity;
    const telling = this.terms.reduce((sum, term, g) => sum + (distances[g] ? weights.terms[term] : 0), 0);
    for (const member of members) similarities[member] = (this.far - this.costs[member + 1]) / telling;
    return similarities;
  }

  private reset(far: number): void {
    const { costs } = this;
    const { members } = this.vicinity;
    if (far !== this.far) costs.fill(far);
    else for (let k = 0; k < members.length; k++) costs[members[k] + 1] = far;
    costs[this.origin + 1] = far;
    this.far = far;
  }
}

/** For one term that measures a context's exact values. */
export class ValueRuler {
  weight = 0;
  private to?: (other: number) => number;

  constructor(
    readonly dimension: number,
    private readonly gauge: Gauge,
    readonly term: number,
    private readonly values: Float64Array,
    private readonly squared: boolean,
  ) {}

  moveTo(origin: number, weights: Weights): void {
    this.to = Number.isNaN(origin) ? undefined : this.gauge.from(origin);
    this.weight = weights.terms[this.term];
  }

  /** What a row would cost at a weight of 1. */
  unitCost(row: number): number {
    const value = this.values[row];
    if (Number.isNaN(value)) return this.to ? raise(TO_UNKNOWN, this.squared) : 0;
    return raise(this.to ? bounded(this.to(value)) : TO_UNKNOWN, this.squared);
  }
}
