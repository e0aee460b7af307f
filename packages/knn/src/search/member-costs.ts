// What one dimension costs between a question's member, the origin, and any rating's: Σ w · d over its terms. Under the
// Euclidean metric each d is squared, so that the costs of the dimensions still add up.
import { UNKNOWN } from "@ctxrec/data";
import { raise, type UnknownDistances } from "../distances/distance";
import type { Weights } from "../terms";
import type { CostTable } from "./cost-table";
import type { NeighbourCache, NeighbourList } from "./neighbour-cache";

const NOBODY: NeighbourList = { members: new Int32Array(0), distances: [] };

export interface DimensionCosts {
  /** Returns whether any cost may have changed. */
  moveTo(origin: number, weights: Weights, near?: NeighbourList): boolean;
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
  private given?: NeighbourList;
  private readonly ownWeights: Float64Array;
  /** Where members stand in `near`. An entry may be left from an earlier origin. */
  private readonly places: Int32Array;

  constructor(
    readonly table: CostTable,
    readonly cache: NeighbourCache,
    /** The positions of its terms among all the terms. */
    private readonly terms: readonly number[],
    private readonly squared: boolean,
    private readonly unknown: UnknownDistances,
  ) {
    this.ownWeights = new Float64Array(terms.length);
    this.places = new Int32Array(table.size);
  }

  /** `given` lists the neighbours of an origin that has come or changed since the index was built. */
  moveTo(origin: number, weights: Weights, given?: NeighbourList): boolean {
    if (origin === this.origin && weights === this.weights && given === this.given) return false;
    const { table, terms, ownWeights, squared } = this;
    let total = 0;
    for (let k = 0; k < terms.length; k++) {
      ownWeights[k] = weights.terms[terms[k]];
      total += ownWeights[k];
    }
    table.set(this.origin, table.far);
    this.origin = origin;
    this.weights = weights;
    this.given = given;
    this.near = given ?? (origin < 0 ? NOBODY : this.cache.around(origin));
    table.fill(this.near, ownWeights, squared, total * raise(origin < 0 ? this.unknown.question : 1, squared));
    table.set(UNKNOWN, total * raise(this.unknown.rating, squared));
    table.set(origin, 0);
    return true;
  }

  costOf(member: number): number {
    return member === this.origin ? 0 : this.table.at(member);
  }

  /** The cost of a member that came after the index, by what its own neighbours say of the origin. */
  costFrom({ members, distances }: NeighbourList): number {
    const at = members.indexOf(this.origin);
    if (at < 0) return this.table.far;
    return this.ownWeights.reduce((sum, weight, k) => sum + weight * raise(distances[k]?.[at] ?? 1, this.squared), 0);
  }

  /** Adds to each of its terms the sum over some rows of `gradients` times the row's cost at a weight of 1. */
  addUnitCosts(codes: Int32Array, rows: Int32Array, gradients: Float64Array, count: number, into: Float64Array): void {
    const { origin, near, places, terms, squared } = this;
    const { members, distances } = near;
    const unknown = raise(origin < 0 ? this.unknown.question : this.unknown.rating, squared);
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

  /** One less the weighted mean distance at a cost, by the terms that tell members apart. NaN if it is not near. */
  similarityAt(cost: number): number {
    const telling = this.ownWeights.reduce((sum, weight, k) => sum + (this.near.distances[k] ? weight : 0), 0);
    return cost < this.table.far ? (this.table.far - cost) / telling : Number.NaN;
  }
}
