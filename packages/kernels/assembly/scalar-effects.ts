// A term with one coefficient for each group, over blocks of four groups. A group has its effect, the total
// of its rows' weights, and the sum of their weighted residuals.
import { log, normals } from "./lib/normal";
import { addTo, at, floatAt, madd, storeTotal, widen } from "./lib/vector";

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
    const sum = madd(total, v128.load(effects + o), v128.load(sums + o));
    const inflation = madd(total, ratio, one);
    const kept = f32x4.div(one, inflation);
    const learned = f32x4.sub(one, kept);
    const fit = f32x4.mul(f32x4.mul(f32x4.mul(sum, sum), gain), kept);
    likelihood = widen(likelihood, f32x4.mul(half, f32x4.sub(fit, log(inflation))));
    slope = widen(slope, f32x4.mul(half, f32x4.sub(f32x4.mul(fit, kept), learned)));
    information = widen(information, f32x4.mul(half, f32x4.mul(learned, learned)));
  }
  storeTotal(out + 24 * chunk, likelihood);
  storeTotal(out + 24 * chunk + 8, slope);
  storeTotal(out + 24 * chunk + 16, information);
}

function conditionalVariance(total: v128, precision: f32, variance: f32): v128 {
  return f32x4.div(f32x4.splat(variance), madd(total, f32x4.splat(precision * variance), f32x4.splat(1)));
}

/**
 * Draws the effects, and replaces the sums by their changes. The first two of each chunk's three doubles in `out` get
 * the sums of total · effect and of total · effect².
 */
export function drawEffects(
  from: i32,
  to: i32,
  chunk: i32,
  _scratch: usize,
  sums: usize,
  totals: usize,
  effects: usize,

  precision: f32,
  variance: f32,
  previous: f32, // the variance that the effects were last drawn with
  overshoot: f32, // a draw takes minus this much of the last one's standard score
  key: i32,
  meanSums: usize, // optional: the conditional means are added to these
  out: usize,
): void {
  let first = f64x2.splat(0);
  let second = first;
  const fresh = f32x4.splat(sqrt<f32>(1 - overshoot * overshoot));

  for (let group = from * 4; group < to * 4; group += 4) {
    const o = at(0, group);
    const total = v128.load(totals + o);
    const old = v128.load(effects + o);

    const sum = madd(total, old, v128.load(sums + o));
    const evidence = f32x4.mul(sum, f32x4.splat(precision));
    const before = conditionalVariance(total, precision, previous);
    const score = f32x4.div(f32x4.sub(old, f32x4.mul(evidence, before)), f32x4.sqrt(before));
    const conditional = conditionalVariance(total, precision, variance);
    const mean = f32x4.mul(evidence, conditional);
    const draw = madd(score, f32x4.splat(-overshoot), f32x4.mul(normals(key, group), fresh));
    const effect = madd(draw, f32x4.sqrt(conditional), mean);
    v128.store(effects + o, effect);
    v128.store(sums + o, f32x4.sub(effect, old));
    if (meanSums) addTo(meanSums + o, mean);
    first = widen(first, f32x4.mul(total, effect));
    second = widen(second, f32x4.mul(f32x4.mul(total, effect), effect));
  }
  storeTotal(out + 24 * chunk, first);
  storeTotal(out + 24 * chunk + 8, second);
}

/** Replaces each total by the sum of its group's conditional variances over some sweeps. */
export function sumVariances(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  totals: usize,
  sweeps: i32,
  precisions: usize, // for each sweep
  variances: usize, // likewise
): void {
  for (let o = at(0, from * 4); o < at(0, to * 4); o += 16) {
    const total = v128.load(totals + o);
    let sum = f32x4.splat(0);
    for (let k = 0; k < sweeps; k++)
      sum = f32x4.add(sum, conditionalVariance(total, floatAt(precisions, k), floatAt(variances, k)));
    v128.store(totals + o, sum);
  }
}
