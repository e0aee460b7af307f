// Weighted sums of the rows of a sparse matrix. Each column that is touched gets the next slot, from 1 on: `places` has
// each column's slot, and `columns` each slot's column. Slot 0 stays zero, and stands for all the others.
import { addTo, at, floatAt, intAt } from "./lib/vector";

/**
 * Adds the entries from `from` up to `to`, and returns how many slots are then taken. With a `width` of 1, an entry has
 * one value and `weights` one number. With 12, each of its three values meets each of four weights.
 */
export function addRow(
  indices: usize,
  values: usize,
  from: i32,
  to: i32,
  weights: usize,
  width: i32,
  places: usize,
  columns: usize,
  sums: usize,
  size: i32,
): i32 {
  const four = v128.load(weights);
  for (let k = from; k < to; k++) {
    const column = intAt(indices, k);
    const known = intAt(places, column);
    store<i32>(at(columns, size + 1), column);
    size += i32(known === 0);
    const slot = select<i32>(size, known, known === 0);
    store<i32>(at(places, column), slot);
    if (width === 1) store<f32>(at(sums, slot), floatAt(sums, slot) + load<f32>(weights) * floatAt(values, k));
    else {
      addTo(at(sums, 12 * slot), f32x4.mul(four, v128.load32_splat(at(values, 3 * k))));
      addTo(at(sums, 12 * slot + 4), f32x4.mul(four, v128.load32_splat(at(values, 3 * k), 4)));
      addTo(at(sums, 12 * slot + 8), f32x4.mul(four, v128.load32_splat(at(values, 3 * k), 8)));
    }
  }
  return size;
}

/** One of the sums of each listed column, of which any below 0 or from `limit` on has none. */
export function pick(listed: usize, count: i32, limit: i32, places: usize, sums: usize, width: i32, out: usize): void {
  for (let k = 0; k < count; k++) {
    const column = intAt(listed, k);
    store<f32>(at(out, k), (column as u32) < (limit as u32) ? floatAt(sums, width * intAt(places, column)) : 0);
  }
}

export function clear(places: usize, columns: usize, sums: usize, width: i32, size: i32): void {
  for (let slot = 1; slot <= size; slot++) store<i32>(at(places, intAt(columns, slot)), 0);
  memory.fill(sums, 0, at(0, width * (size + 1)));
}
