import { at, dot, intAt } from "./lib/vector";

/** The dot product of one vector with each listed row of a table; 0 for a row that the table lacks. */
export function rowDots(
  table: usize,
  height: i32,
  width: i32,
  vector: usize,
  rows: usize,
  count: i32,
  out: usize,
): void {
  const bytes = at(0, width);
  for (let k = 0; k < count; k++) {
    const row = intAt(rows, k);
    store<f32>(at(out, k), (row as u32) < (height as u32) ? dot(vector, table + bytes * row, bytes) : 0);
  }
}
