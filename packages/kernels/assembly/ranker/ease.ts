// The steps of EASE, on the lower triangle of a symmetric matrix. It is inverted by the sweep operator (Goodnight 1979),
// 32 pivots at a time. With D the inverse of their block and C their columns:
//
//   A ← A − C D C',   the columns ← C D,   the block ← −D
//
// Once all are swept, A is minus the inverse. C and −CD are kept in panels: eight rows, column after column.
import { addTile } from "../lib/tile";
import { at, floatAt, intAt } from "../lib/vector";

const BLOCK = 32;
const PANEL_BYTES = 1024;

function entry(matrix: usize, size: i32, i: i32, j: i32): usize {
  return at(matrix, max(i, j) * size + min(i, j));
}

/** X'WX + ridge · I for a matrix X of ones, from its users by column and its columns, ascending, by user. */
export function countPairs(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  columnOffsets: usize,
  users: usize,
  userOffsets: usize,
  columns: usize,
  weights: usize, // W, one for each user
  ridge: f32,
  size: i32,
  matrix: usize,
): void {
  for (let i = from; i < to; i++) {
    const row = at(matrix, i * size);
    store<f32>(at(row, i), ridge);
    for (let k = intAt(columnOffsets, i), end = intAt(columnOffsets, i + 1); k < end; k++) {
      const weight = floatAt(weights, intAt(users, k));
      // The user has column i, so the walk ends there.
      for (let next = at(columns, intAt(userOffsets, intAt(users, k))), j = -1; j < i; next += 4) {
        j = load<i32>(next);
        store<f32>(at(row, j), floatAt(row, j) + weight);
      }
    }
  }
}

/** Sweeps the block of the pivots from `from` on, in double precision, and copies it to `block`. */
export function sweepBlock(
  from: i32,
  _to: i32,
  _chunk: i32,
  scratch: usize,
  size: i32,
  matrix: usize,
  block: usize,
): void {
  for (let k = 0; k < BLOCK * BLOCK; k++)
    store<f64>(scratch + 8 * k, load<f32>(entry(matrix, size, from + k / BLOCK, from + (k % BLOCK))));
  for (let p = 0; p < BLOCK; p++) {
    const pivots = scratch + 8 * BLOCK * p;
    const inverse = 1 / load<f64>(pivots + 8 * p);
    for (let i = 0; i < BLOCK; i++) {
      if (i === p) continue;
      const row = scratch + 8 * BLOCK * i;
      const share = load<f64>(row + 8 * p) * inverse;
      for (let j = 0; j < 8 * BLOCK; j += 8) store<f64>(row + j, load<f64>(row + j) - share * load<f64>(pivots + j));
      store<f64>(row + 8 * p, share);
    }
    for (let j = 0; j < 8 * BLOCK; j += 8) store<f64>(pivots + j, load<f64>(pivots + j) * inverse);
    store<f64>(pivots + 8 * p, -inverse);
  }
  for (let k = 0; k < BLOCK * BLOCK; k++) {
    store<f32>(at(block, k), load<f64>(scratch + 8 * k) as f32);
    store<f32>(entry(matrix, size, from + k / BLOCK, from + (k % BLOCK)), floatAt(block, k));
  }
}

/** Fills these panels, and sweeps their part of the pivots' columns. The pivots' own panels are left zero. */
export function sweepColumns(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  first: i32,
  size: i32,
  matrix: usize,
  block: usize,
  columns: usize,
  scaled: usize,
): void {
  for (let panel = from; panel < to; panel++) {
    const c = columns + PANEL_BYTES * panel;
    const s = scaled + PANEL_BYTES * panel;
    memory.fill(s, 0, PANEL_BYTES);
    if (8 * panel >= first && 8 * panel < first + BLOCK) {
      memory.fill(c, 0, PANEL_BYTES);
      continue;
    }
    for (let k = 0; k < 8 * BLOCK; k++)
      store<f32>(at(c, k), load<f32>(entry(matrix, size, 8 * panel + (k & 7), first + (k >> 3))));
    for (let k = 0; k < BLOCK; k += 4) addTile(s + 32 * k, 32, at(block, BLOCK * k), 4 * BLOCK, 4, c, 32, BLOCK);
    for (let k = 0; k < 8 * BLOCK; k++)
      store<f32>(entry(matrix, size, 8 * panel + (k & 7), first + (k >> 3)), -floatAt(s, k));
  }
}

/** Sweeps the rest of these panels' rows. */
export function sweepRest(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  size: i32,
  matrix: usize,
  columns: usize,
  scaled: usize,
): void {
  for (let row = 8 * from; row < 8 * to; row += 4) {
    const c = at(columns + PANEL_BYTES * (row >> 3), row & 7);
    for (let panel = 0; panel <= row >> 3; panel++)
      addTile(at(matrix, row * size + 8 * panel), at(0, size), c, 4, 32, scaled + PANEL_BYTES * panel, 32, BLOCK);
  }
}

/** Turns the swept triangle into the whole matrix of weights, but for its diagonal: entry (i, j) over minus entry (j, j). */
export function easeWeights(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  size: i32,
  diagonal: usize,
  matrix: usize,
): void {
  for (let panel = from; panel < to; panel++) {
    for (let j = 0; j < 8 * panel + 8; j++) {
      for (let i = max(j + 1, 8 * panel); i < 8 * panel + 8; i++) {
        const value = -floatAt(matrix, i * size + j);
        store<f32>(at(matrix, i * size + j), value / floatAt(diagonal, j));
        store<f32>(at(matrix, j * size + i), value / floatAt(diagonal, i));
      }
    }
  }
}
