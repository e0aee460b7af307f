// A term with one coefficient for each group, over blocks of four groups. A group has its effect, its optional prior
// mean, the total of its rows' weights, and the sum of their weighted residuals.
import { log, normals } from "./lib/normal";
import { addTo, at, madd, storeTotal, widen } from "./lib/vector";

function priorMeanAt(priorMeans: usize, o: usize): v128 {
  return priorMeans ? v128.load(priorMeans + o) : f32x4.splat(0);
}

/**
 * The log likelihood of the term's variance with the effects integrated out, then its slope and its Fisher information
 * in log variance: three doubles for each chunk.
 */
export function varianceEvidence(
  from: i32,
  to: i32,
  chunk: i32,
  _scratch: usize,
  sums: usize,
  totals: usize,
  effects: usize,
  priorMeans: usize,
  precision: f32,
  variance: f32,
  out: usize,
): void {
  const one = f32x4.splat(1);
  const half = f32x4.splat(0.5);
  const ratio = f32x4.splat(precision * variance);
  const gain = f32x4.splat(precision * precision * variance);
  let likelihood = f64x2.splat(0);
  let slope = likelihood;
  let information = likelihood;
  for (let o = at(0, from * 4); o < at(0, to * 4); o += 16) {
    const total = v128.load(totals + o);
    const sum = madd(total, f32x4.sub(v128.load(effects + o), priorMeanAt(priorMeans, o)), v128.load(sums + o));
    const spread = madd(total, ratio, one);
    const kept = f32x4.div(one, spread);
    const learned = f32x4.sub(one, kept);
    const fit = f32x4.mul(f32x4.mul(f32x4.mul(sum, sum), gain), kept);
    likelihood = widen(likelihood, f32x4.mul(half, f32x4.sub(fit, log(spread))));
    slope = widen(slope, f32x4.mul(half, f32x4.sub(f32x4.mul(fit, kept), learned)));
    information = widen(information, f32x4.mul(half, f32x4.mul(learned, learned)));
  }
  storeTotal(out + 24 * chunk, likelihood);
  storeTotal(out + 24 * chunk + 8, slope);
  storeTotal(out + 24 * chunk + 16, information);
}

/**
 * Draws the effects, writes their changes and clears the sums. For each chunk, `out` gets three doubles: the sums of
 * total · effect, of total · effect², and of effect - prior mean over the groups that have rows.
 */
export function drawEffects(
  from: i32,
  to: i32,
  chunk: i32,
  _scratch: usize,
  sums: usize,
  totals: usize,
  effects: usize,
  priorMeans: usize,
  precision: f32,
  variance: f32,
  shift: f32, // taken from every effect first, with no change to the residuals
  noise: f32, // 1 for a draw, 0 for the conditional mean
  key: i32,
  changes: usize,
  meanSums: usize, // optional: the conditional means and variances are added to these
  varianceSums: usize,
  out: usize,
): void {
  const zero = f32x4.splat(0);
  let first = f64x2.splat(0);
  let second = first;
  let gaps = first;
  for (let group = from * 4; group < to * 4; group += 4) {
    const o = at(0, group);
    const total = v128.load(totals + o);
    const old = f32x4.sub(v128.load(effects + o), f32x4.splat(shift));
    const prior = priorMeanAt(priorMeans, o);
    const sum = madd(total, f32x4.sub(old, prior), v128.load(sums + o));
    const spread = f32x4.div(f32x4.splat(variance), madd(total, f32x4.splat(precision * variance), f32x4.splat(1)));
    const mean = madd(f32x4.mul(sum, f32x4.splat(precision)), spread, prior);
    const effect = madd(f32x4.mul(normals(key, group), f32x4.splat(noise)), f32x4.sqrt(spread), mean);
    v128.store(effects + o, effect);
    v128.store(changes + o, f32x4.sub(effect, old));
    v128.store(sums + o, zero);
    if (meanSums) {
      addTo(meanSums + o, mean);
      addTo(varianceSums + o, spread);
    }
    first = widen(first, f32x4.mul(total, effect));
    second = widen(second, f32x4.mul(f32x4.mul(total, effect), effect));
    gaps = widen(gaps, v128.and(f32x4.sub(effect, prior), f32x4.gt(total, zero)));
  }
  storeTotal(out + 24 * chunk, first);
  storeTotal(out + 24 * chunk + 8, second);
  storeTotal(out + 24 * chunk + 16, gaps);
}
