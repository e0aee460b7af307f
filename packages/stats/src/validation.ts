import { type Dataset, ITEM, rowsWhere } from "@ctxrec/data";
import { deriveSeed, mix } from "./random";

export interface SplitOptions {
  readonly seed: number;
  /** Keeps the rows of a user-item pair on one side, so that validation asks about items new to the user. */
  readonly keepPairs?: boolean;
}

const hashedIds = new WeakMap<readonly string[], Int32Array[]>();

/** A hash for each code plus one. Folds and segments share their ids, so those are hashed once. */
function keysOf(members: readonly string[], dimension: number): Int32Array {
  const known = hashedIds.get(members) ?? [];
  hashedIds.set(members, known);
  known[dimension] ??= new Int32Array(members.length + 1).map((_, k) => k && deriveSeed(dimension, members[k - 1]));
  return known[dimension];
}

function mixIn(hashes: Int32Array, codes: Int32Array, keys: Int32Array): void {
  for (let row = 0; row < hashes.length; row++) hashes[row] = mix(hashes[row], keys[codes[row] + 1]);
}

/** A number from 0 up to 1 for each row. It depends on the row's ids alone, never on the order of rows or members. */
export function rowDraws(data: Dataset, { seed, keepPairs = false }: SplitOptions): Float64Array {
  const hashes = new Int32Array(data.size).fill(deriveSeed(seed));
  for (const [dimension, { members }] of data.space.dimensions.slice(0, keepPairs ? ITEM + 1 : undefined).entries())
    mixIn(hashes, data.codes[dimension], keysOf(members, dimension));
  const draws = new Float64Array(data.size);
  for (let row = 0; row < draws.length; row++) draws[row] = (hashes[row] >>> 0) / 2 ** 32;
  return draws;
}

/** Holds out about `share` of the rows. `validation` may be empty on a tiny set; `training` never is. */
export function validationSplit(
  data: Dataset,
  { share = 0.2, ...options }: SplitOptions & { readonly share?: number },
): { training: Int32Array; validation: Int32Array } {
  const draws = rowDraws(data, options);
  const cut = draws.some((draw) => draw >= share) ? share : 0;
  return {
    training: rowsWhere(data.size, (row) => draws[row] >= cut),
    validation: rowsWhere(data.size, (row) => draws[row] < cut),
  };
}
