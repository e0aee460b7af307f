import type { Coding } from "@ctxrec/data/internal";

/** For each of the test rows, whether its group also has a row outside its fold. */
export function inTraining({ codes, count }: Coding, folds: Int32Array, rows: Int32Array): Uint8Array {
  const last = new Int32Array(count);
  const shared = new Uint8Array(count);
  for (let row = 0; row < codes.length; row++) last[codes[row]] = folds[row];
  for (let row = 0; row < codes.length; row++) if (last[codes[row]] !== folds[row]) shared[codes[row]] = 1;
  return new Uint8Array(rows.length).map((_, k) => shared[codes[rows[k]]]);
}
