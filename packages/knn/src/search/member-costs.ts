// What one dimension costs between a question's member, the origin, and any rating's: Σ w · d over its terms. Under the
// Euclidean metric each d is squared, so that the costs of the dimensions still add up.
import { UNKNOWN } from "@ctxrec/data";
import { raise, TO_UNKNOWN } from "../distances/distance";
import type { Weights } from "../terms";
import type { CostTable } from "./cost-table";
import type { NeighbourCache, NeighbourList } from "./neighbour-cache";

const NOBODY: NeighbourList = { members: new Int32Array(0), distances: [] };

export interface DimensionCosts {
  /** Returns whether any cost may have changed. */
  moveTo(origin: number, weights: Weights): boolean;
  costOf(member: number): number;
}

/** Adomavicius and Tuzhilin, eq. 6. A context that the question leaves unknown rules nothing out. */
export class EqualityCosts implements DimensionCosts {
  private origin = UNKNOWN;

  moveTo(origin: number): boolean {
    const moved = origin !== this.origin;
    this.origin = origin;
    return moved;
  }

  costOf(member: number): number {
    return this.origin < 0 || member === this.origin ? 0 : Infinity;
  }
}

export class MemberCosts implements DimensionCosts {
  /** The members near the origin. */
  near = NOBODY;
  private origin = UNKNOWN;
  private weights?: Weights;
  private readonly ownWeights: Float64Array;
  /** Where members stand in `near`. An entry may be left from an earlier origin. */
  private readonly places: Int32Array;

  constructor(
    readonly table: CostTable,
    readonly cache: NeighbourCache,
    /** The positions of its terms among all the terms. */
    private readonly terms: readonly number[],
    private readonly squared: boolean,
    /** The distance from a question that leaves the dimension unknown. */
    private readonly fromUnknown: number,
  ) {
    this.ownWeights = new Float64Array(terms.length);
    this.places = new Int32Array(table.size);
  }

  moveTo(origin: number, weights: Weights): boolean {
    if (origin === this.origin && weights === this.weights) return false;
    const { table, terms, ownWeights, squared } = this;
    let total = 0;
    for (let k = 0; k < terms.length; k++) {
      ownWeights[k] = weights.terms[terms[k]];
      total += ownWeights[k];
    }
    table.set(this.origin, table.far);
    this.origin = origin;
    this.weights = weights;
    this.near = origin < 0 ? NOBODY : this.cache.around(origin);
    table.fill(this.near, ownWeights, squared, total * raise(origin < 0 ? this.fromUnknown : 1, squared));
    table.set(UNKNOWN, total * raise(TO_UNKNOWN, squared));
    table.set(origin, 0);
    return true;
  }

  costOf(member: number): number {
    return this.table.at(member);
  }

  /** Adds to each of its terms the sum over some rows of `gradients` times the row's cost at a weight of 1. */
  addUnitCosts(codes: Int32Array, rows: Int32Array, gradients: Float64Array, count: number, into: Float64Array): void {
    const { origin, near, places, terms, squared } = this;
    const { members, distances } = near;
    const unknown = raise(origin < 0 ? this.fromUnknown : TO_UNKNOWN, squared);
    for (let k = 0; k < members.length; k++) places[members[k]] = k;
    for (let g = 0; g < terms.length; g++) {
      const column = members.length > 0 ? distances[g] : null;
      let sum = 0;
      for (let k = 0; k < count; k++) {
        const member = codes[rows[k]];
        if (member === origin) continue;
        if (member < 0 || origin < 0) sum += gradients[k] * unknown;
        else if (column && members[places[member]] === member)
          sum += gradients[k] * raise(column[places[member]], squared);
        else sum += gradients[k];
      }
      into[terms[g]] += sum;
    }
  }

  /** One less the weighted mean distance, by the terms that tell members apart. NaN for those that are not near. */
  similarities(origin: number, weights: Weights): Float64Array {
    const { table, ownWeights } = this;
    const similarities = new Float64Array(table.size).fill(Number.NaN);
    this.moveTo(origin, weights);
    const { members, distances } = this.near;
    const telling = ownWeights.reduce((sum, weight, k) => sum + (distances[k] ? weight : 0), 0);
    for (const member of members) similarities[member] = (table.far - table.at(member)) / telling;
    return similarities;
  }
}
