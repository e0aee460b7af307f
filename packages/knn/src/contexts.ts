import { type Cells, type Dataset, ITEM } from "@ctxrec/data";
import type { Ruler, ValueRuler } from "./rulers";
import type { Weights } from "./terms";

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
  readonly start: number;
  size: number;
}

const MOST_COMBINATIONS = 256;

/** A context's members, and its unknown. */
const widthOf = ({ space }: Dataset, dimension: number) => space.dimensions[dimension].members.length + 1;

export function packsOf(data: Dataset, dimensions: readonly number[]): Pack[] {
  const packs: Pack[] = [];
  for (const dimension of dimensions) {
    const [last, size] = [packs.at(-1), widthOf(data, dimension)];
    if (last && last.size * size <= MOST_COMBINATIONS) {
      last.dimensions.push(dimension);
      last.size *= size;
    } else packs.push({ dimensions: [dimension], start: last ? last.start + last.size : 0, size });
  }
  return packs;
}

function addCodes(places: Int32Array, codes: Int32Array, step: number): void {
  for (let row = 0; row < places.length; row++) places[row] += step * (codes[row] + 1);
}

/** Where each rating's cost stands in the table. A pack's first context changes fastest. */
export function placesIn(data: Dataset, { dimensions, start }: Pack): Int32Array {
  const places = new Int32Array(data.size).fill(start);
  let step = 1;
  for (const dimension of dimensions) {
    addCodes(places, data.codes[dimension], step);
    step *= widthOf(data, dimension);
  }
  return places;
}

/** What all the contexts together cost between a question and any rating. */
export class Contexts {
  /** `rulers` has one for each dimension of a pack, at its position. */
  constructor(
    private readonly packs: readonly Pack[],
    private readonly table: Float64Array,
    private readonly rulers: readonly Ruler[],
    private readonly values: readonly ValueRuler[],
  ) {
    for (const pack of packs) this.fill(pack);
  }

  /** Returns whether any cost may have changed. */
  moveTo(cells: Cells, at: number, weights: Weights): boolean {
    let moved = false;
    for (const pack of this.packs) {
      let stale = false;
      for (const d of pack.dimensions) if (this.rulers[d].moveTo(cells.codes[d][at], weights)) stale = true;
      if (stale) this.fill(pack);
      moved ||= stale;
    }
    for (const ruler of this.values)
      if (ruler.moveTo((cells.values[ruler.dimension] as Float64Array)[at], weights)) moved = true;
    return moved;
  }

  private fill({ dimensions, start }: Pack): void {
    const { table } = this;
    let step = 1;
    table[start] = 0;
    for (const dimension of dimensions) {
      const { costs } = this.rulers[dimension];
      for (let code = costs.length - 1; code >= 0; code--)
        for (let k = start; k < start + step; k++) table[k + code * step] = table[k] + costs[code];
      step *= costs.length;
    }
  }
}
