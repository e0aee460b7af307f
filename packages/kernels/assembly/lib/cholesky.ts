// Solves four systems at once, one in each lane. A small system alone would leave the processor waiting on its pivots.
// A table of lanes has `width` rows of `width + 4` vectors: the upper triangle, the right-hand side, and zeros.
import { madd } from "./vector";

function laneRowBytes(width: i32): usize {
  return ((width + 4) as usize) << 4;
}

/** Turns four vectors, `fromStep` bytes apart, into the four of their transpose, `toStep` apart. */
function transposeFour(to: usize, toStep: usize, from: usize, fromStep: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + fromStep);
  const c = v128.load(from + 2 * fromStep);
  const d = v128.load(from + 3 * fromStep);
  const lowAB = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
  const lowCD = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
  const highAB = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
  const highCD = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<f64>(lowAB, lowCD, 0, 2));
  v128.store(to + toStep, v128.shuffle<f64>(lowAB, lowCD, 1, 3));
  v128.store(to + 2 * toStep, v128.shuffle<f64>(highAB, highCD, 0, 2));
  v128.store(to + 3 * toStep, v128.shuffle<f64>(highAB, highCD, 1, 3));
}

/** Fills a table of lanes from four matrices, `step` bytes apart, each followed by its right-hand side. */
function interleave(width: i32, table: usize, matrices: usize, step: usize): void {
  const bytes = (width as usize) << 2;
  const rowBytes = laneRowBytes(width);
  for (let i = 0; i < width; i++) {
    const row = table + rowBytes * i;
    for (let j = ((i as usize) << 2) & ~15; j < bytes; j += 16)
      transposeFour(row + 4 * j, 16, matrices + bytes * i + j, step);
    for (let j: usize = 16; j < 64; j += 16) v128.store(row + 4 * bytes + j, f32x4.splat(0));
    if (i % 4 === 0) transposeFour(row + 4 * bytes, rowBytes, matrices + bytes * width + 4 * i, step);
  }
}

/** Factors A into R'R in place, which turns b into the y of R'y = b. The diagonal gets 1 / R[i][i]. */
function factor(width: i32, table: usize): void {
  const rowBytes = laneRowBytes(width);
  const last = (width as usize) << 4;
  for (let row = table, diagonal: usize = 0; diagonal < last; row += rowBytes, diagonal += 16) {
    let inverse = f32x4.splat(0);
    for (let j = diagonal; j <= last; j += 64) {
      let a = v128.load(row + j);
      let b = v128.load(row + j, 16);
      let c = v128.load(row + j, 32);
      let d = v128.load(row + j, 48);
      for (let above = table; above < row; above += rowBytes) {
        const x = v128.load(above + diagonal);
        a = f32x4.sub(a, f32x4.mul(x, v128.load(above + j)));
        b = f32x4.sub(b, f32x4.mul(x, v128.load(above + j, 16)));
        c = f32x4.sub(c, f32x4.mul(x, v128.load(above + j, 32)));
        d = f32x4.sub(d, f32x4.mul(x, v128.load(above + j, 48)));
      }
      if (j === diagonal) {
        // A pivot that rounding has eaten belongs to a feature that repeats earlier ones: hold its coefficient still.
        const sound = f32x4.gt(a, f32x4.mul(v128.load(row + j), f32x4.splat(1e-6)));
        inverse = v128.and(f32x4.div(f32x4.splat(1), f32x4.sqrt(a)), sound);
        a = f32x4.splat(1);
      }
      v128.store(row + j, f32x4.mul(a, inverse));
      v128.store(row + j, f32x4.mul(b, inverse), 16);
      v128.store(row + j, f32x4.mul(c, inverse), 32);
      v128.store(row + j, f32x4.mul(d, inverse), 48);
    }
  }
}

/** Writes the solution of Rx = y to `x`, and solves for a second right-hand side `z` in place. */
function solveBack(width: i32, table: usize, x: usize, z: usize): void {
  const last = (width as usize) << 4;
  for (let i = width - 1; i >= 0; i--) {
    const row = table + laneRowBytes(width) * i;
    const diagonal = (i as usize) << 4;
    let xSum = f32x4.splat(0);
    let zSum = xSum;
    // From the far end, so that only the last step waits for the row below.
    for (let j = last - 16; j > diagonal; j -= 16) {
      const r = v128.load(row + j);
      xSum = madd(r, v128.load(x + j), xSum);
      zSum = madd(r, v128.load(z + j), zSum);
    }
    const inverse = v128.load(row + diagonal);
    v128.store(x + diagonal, f32x4.mul(f32x4.sub(v128.load(row + last), xSum), inverse));
    v128.store(z + diagonal, f32x4.mul(f32x4.sub(v128.load(z + diagonal), zSum), inverse));
  }
}

/**
 * Four systems stand `step` bytes apart, each as the upper triangle of A, then b, then z. With A = R'R, this replaces b
 * by the solution of Ax = b, and z by that of Rx = z. `work` needs 4 · width · (width + 6) floats.
 */
export function solveFour(width: i32, systems: usize, step: usize, work: usize): void {
  const bytes = (width as usize) << 2;
  const b = systems + bytes * width;
  const x = work + laneRowBytes(width) * width;
  const z = x + 4 * bytes;
  interleave(width, work, systems, step);
  for (let o: usize = 0; o < bytes; o += 16) transposeFour(z + 4 * o, 16, b + bytes + o, step);
  factor(width, work);
  solveBack(width, work, x, z);
  for (let o: usize = 0; o < 2 * bytes; o += 16) transposeFour(b + o, step, x + 4 * o, 16);
}
