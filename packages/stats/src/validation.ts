import { type Dataset, ITEM } from "@ctxrec/data";
import { countTo, rowsWhere } from "@ctxrec/data/internal";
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
export function rowDraws(
  data: Pick<Dataset, "size" | "codes" | "space">,
  { seed, keepPairs = false }: SplitOptions,
): Float64Array {
  const hashes = new Int32Array(data.size).fill(deriveSeed(seed));
  for (const [dimension, { members }] of data.space.dimensions.slice(0, keepPairs ? ITEM + 1 : undefined).entries())
    mixIn(hashes, data.codes[dimension], keysOf(members, dimension));
  const draws = new Float64Array(data.size);
  for (let row = 0; row < draws.length; row++) draws[row] = (hashes[row] >>> 0) / 2 ** 32;
  return draws;
}

export interface Fold {
  readonly training: Int32Array;
  readonly validation: Int32Array;
}

/**
 * Cross-validation within a fit. Fold f holds out the rows that have any of their `draws` from f × `share` up to
 * (f + 1) × `share`, so a draw of 1 or more is never held out. Folds with nothing on one side are left out.
 */
export function* validationFolds(draws: readonly Float64Array[], share: number, count: number): Generator<Fold> {
  const size = draws[0].length;
  for (let fold = 0; fold < count; fold++) {
    const held = new Uint8Array(size);
    for (const column of draws)
      for (let row = 0; row < size; row++) held[row] |= +(column[row] < 1 && Math.floor(column[row] / share) === fold);
    const [training, validation] = [0, 1].map((side) => rowsWhere(size, (row) => held[row] === side));
    if (training.length > 0 && validation.length > 0) yield { training, validation };
  }
}

/** Holds out about `share` of the rows. `validation` may be empty on a tiny set; `training` never is. */
export function validationSplit(
  data: Dataset,
  { share = 0.2, ...options }: SplitOptions & { readonly share?: number },
): Fold {
  const [fold] = validationFolds([rowDraws(data, options)], share, 1);
  return fold ?? { training: countTo(data.size), validation: new Int32Array() };
}
