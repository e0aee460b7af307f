// A group with few units is cheaper to condition on them one at a time, as a Kalman filter does, than to factor.
import { addScaled, dot, floatAt, madd } from "./vector";

/** out = x · matrix. */
export function timesMatrix(out: usize, x: usize, matrix: usize, width: i32): void {
  const bytes = (width as usize) << 2;
  for (let o: usize = 0; o < bytes; o += 32) {
    let low = f32x4.splat(0);
    let high = low;
    let oddLow = low;
    let oddHigh = low;
    for (let k: usize = 0, row = matrix + o; k < bytes; k += 8, row += 2 * bytes) {
      const even = v128.load32_splat(x + k);
      const odd = v128.load32_splat(x + k, 4);
      low = madd(even, v128.load(row), low);
      high = madd(even, v128.load(row, 16), high);
      oddLow = madd(odd, v128.load(row + bytes), oddLow);
      oddHigh = madd(odd, v128.load(row + bytes, 16), oddHigh);
    }
    v128.store(out + o, f32x4.add(low, oddLow));
    v128.store(out + o, f32x4.add(high, oddHigh), 16);
  }
}

/**
 * Conditions `mean` on x · mean = y with unit noise, and `jitter` on x · jitter = e, which keeps it a draw from the
 * posterior's spread. Row `count` of `gains` gets this unit's gain, and `shares` the inverse of its variance.
 */
export function observe(
  width: i32,
  covariance: usize,
  gains: usize,
  shares: usize,
  count: i32,
  x: usize,
  y: f32,
  e: f32,
  mean: usize,
  jitter: usize,
): void {
  const bytes = (width as usize) << 2;
  const gain = gains + bytes * count;
  timesMatrix(gain, x, covariance, width);
  for (let k = 0; k < count; k++) {
    const earlier = gains + bytes * k;
    addScaled(gain, -dot(earlier, x, bytes) * floatAt(shares, k), earlier, bytes);
  }
  const share: f32 = 1 / (1 + max<f32>(0, dot(gain, x, bytes)));
  store<f32>(shares + 4 * count, share);
  addScaled(mean, share * (y - dot(x, mean, bytes)), gain, bytes);
  addScaled(jitter, share * (e - dot(x, jitter, bytes)), gain, bytes);
}
