import { log, normalCdf, normalQuantile, uniforms } from "./lib/normal";
import { at, intAt, lanes, madd, storeTotal, widen } from "./lib/vector";

function cutsAt(cuts: usize, levels: usize, row: i32): v128 {
  let found = v128.load32_zero(at(cuts, intAt(levels, row)));
  found = v128.load32_lane(at(cuts, intAt(levels, row + 1)), found, 1);
  found = v128.load32_lane(at(cuts, intAt(levels, row + 2)), found, 2);
  return v128.load32_lane(at(cuts, intAt(levels, row + 3)), found, 3);
}

/**
 * Rows are taken this many at a time, through one short loop for each function. In a single long loop each row would
 * wait for the one before.
 */
const BATCH = 256;
/** Where a batch keeps each of these in the scratch. */
const LOW = 0;
const HIGH = 4 * BATCH;
const LOW_CDF = 8 * BATCH;
const HIGH_CDF = 12 * BATCH;
const FIT = 16 * BATCH;
const SCALE = 20 * BATCH;

function isInside(row: i32, size: i32): v128 {
  return i32x4.lt_s(lanes(row), i32x4.splat(size));
}

function weightsAt(weights: usize, row: i32, size: i32): v128 {
  return weights ? v128.bitselect(v128.load(at(weights, row)), f32x4.splat(1), isInside(row, size)) : f32x4.splat(1);
}

/**
 * The ordered probit, over blocks of four rows. A row of level k has a latent rating between cuts[k] and cuts[k + 1].
 * Each chunk's log likelihood goes to `out`. With `draw`, the latent ratings are drawn again and the residuals follow.
 */
export function orderedProbit(
  from: i32,
  to: i32,
  chunk: i32,
  scratch: usize,
  size: i32,
  levels: usize,
  cuts: usize,
  latents: usize,
  residuals: usize, // with the weights in them
  weights: usize, // optional
  precision: f32,
  draw: bool,
  key: i32, // optional, with `draw`
  out: usize, // optional
): void {
  let likelihood = f64x2.splat(0);
  for (let first = from * 4; first < to * 4; first += BATCH) {
    const end = min(first + BATCH, to * 4);
    const last = at(scratch, end - first);
    for (let row = first, o = scratch; row < end; row += 4, o += 16) {
      const weight = weightsAt(weights, row, size);
      const fit = f32x4.sub(v128.load(at(latents, row)), f32x4.div(v128.load(at(residuals, row)), weight));
      const scale = f32x4.sqrt(f32x4.mul(weight, f32x4.splat(precision)));
      const below = f32x4.mul(f32x4.sub(cutsAt(cuts, levels, row), fit), scale);
      const above = f32x4.mul(f32x4.sub(cutsAt(cuts + 4, levels, row), fit), scale);
      // Mirror the interval into the lower tail, where small probabilities keep their digits.
      const sign = v128.and(f32x4.gt(f32x4.add(below, above), f32x4.splat(0)), i32x4.splat(0x80000000));
      v128.store(o, f32x4.pmin(v128.xor(below, sign), v128.xor(above, sign)), LOW);
      v128.store(o, f32x4.pmax(v128.xor(below, sign), v128.xor(above, sign)), HIGH);
      v128.store(o, fit, FIT);
      v128.store(o, v128.xor(scale, sign), SCALE);
    }
    for (let o = scratch; o < last; o += 16) v128.store(o, normalCdf(v128.load(o, LOW)), LOW_CDF);
    for (let o = scratch; o < last; o += 16) v128.store(o, normalCdf(v128.load(o, HIGH)), HIGH_CDF);
    for (let row = first, o = scratch; out && row < end; row += 4, o += 16) {
      const mass = f32x4.sub(v128.load(o, HIGH_CDF), v128.load(o, LOW_CDF));
      likelihood = widen(likelihood, v128.and(log(f32x4.pmax(mass, f32x4.splat(1e-30))), isInside(row, size)));
    }
    if (!draw) continue;
    for (let row = first, o = scratch; row < end; row += 4, o += 16) {
      const start = v128.load(o, LOW_CDF);
      v128.store(o, madd(uniforms(key, row), f32x4.sub(v128.load(o, HIGH_CDF), start), start), LOW_CDF);
    }
    for (let o = scratch; o < last; o += 16) v128.store(o, normalQuantile(v128.load(o, LOW_CDF)), LOW_CDF);
    for (let row = first, o = scratch; row < end; row += 4, o += 16) {
      const standard = f32x4.pmin(f32x4.pmax(v128.load(o, LOW_CDF), v128.load(o, LOW)), v128.load(o, HIGH));
      const residual = v128.and(f32x4.div(standard, v128.load(o, SCALE)), isInside(row, size));
      v128.store(at(latents, row), f32x4.add(v128.load(o, FIT), residual));
      v128.store(at(residuals, row), f32x4.mul(residual, weightsAt(weights, row, size)));
    }
  }
  if (out) storeTotal(out + 8 * chunk, likelihood);
}
