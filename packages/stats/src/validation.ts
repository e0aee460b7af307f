import { type Dataset, ITEM, rowsWhere } from "@ctxrec/data";
import { deriveSeed, mix } from "./random";

export interface SplitOptions {
  readonly seed: number;
  /** Keeps the rows of a user-item pair on one side, so that validation asks about items new to the user. */
  readonly keepPairs?: boolean;
}

/** A number from 0 up to 1 for each row. It depends on the row's ids alone, never on the order of rows or members. */
export function rowDraws(data: Dataset, { seed, keepPairs = false }: SplitOptions): Float64Array {
  const hashes = new Int32Array(data.size).fill(deriveSeed(seed));
  data.space.dimensions.slice(0, keepPairs ? ITEM + 1 : undefined).forEach(({ members }, dimension) => {
    const keys = Int32Array.from(members, (member) => deriveSeed(dimension, member));
    const codes = data.codes[dimension];
    for (let row = 0; row < hashes.length; row++) hashes[row] = mix(hashes[row], codes[row] < 0 ? 0 : keys[codes[row]]);
  });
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
