import { type Cells, type Dataset, ITEM } from "@ctxrec/data";
import type { MemberRuler, ValueRuler } from "./rulers";
import type { Weights } from "./terms";

/** Whether two cells are the same in every context. */
export function sameContext(first: Cells, row: number, second: Cells, at: number): boolean {
  for (let dimension = ITEM + 1; dimension < first.codes.length; dimension++) {
    if (first.codes[dimension][row] !== second.codes[dimension][at]) return false;
    if (!Object.is(first.values[dimension]?.[row], second.values[dimension]?.[at])) return false;
  }
  return true;
}

/** What all the contexts together cost between a question and any rating. */
export class Contexts {
  /** The rulers' costs, end to end. */
  private readonly table: Float64Array;
  private readonly starts: number[] = [0];
  /** Row by row, where each context's cost stands in `table`: a row is then one trip to memory, not one a context. */
  private readonly places: Int32Array;
  /** Under eq. 6, the question's code in each dimension. */
  private readonly segment?: Int32Array;

  constructor(
    private readonly data: Dataset,
    private readonly members: readonly MemberRuler[],
    private readonly values: readonly ValueRuler[],
    mustBeEqual: boolean,
  ) {
    const { starts } = this;
    const places = new Int32Array(data.size * members.length);
    members.forEach(({ dimension, surroundings }, r) => {
      const codes = data.codes[dimension];
      for (let row = 0; row < codes.length; row++) places[row * members.length + r] = starts[r] + codes[row] + 1;
      starts.push(starts[r] + surroundings.size + 1);
    });
    this.places = places;
    this.table = new Float64Array(starts[members.length]);
    if (mustBeEqual) this.segment = new Int32Array(data.codes.length);
  }

  /** Returns whether any cost may have changed. */
  moveTo(cells: Cells, at: number, weights: Weights): boolean {
    const { members, segment } = this;
    let moved = false;
    for (let r = 0; r < members.length; r++) {
      if (!members[r].moveTo(cells.codes[members[r].dimension][at], weights)) continue;
      this.table.set(members[r].spread(), this.starts[r]);
      moved = true;
    }
    for (const ruler of this.values)
      if (ruler.moveTo((cells.values[ruler.dimension] as Float64Array)[at], weights)) moved = true;
    for (let d = ITEM + 1; segment && d < segment.length; d++) {
      moved ||= segment[d] !== cells.codes[d][at];
      segment[d] = cells.codes[d][at];
    }
    return moved;
  }

  costOf(row: number): number {
    const { table, places, values } = this;
    const width = this.members.length;
    if (this.segment && !this.holds(this.segment, row)) return Infinity;
    let cost = 0;
    for (let k = row * width, end = k + width; k < end; k++) cost += table[places[k]];
    for (let r = 0; r < values.length; r++) cost += values[r].weight * values[r].unitCost(row);
    return cost;
  }

  /** Adds to each term the sum over some rows of `pulls` times the row's cost at a weight of 1. */
  addUnitCosts(rows: Int32Array, pulls: Float64Array, count: number, into: Float64Array): void {
    for (const ruler of this.members) ruler.addUnitCosts(this.data.codes[ruler.dimension], rows, pulls, count, into);
    for (const ruler of this.values)
      for (let k = 0; k < count; k++) into[ruler.term] += pulls[k] * ruler.unitCost(rows[k]);
  }

  /** Adomavicius and Tuzhilin, eq. 6. A context that the question leaves unknown rules nothing out. */
  private holds(segment: Int32Array, row: number): boolean {
    const { codes } = this.data;
    for (let d = ITEM + 1; d < codes.length; d++) if (segment[d] >= 0 && segment[d] !== codes[d][row]) return false;
    return true;
  }
}
