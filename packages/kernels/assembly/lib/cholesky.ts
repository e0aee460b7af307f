import { addTo, at, lanes, madd, total } from "./vector";

/**
 * Factors the upper triangle of A into R'R in place, and solves R'y = b in place. The diagonal and what lies left of it
 * become zero, so whole vectors can be used later; `inverses` gets 1 / R[i][i].
 */
export function factor(width: i32, matrix: usize, b: usize, inverses: usize): void {
  const bytes = (width as usize) << 2;
  for (let i = 0; i < width; i++) {
    const row = matrix + bytes * i;
    const diagonal = (i as usize) << 2;
    const start = diagonal & ~31;
    const whole = load<f32>(row + diagonal);
    for (let j = start; j < bytes; j += 32) {
      let low = f32x4.splat(0);
      let high = low;
      for (let above = matrix; above < row; above += bytes) {
        const x = v128.load32_splat(above + diagonal);
        low = madd(x, v128.load(above + j), low);
        high = madd(x, v128.load(above + j, 16), high);
      }
      v128.store(row + j, f32x4.sub(v128.load(row + j), low));
      v128.store(row + j, f32x4.sub(v128.load(row + j, 16), high), 16);
    }
    // A pivot that rounding has eaten belongs to a feature that repeats earlier ones: hold its coefficient still.
    const pivot = load<f32>(row + diagonal);
    const inverse: f32 = pivot > whole * 1e-6 ? 1 / sqrt<f32>(pivot) : 0;
    const y = load<f32>(b + diagonal) * inverse;
    for (let j = start; j < bytes; j += 16) {
      const right = i32x4.gt_s(lanes((j >> 2) as i32), i32x4.splat(i));
      const r = v128.and(f32x4.mul(v128.load(row + j), f32x4.splat(inverse)), right);
      v128.store(row + j, r);
      addTo(b + j, f32x4.mul(r, f32x4.splat(-y)));
    }
    store<f32>(b + diagonal, y);
    store<f32>(inverses + diagonal, inverse);
  }
}

/** Solves Rx = y in place for two right-hand sides at once, which costs little more than one. */
export function solveBack(width: i32, matrix: usize, inverses: usize, y: usize, z: usize): void {
  const bytes = (width as usize) << 2;
  for (let i = width - 1; i >= 0; i--) {
    const row = matrix + bytes * i;
    let ySum = f32x4.splat(0);
    let zSum = ySum;
    for (let j = at(0, i) & ~15; j < bytes; j += 16) {
      const r = v128.load(row + j);
      ySum = madd(r, v128.load(y + j), ySum);
      zSum = madd(r, v128.load(z + j), zSum);
    }
    const inverse = load<f32>(at(inverses, i));
    storeLane(y, i, (load<f32>(at(y, i)) - total(ySum)) * inverse);
    storeLane(z, i, (load<f32>(at(z, i)) - total(zSum)) * inverse);
  }
}

/** Writes the whole vector: a vector load straight after a narrower store stalls the processor. */
function storeLane(array: usize, i: i32, value: f32): void {
  const address = at(array, i & ~3);
  v128.store(address, v128.bitselect(f32x4.splat(value), v128.load(address), i32x4.eq(lanes(i & ~3), i32x4.splat(i))));
}
