import { type Cells, type Dataset, ITEM, UNKNOWN } from "@ctxrec/data";
import type { Rating } from "@ctxrec/stats";
import type { Weights } from "../terms";
import type { DimensionCosts } from "./member-costs";
import type { RecentRatings } from "./recent";
import type { ValueCosts } from "./value-costs";

/** Whether two cells are the same in every context. */
export function sameContext(first: Cells, row: number, second: Cells, at: number): boolean {
  for (let dimension = ITEM + 1; dimension < first.codes.length; dimension++) {
    if (first.codes[dimension][row] !== second.codes[dimension][at]) return false;
    if (!Object.is(first.values[dimension]?.[row], second.values[dimension]?.[at])) return false;
  }
  return true;
}

/** Contexts whose combinations share one stretch of a table of costs, so that a rating looks up one cost for them all. */
export interface Pack {
  readonly dimensions: number[];
  /** Each one's members, and its unknown. */
  readonly widths: number[];
  readonly start: number;
  size: number;
}

/** Bounds what a change of context rewrites. */
const MOST_COMBINATIONS = 256;

export function packsOf(data: Dataset, dimensions: readonly number[]): Pack[] {
  const packs: Pack[] = [];
  for (const dimension of dimensions) {
    const [last, size] = [packs.at(-1), data.space.dimensions[dimension].members.length + 1];
    if (last && last.size * size <= MOST_COMBINATIONS) {
      last.dimensions.push(dimension);
      last.widths.push(size);
      last.size *= size;
    } else packs.push({ dimensions: [dimension], widths: [size], start: last ? last.start + last.size : 0, size });
  }
  return packs;
}

function addCodes(places: Int32Array, codes: Int32Array, step: number): void {
  for (let row = 0; row < places.length; row++) places[row] += step * (codes[row] + 1);
}

/** Where each rating's cost stands in the table. A pack's first context changes fastest. */
export function placesIn(data: Dataset, { dimensions, widths, start }: Pack): Int32Array {
  const places = new Int32Array(data.size).fill(start);
  let step = 1;
  for (const [k, dimension] of dimensions.entries()) {
    addCodes(places, data.codes[dimension], step);
    step *= widths[k];
  }
  return places;
}

/** What all the contexts together cost between a question and any rating. */
export class ContextCosts {
  /** `dimensions` has one for each dimension of a pack, at its position. */
  constructor(
    private readonly packs: readonly Pack[],
    private readonly table: Float64Array,
    private readonly dimensions: readonly DimensionCosts[],
    private readonly values: readonly ValueCosts[],
  ) {
    for (const pack of packs) this.fill(pack);
  }

  /** Returns whether any cost may have changed. */
  moveTo(cells: Cells, at: number, weights: Weights, recent?: RecentRatings): boolean {
    let moved = false;
    for (const pack of this.packs) {
      let stale = false;
      for (const d of pack.dimensions) {
        const origin = cells.codes[d][at];
        if (this.dimensions[d].moveTo(origin, weights, recent?.neighboursOf(d, origin))) stale = true;
      }
      if (stale) this.fill(pack);
      moved ||= stale;
    }
    for (const costs of this.values)
      if (costs.moveTo((cells.values[costs.dimension] as Float64Array)[at], weights)) moved = true;
    return moved;
  }

  /** For a rating that has no places in the table. */
  costOf({ codes, values }: Rating): number {
    let cost = 0;
    for (const pack of this.packs) for (const d of pack.dimensions) cost += this.dimensions[d].costOf(codes[d]);
    for (const term of this.values) cost += term.weight * term.unitCost(values[term.dimension]);
    return cost;
  }

  private fill({ dimensions, widths, start }: Pack): void {
    const { table } = this;
    let step = 1;
    table[start] = 0;
    for (let d = 0; d < dimensions.length; d++) {
      for (let slot = widths[d] - 1; slot >= 0; slot--) {
        const cost = this.dimensions[dimensions[d]].costOf(slot + UNKNOWN);
        for (let k = start; k < start + step; k++) table[k + slot * step] = table[k] + cost;
      }
      step *= widths[d];
    }
  }
}
