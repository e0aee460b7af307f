// Passes over the rows. A row with a negative code is left out.
import { at, dot, dotOfSum, floatAt, intAt, lanes, madd, total } from "./lib/vector";

/** Adds each row's value, times its factor if there are any, to its code's sum. Chunk k writes `stride` · k further on. */
export function sumByCode(
  from: i32,
  to: i32,
  chunk: i32,
  scratch: usize,
  codes: usize,
  values: usize,
  factors: usize, // optional
  sums: usize,
  stride: i32, // optional for one chunk
): void {
  const own = at(sums, stride * chunk);
  // Neighbouring rows tend to share a code, and would wait for each other's sums: so walk four stretches at once.
  const quarter = (to - from) >> 2;
  for (let row = from; row < from + quarter; row++) {
    addRow(row, codes, values, factors, own, scratch);
    addRow(row + quarter, codes, values, factors, own, scratch + 4);
    addRow(row + 2 * quarter, codes, values, factors, own, scratch + 8);
    addRow(row + 3 * quarter, codes, values, factors, own, scratch + 12);
  }
  for (let row = from + 4 * quarter; row < to; row++) addRow(row, codes, values, factors, own, scratch);
}

function addRow(row: i32, codes: usize, values: usize, factors: usize, sums: usize, bin: usize): void {
  const code = intAt(codes, row);
  const sum = select<usize>(bin, at(sums, code), code < 0);
  store<f32>(sum, load<f32>(sum) + (factors ? floatAt(values, row) * floatAt(factors, row) : floatAt(values, row)));
}

/** Moves the totals of several lanes of sums to `out`, which may be the first lane, over blocks of four codes. */
export function mergeLanes(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  sums: usize,
  stride: i32,
  count: i32,
  out: usize,
): void {
  for (let code = from * 4; code < to * 4; code += 4) {
    let sum = f32x4.splat(0);
    for (let lane = 0; lane < count; lane++) {
      sum = f32x4.add(sum, v128.load(at(sums, lane * stride + code)));
      v128.store(at(sums, lane * stride + code), f32x4.splat(0));
    }
    v128.store(at(out, code), sum);
  }
}

/** How far each sum has fallen for each unit of its weight, over blocks of four. */
export function meanFalls(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  before: usize,
  after: usize,
  weights: usize,
  out: usize,
): void {
  for (let o = at(0, from * 4); o < at(0, to * 4); o += 16)
    v128.store(out + o, f32x4.div(f32x4.sub(v128.load(before + o), v128.load(after + o)), v128.load(weights + o)));
}

/** Takes its code's change, times any factor and weight, from each row's residual. `changes[-1]` must be 0. */
export function subtractByCode(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  codes: usize,
  changes: usize,
  factors: usize, // optional
  weights: usize, // optional
  residuals: usize,
): void {
  let row = from;
  for (; row + 4 <= to; row += 4) {
    let change = v128.load32_zero(at(changes, intAt(codes, row)));
    change = v128.load32_lane(at(changes, intAt(codes, row + 1)), change, 1);
    change = v128.load32_lane(at(changes, intAt(codes, row + 2)), change, 2);
    change = v128.load32_lane(at(changes, intAt(codes, row + 3)), change, 3);
    if (factors) change = f32x4.mul(change, v128.load(at(factors, row)));
    if (weights) change = f32x4.mul(change, v128.load(at(weights, row)));
    v128.store(at(residuals, row), f32x4.sub(v128.load(at(residuals, row)), change));
  }
  for (; row < to; row++) {
    let change = floatAt(changes, intAt(codes, row));
    if (factors) change *= floatAt(factors, row);
    if (weights) change *= floatAt(weights, row);
    store<f32>(at(residuals, row), floatAt(residuals, row) - change);
  }
}

/** The sum of squares of each run of values. */
export function sumSquares(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  offsets: usize,
  values: usize,
  out: usize,
): void {
  for (let run = from; run < to; run++) {
    const end = intAt(offsets, run + 1);
    let sum = f32x4.splat(0);
    for (let row = intAt(offsets, run); row < end; row += 4) {
      const own = v128.and(v128.load(at(values, row)), i32x4.lt_s(lanes(row), i32x4.splat(end)));
      sum = madd(own, own, sum);
    }
    store<f32>(at(out, run), total(sum));
  }
}

/** Gives the rows of each run its next weight, in their own weights and in the values that hold those. */
export function reweighRuns(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  offsets: usize,
  next: usize,
  values: usize,
  weights: usize,
): void {
  for (let run = from; run < to; run++) {
    const weight = floatAt(next, run);
    const ratio = weight / floatAt(weights, intAt(offsets, run));
    for (let row = intAt(offsets, run), end = intAt(offsets, run + 1); row < end; row++) {
      store<f32>(at(values, row), floatAt(values, row) * ratio);
      store<f32>(at(weights, row), weight);
    }
  }
}

/**
 * Takes from each row's residual what the move of its code changes in its fit: (x + extra) · move, where the rows of a
 * run share x. Unlike `solveGroups` it goes through the rows in order, so that no two threads write to one cache line.
 */
export function subtractMoves(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  width: i32,
  offsets: usize,
  features: usize, // x, for each run
  runWeights: usize,
  extraRows: usize, // optional: for each row, one of `extras`
  extras: usize, // optional, with `extraRows`
  codes: usize,
  moves: usize,
  residuals: usize,
): void {
  const bytes = at(0, width);
  for (let run = from; run < to; run++) {
    const x = features + bytes * run;
    const weight = floatAt(runWeights, run);
    for (let row = intAt(offsets, run), end = intAt(offsets, run + 1); row < end; row++) {
      const move = moves + bytes * intAt(codes, row);
      const change = extraRows ? dotOfSum(x, extras + bytes * intAt(extraRows, row), move, bytes) : dot(x, move, bytes);
      store<f32>(at(residuals, row), floatAt(residuals, row) - weight * change);
    }
  }
}

/** Sets each row of `out` to the sum of a run of rows, which may be of any tables and are given by their addresses. */
export function sumRows(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  offsets: usize,
  addresses: usize,
  width: i32,
  out: usize,
): void {
  const bytes = at(0, width);
  for (let row = from; row < to; row++) {
    for (let o: usize = 0; o < bytes; o += 32) {
      let low = f32x4.splat(0);
      let high = low;
      for (let k = intAt(offsets, row), end = intAt(offsets, row + 1); k < end; k++) {
        const source = (intAt(addresses, k) as usize) + o;
        low = f32x4.add(low, v128.load(source));
        high = f32x4.add(high, v128.load(source, 16));
      }
      v128.store(out + bytes * row + o, low);
      v128.store(out + bytes * row + o, high, 16);
    }
  }
}
