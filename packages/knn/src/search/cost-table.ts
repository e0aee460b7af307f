import type { Nearest } from "@ctxrec/kernels/internal";
import type { NeighbourList } from "./neighbour-cache";

/**
 * One cost for each member of a dimension, in the kernels' memory. All but a few cost `far`, so a change of origin
 * rewrites only those few. The first slot is for UNKNOWN, which lets a kernel look up any code without a test.
 */
export class CostTable {
  /** For the kernels that scan ratings. */
  readonly address: number;
  /** The cost of an unrelated member, and the least of any in the list. */
  far = 0;
  least = 0;
  private readonly slots: Float64Array;
  /** The members that do not cost `far`. */
  private readonly listed: Int32Array;
  private count = 0;
  private readonly addresses: Record<"listed" | "sums" | "distances", number>;

  /** Its part of the members' arrays in `nearest` begins at `start`. */
  constructor(
    private readonly nearest: Nearest,
    start: number,
    readonly size: number,
  ) {
    this.slots = nearest.memberCosts.subarray(start, start + size + 1);
    this.listed = nearest.nearMembers.subarray(start, start + size);
    this.address = this.slots.byteOffset;
    const { sums, distances } = nearest;
    this.addresses = { listed: this.listed.byteOffset, sums: sums.byteOffset, distances: distances.byteOffset };
  }

  at(member: number): number {
    return member < this.size ? this.slots[member + 1] : this.far;
  }

  set(member: number, cost: number): void {
    if (member < this.size) this.slots[member + 1] = cost;
  }

  /** Gives each listed member Σ weight · distance, or its square, and the rest `far`. It leaves what `set` wrote. */
  fill({ members, distances }: NeighbourList, weights: Float64Array, squared: boolean, far: number): void {
    const { nearest, address, addresses } = this;
    const { kernels } = nearest;
    if (far !== this.far || 4 * this.count > this.size) this.slots.fill(far);
    else kernels.resetCosts(address, addresses.listed, this.count, far);
    this.far = far;
    this.count = members.length;
    this.listed.set(members);
    nearest.sums.fill(far, 0, members.length);
    for (let term = 0; term < distances.length; term++) {
      const column = distances[term];
      if (!column) continue;
      nearest.distances.set(column);
      kernels.takeCloseness(addresses.sums, addresses.distances, column.length, weights[term], +squared);
    }
    this.least = kernels.setCosts(address, addresses.listed, members.length, addresses.sums, far);
  }
}
