import { factor, solveBack } from "./lib/cholesky";
import { normals } from "./lib/normal";
import { addTile } from "./lib/tile";
import { addScaled, addTo, at, dot, floatAt, intAt, madd } from "./lib/vector";

/** Units are gathered this many at a time, so that they stay in the first-level cache. */
const BATCH = 96;

/** Copies √weight · (x + extra) to `into`, and adds target · (x + extra) to b. */
function gather(into: usize, b: usize, x: usize, extra: usize, bytes: usize, weight: f32, target: f32): void {
  const root = f32x4.splat(sqrt<f32>(weight));
  const targets = f32x4.splat(target);
  for (let o: usize = 0; o < bytes; o += 32) {
    let low = v128.load(x + o);
    let high = v128.load(x + o, 16);
    if (extra) {
      low = f32x4.add(low, v128.load(extra + o));
      high = f32x4.add(high, v128.load(extra + o, 16));
    }
    v128.store(into + o, f32x4.mul(low, root));
    v128.store(into + o, f32x4.mul(high, root), 16);
    addTo(b + o, f32x4.mul(low, targets));
    addTo(b + o + 16, f32x4.mul(high, targets));
  }
}

/** Adds F'F to the upper triangle. */
function accumulate(gram: usize, gathered: usize, count: i32, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    for (let j = i & ~31; j < bytes; j += 32) {
      addTile(gram + i * (bytes >> 2) + j, bytes, gathered + i, 4, bytes, gathered + j, bytes, count);
    }
  }
}

/** b += precision · (mean - old), where either may be absent. */
function pullToPrior(b: usize, precision: usize, mean: usize, old: usize, width: i32): void {
  const bytes = (width as usize) << 2;
  for (let o: usize = 0; o < bytes; o += 32) {
    let low = v128.load(b + o);
    let high = v128.load(b + o, 16);
    for (let k = 0; k < width; k++) {
      const gap = f32x4.splat((mean ? floatAt(mean, k) : 0) - (old ? floatAt(old, k) : 0));
      low = madd(gap, v128.load(precision + bytes * k + o), low);
      high = madd(gap, v128.load(precision + bytes * k + o, 16), high);
    }
    v128.store(b + o, low);
    v128.store(b + o, high, 16);
  }
}

/**
 * One ridge regression, or one Gibbs draw, for each group: solves (P + F'WF) β = F't + P·mean.
 * Optional arrays are null when absent.
 */
export function solveGroups(
  from: i32,
  to: i32,
  _chunk: i32,
  scratch: usize,
  width: i32, // a multiple of 8
  offsets: usize, // group g has the units from offsets[g] to offsets[g + 1]
  featureRows: usize, // for each unit, its row of `features`
  features: usize,
  extraRows: usize, // optional: for each unit, a row of `extras` to add to its features
  extras: usize,
  targetRows: usize, // optional: for each unit, where its weight and target are; else at its own number
  weights: usize, // optional: W, else 1
  targets: usize, // t, with the weight already in it
  precision: usize, // P, width × width
  ridge: f32, // added to P's diagonal once for each of the group's units
  priorMeans: usize, // optional: one row for each group
  coefficients: usize, // β, one row for each group
  residual: bool, // whether the targets are residuals of the current β; then they are kept so
  changes: usize, // optional, with `residual`: gets each unit's change of fit, placed as its target is
  noise: f32, // the standard deviation of a draw around the solution, in units of (P + F'WF)^-½; 0 for none
  key: i32, // the random stream
  means: usize, // optional: gets the solution without the noise
): void {
  const bytes = (width as usize) << 2;
  const gram = scratch;
  const b = gram + bytes * width;
  const jitter = b + bytes;
  const inverses = jitter + bytes;
  const gathered = inverses + bytes;

  for (let group = from; group < to; group++) {
    const first = intAt(offsets, group);
    const end = intAt(offsets, group + 1);
    const beta = coefficients + bytes * group;
    for (let o: usize = 0; o < bytes * width; o += 16) v128.store(gram + o, v128.load(precision + o));
    for (let o: usize = 0; o < bytes; o += 16) {
      v128.store(b + o, f32x4.splat(0));
      const draw = noise > 0 ? normals(key, group * width + ((o >> 2) as i32)) : f32x4.splat(0);
      v128.store(jitter + o, f32x4.mul(draw, f32x4.splat(noise)));
    }
    pullToPrior(b, precision, priorMeans ? priorMeans + bytes * group : 0, residual ? beta : 0, width);
    if (ridge > 0) {
      const added = ridge * ((end - first) as f32);
      for (let k = 0; k < width; k++) store<f32>(at(gram + bytes * k, k), floatAt(gram + bytes * k, k) + added);
      if (residual) addScaled(b, -added, beta, bytes);
    }

    for (let start = first; start < end; start += BATCH) {
      const count = min(BATCH, end - start);
      for (let k = 0; k < count; k++) {
        const unit = start + k;
        const row = targetRows ? intAt(targetRows, unit) : unit;
        const x = features + bytes * intAt(featureRows, unit);
        const extra = extraRows ? extras + bytes * intAt(extraRows, unit) : 0;
        gather(gathered + bytes * k, b, x, extra, bytes, weights ? floatAt(weights, row) : 1, floatAt(targets, row));
      }
      accumulate(gram, gathered, count, bytes);
    }

    factor(width, gram, b, inverses);
    solveBack(width, gram, inverses, b, jitter);
    for (let o: usize = 0; o < bytes; o += 16) {
      const mean = residual ? f32x4.add(v128.load(beta + o), v128.load(b + o)) : v128.load(b + o);
      if (means) v128.store(means + bytes * group + o, mean);
      v128.store(beta + o, f32x4.add(mean, v128.load(jitter + o)));
      addTo(b + o, v128.load(jitter + o));
    }
    if (!residual) continue;
    for (let unit = first; unit < end; unit++) {
      let change = dot(features + bytes * intAt(featureRows, unit), b, bytes);
      if (extraRows) change += dot(extras + bytes * intAt(extraRows, unit), b, bytes);
      const row = targetRows ? intAt(targetRows, unit) : unit;
      store<f32>(at(targets, row), floatAt(targets, row) - (weights ? change * floatAt(weights, row) : change));
      if (changes) store<f32>(at(changes, row), change);
    }
  }
}
