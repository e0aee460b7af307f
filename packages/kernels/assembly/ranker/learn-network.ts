// Trains the network of lib/network.ts on choice sets. Set s has `sizes[s]` items. Its columns start at `x[starts[s]]`,
// and are padded to a multiple of 8.
import { backward, forward, scaleInputs } from "../lib/network";
import { at, floatAt, intAt } from "../lib/vector";

function paddedAt(sizes: usize, set: i32): i32 {
  return (intAt(sizes, set) + 7) & ~7;
}

export function scaleSets(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  x: usize,
  starts: usize,
  sizes: usize,
  inputs: i32,
  scaling: usize,
): void {
  for (let set = from; set < to; set++) scaleInputs(at(x, intAt(starts, set)), inputs, paddedAt(sizes, set), scaling);
}

/** For each of these inputs, four doubles: its least and its most value, its sum and its sum of squares. */
export function inputMoments(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  x: usize,
  starts: usize,
  sizes: usize,
  sets: i32,
  out: usize,
): void {
  for (let j = from; j < to; j++) {
    let extremes = f64x2.splat(Infinity);
    let sum: f64 = 0;
    let squares: f64 = 0;
    for (let set = 0; set < sets; set++) {
      const column = at(x, intAt(starts, set) + j * paddedAt(sizes, set));
      for (let row = 0; row < intAt(sizes, set); row++) {
        const value = floatAt(column, row) as f64;
        extremes = f64x2.pmin(extremes, f64x2(value, -value));
        sum += value;
        squares += value * value;
      }
    }
    v128.store(out + 32 * j, f64x2.mul(extremes, f64x2(1, -1)));
    v128.store(out + 32 * j, f64x2(sum, squares), 16);
  }
}

/** The gradient over the sets that `order` lists, into the chunk's own row of `gradients`. */
export function setGradients(
  from: i32,
  to: i32,
  chunk: i32,
  scratch: usize,
  order: usize,
  x: usize,
  starts: usize,
  sizes: usize,
  inputs: i32,
  width: i32,
  parameters: usize,
  stride: i32,
  gradients: usize,
): void {
  const gradient = at(gradients, stride * chunk);
  memory.fill(gradient, 0, at(0, stride));
  for (let k = from; k < to; k++) {
    const own = at(x, intAt(starts, intAt(order, k)));
    const count = paddedAt(sizes, intAt(order, k));
    const hidden = at(scratch, count);
    forward(own, inputs, count, width, parameters, hidden, scratch);
    backward(own, inputs, count, width, parameters, hidden, scratch, gradient);
  }
}

/** A step of Adam on the sum of the rows of `gradients`, with a pull toward each prior. No weight crosses its prior's sign. */
export function adamStep(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  gradients: usize,
  rows: i32,
  stride: i32,
  priors: usize,
  pulls: usize,
  rate: f32,
  means: usize,
  squares: usize,
  parameters: usize,
): void {
  for (let k = from; k < to; k++) {
    let slope = floatAt(pulls, k) * (floatAt(parameters, k) - floatAt(priors, k));
    for (let row = 0; row < rows; row++) slope += floatAt(gradients, row * stride + k);
    // What is left to shrink would reach the denormal numbers, on which arithmetic is very slow.
    if (abs(slope) < 1e-12) slope = 1e-12;
    const mean = floatAt(means, k) + 0.1 * (slope - floatAt(means, k));
    const square = floatAt(squares, k) + 0.01 * (slope * slope - floatAt(squares, k));
    const value = floatAt(parameters, k) - (rate * mean) / (sqrt(square) + 1e-6);
    store<f32>(at(means, k), mean);
    store<f32>(at(squares, k), square);
    store<f32>(at(parameters, k), value * floatAt(priors, k) < 0 || abs(value) < 1e-12 ? 0 : value);
  }
}
