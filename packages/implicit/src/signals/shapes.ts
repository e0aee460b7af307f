// Checks on a saved state's arrays. Each throws, which `load` reports as a damaged file.
import { ITEM, type Space } from "@ctxrec/data";

export function ensure(holds: boolean, what: string): asserts holds {
  if (!holds) throw new Error(`${what} do not fit together`);
}

export const itemCountOf = (space: Space): number => space.dimensions[ITEM].members.length;

export function allWithin(codes: Int32Array, least: number, count: number): boolean {
  for (let k = 0; k < codes.length; k++) if (codes[k] < least || codes[k] >= count) return false;
  return codes instanceof Int32Array;
}

/** Whether these are sparse rows whose columns are below `count`. */
export function isCsr(offsets: Int32Array, indices: Int32Array, count: number): boolean {
  for (let k = 1; k < offsets.length; k++) if (offsets[k] < offsets[k - 1]) return false;
  return offsets[0] === 0 && offsets.at(-1) === indices.length && allWithin(indices, 0, count);
}
