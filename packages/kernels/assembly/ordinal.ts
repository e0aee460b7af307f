import { log, normalCdf, normalQuantile, uniforms } from "./lib/normal";
import { at, intAt, lanes, madd, storeTotal, widen } from "./lib/vector";

function cutsAt(cuts: usize, levels: usize, row: i32): v128 {
  let found = v128.load32_zero(at(cuts, intAt(levels, row)));
  found = v128.load32_lane(at(cuts, intAt(levels, row + 1)), found, 1);
  found = v128.load32_lane(at(cuts, intAt(levels, row + 2)), found, 2);
  return v128.load32_lane(at(cuts, intAt(levels, row + 3)), found, 3);
}

/**
 * The ordered probit, over blocks of four rows. A row of level k has a latent rating between cuts[k] and cuts[k + 1].
 * Each chunk's log likelihood goes to `out`. With `draw`, the latent ratings are drawn again and the residuals follow.
 */
export function orderedProbit(
  from: i32,
  to: i32,
  chunk: i32,
  _scratch: usize,
  size: i32,
  levels: usize,
  cuts: usize,
  latents: usize,
  residuals: usize, // with the weights in them
  weights: usize, // optional
  precision: f32,
  draw: bool,
  key: i32, // optional, with `draw`
  out: usize,
): void {
  let likelihood = f64x2.splat(0);
  for (let row = from * 4; row < to * 4; row += 4) {
    const inside = i32x4.lt_s(lanes(row), i32x4.splat(size));
    const weight = weights ? v128.bitselect(v128.load(at(weights, row)), f32x4.splat(1), inside) : f32x4.splat(1);
    const fit = f32x4.sub(v128.load(at(latents, row)), f32x4.div(v128.load(at(residuals, row)), weight));
    const scale = f32x4.sqrt(f32x4.mul(weight, f32x4.splat(precision)));
    const below = f32x4.mul(f32x4.sub(cutsAt(cuts, levels, row), fit), scale);
    const above = f32x4.mul(f32x4.sub(cutsAt(cuts + 4, levels, row), fit), scale);
    // Mirror the interval into the lower tail, where small probabilities keep their digits.
    const sign = v128.and(f32x4.gt(f32x4.add(below, above), f32x4.splat(0)), i32x4.splat(0x80000000));
    const low = f32x4.pmin(v128.xor(below, sign), v128.xor(above, sign));
    const high = f32x4.pmax(v128.xor(below, sign), v128.xor(above, sign));
    const start = normalCdf(low);
    const mass = f32x4.sub(normalCdf(high), start);
    likelihood = widen(likelihood, v128.and(log(f32x4.pmax(mass, f32x4.splat(1e-30))), inside));
    if (!draw) continue;
    const standard = f32x4.pmin(f32x4.pmax(normalQuantile(madd(uniforms(key, row), mass, start)), low), high);
    const residual = v128.and(f32x4.div(v128.xor(standard, sign), scale), inside);
    v128.store(at(latents, row), f32x4.add(fit, residual));
    v128.store(at(residuals, row), f32x4.mul(residual, weight));
  }
  storeTotal(out + 8 * chunk, likelihood);
}
