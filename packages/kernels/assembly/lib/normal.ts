// The normal distribution on four lanes, to single precision.
import { lanes, madd } from "./vector";

function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return madd(sum, x, f32x4.splat(coefficient));
}

/** For positive x: the exponent, plus the series of 2·atanh on a mantissa near 1. */
export function log(x: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(x, i32x4.splat(0x3f3504f3)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  const s = f32x4.div(f32x4.sub(mantissa, f32x4.splat(1)), f32x4.add(mantissa, f32x4.splat(1)));
  const square = f32x4.mul(s, s);
  const series = horner(horner(horner(f32x4.splat(2.0 / 7), square, 2.0 / 5), square, 2.0 / 3), square, 2);
  return madd(f32x4.convert_i32x4_s(exponent), f32x4.splat(Math.LN2 as f32), f32x4.mul(s, series));
}

/** For x ≤ 0. It stops at e^-80. */
export function exp(x: v128): v128 {
  const bounded = f32x4.pmax(x, f32x4.splat(-80));
  const power = f32x4.nearest(f32x4.mul(bounded, f32x4.splat(Math.LOG2E as f32)));
  const r = madd(power, f32x4.splat(-Math.LN2 as f32), bounded);
  let series = horner(horner(f32x4.splat(1.0 / 720), r, 1.0 / 120), r, 1.0 / 24);
  series = horner(horner(horner(horner(series, r, 1.0 / 6), r, 0.5), r, 1), r, 1);
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(power), 23));
}

/** Φ(x), from a Chebyshev fit of erfc whose error is relative, so it holds far into the lower tail. */
export function normalCdf(x: v128): v128 {
  const z = f32x4.mul(f32x4.abs(x), f32x4.splat(Math.SQRT1_2 as f32));
  const t = f32x4.div(f32x4.splat(1), horner(f32x4.splat(0.5), z, 1));
  let p = horner(horner(horner(f32x4.splat(0.17087277), t, -0.82215223), t, 1.48851587), t, -1.13520398);
  p = horner(horner(horner(p, t, 0.27886807), t, -0.18628806), t, 0.09678418);
  p = horner(horner(horner(p, t, 0.37409196), t, 1.00002368), t, -1.26551223);
  const tail = f32x4.mul(f32x4.mul(t, f32x4.splat(0.5)), exp(f32x4.sub(p, f32x4.mul(z, z))));
  return v128.bitselect(tail, f32x4.sub(f32x4.splat(1), tail), f32x4.lt(x, f32x4.splat(0)));
}

/** Φ⁻¹(p), from Giles's approximation of the inverse error function. It stops near ±5.3. */
export function normalQuantile(p: v128): v128 {
  const spread = f32x4.mul(f32x4.mul(f32x4.splat(4), p), f32x4.sub(f32x4.splat(1), p));
  const w = f32x4.neg(log(f32x4.pmax(spread, f32x4.splat(2e-7))));
  const c = f32x4.sub(w, f32x4.splat(2.5));
  let ratio = horner(horner(horner(f32x4.splat(2.81022636e-8), c, 3.43273939e-7), c, -3.5233877e-6), c, -4.39150654e-6);
  ratio = horner(horner(horner(ratio, c, 0.00021858087), c, -0.00125372503), c, -0.00417768164);
  ratio = horner(horner(ratio, c, 0.246640727), c, 1.50140941);
  const far = f32x4.ge(w, f32x4.splat(5));
  if (v128.any_true(far)) {
    const t = f32x4.sub(f32x4.sqrt(w), f32x4.splat(3));
    let tail = horner(
      horner(horner(f32x4.splat(-0.000200214257), t, 0.000100950558), t, 0.00134934322),
      t,
      -0.00367342844,
    );
    tail = horner(horner(horner(tail, t, 0.00573950773), t, -0.0076224613), t, 0.00943887047);
    ratio = v128.bitselect(horner(horner(tail, t, 1.00167406), t, 2.83297682), ratio, far);
  }
  return f32x4.mul(ratio, horner(f32x4.splat((2 * Math.SQRT2) as f32), p, -Math.SQRT2 as f32));
}

function scramble(x: v128): v128 {
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 16)), i32x4.splat(0x7feb352d));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 15)), i32x4.splat(0x846ca68b));
  return v128.xor(x, i32x4.shr_u(x, 16));
}

/** Words `index` to `index + 3` of the stream `key`. They are hashed, so any thread gets the same. */
function randomBits(key: i32, index: i32): v128 {
  const keys = i32x4.splat(key);
  return scramble(i32x4.add(scramble(v128.xor(lanes(index), keys)), keys));
}

/** In (0, 1). */
export function uniforms(key: i32, index: i32): v128 {
  const steps = f32x4.convert_i32x4_s(i32x4.shr_u(randomBits(key, index), 9));
  return madd(steps, f32x4.splat(1.0 / 8388608), f32x4.splat(0.5 / 8388608));
}

/** Where the workspace keeps the normal's quantiles, at the middles of this many equal steps of probability. */
export const QUANTILES: usize = 64;
export const QUANTILE_COUNT = 4096;

/** Looked up, which is three times quicker than Φ⁻¹. Their variance is 0.9997, and they reach ±3.7. */
export function normals(key: i32, index: i32): v128 {
  const places = i32x4.shl(i32x4.shr_u(randomBits(key, index), 32 - ctz(QUANTILE_COUNT)), 2);
  let draws = v128.load32_zero(i32x4.extract_lane(places, 0), QUANTILES);
  draws = v128.load32_lane(i32x4.extract_lane(places, 1), draws, 1, QUANTILES);
  draws = v128.load32_lane(i32x4.extract_lane(places, 2), draws, 2, QUANTILES);
  return v128.load32_lane(i32x4.extract_lane(places, 3), draws, 3, QUANTILES);
}
