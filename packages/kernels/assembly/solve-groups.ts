import { solveFour } from "./lib/cholesky";
import { observe, timesMatrix } from "./lib/few-units";
import { normals } from "./lib/normal";
import { addTile } from "./lib/tile";
import { addScaled, addTo, at, dot, dotOfSum, floatAt, intAt, madd } from "./lib/vector";

/** Units are gathered this many at a time, so that they stay in the first-level cache. */
const BATCH = 96;
/** Groups wait in the first four slots to be solved together. One that needs no factoring takes the next. */
const ALONE = 4;
/** The rows of a fit of up to 128 MB are mostly found in the last-level cache. */
const CACHED_PAGES = 2048;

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

/**
 * Reads a word from each cache line of some rows. WebAssembly has no prefetch, but in so short a loop many trips to
 * memory overlap, which they would not in `gather`. The caller must store the result, or the reads are dropped.
 */
function touch(table: usize, rows: usize, from: i32, to: i32, bytes: usize): i32 {
  let bits = 0;
  for (let o: usize = 0; o < bytes; o += 64)
    for (let unit = from; unit < to; unit++) bits |= load<i32>(table + bytes * intAt(rows, unit) + o);
  return bits;
}

/** Adds F'F to the upper triangle. */
function accumulate(gram: usize, gathered: usize, count: i32, bytes: usize): void {
  for (let i: usize = 0; i < bytes; i += 16) {
    for (let j = i & ~31; j < bytes; j += 32) {
      addTile(gram + i * (bytes >> 2) + j, bytes, gathered + i, 4, bytes, gathered + j, bytes, count);
    }
  }
}

/** out = mean - old, where either may be absent. */
function gapTo(out: usize, mean: usize, old: usize, bytes: usize): void {
  const zero = f32x4.splat(0);
  for (let o: usize = 0; o < bytes; o += 16)
    v128.store(out + o, f32x4.sub(mean ? v128.load(mean + o) : zero, old ? v128.load(old + o) : zero));
}

/** The upper triangle, as far as `accumulate` adds to it. */
function copyUpper(out: usize, matrix: usize, bytes: usize): void {
  for (let diagonal: usize = 0, row: usize = 0; diagonal < bytes; diagonal += 4, row += bytes) {
    for (let o = row + (diagonal & ~31); o < row + bytes; o += 32) {
      v128.store(out + o, v128.load(matrix + o));
      v128.store(out + o, v128.load(matrix + o, 16), 16);
    }
  }
}

/** Sets β from a solution and the jitter that follows it, and leaves their sum in `move`. */
function settle(beta: usize, mean: usize, move: usize, bytes: usize, relative: bool, overshoot: f32): void {
  for (let o: usize = 0; o < bytes; o += 16) {
    const centre = relative ? f32x4.add(v128.load(beta + o), v128.load(move + o)) : v128.load(move + o);
    const jitter = madd(v128.load(move + o), f32x4.splat(overshoot), v128.load(move + bytes + o));
    if (mean) v128.store(mean + o, centre);
    v128.store(beta + o, f32x4.add(centre, jitter));
    addTo(move + o, jitter);
  }
}

function fillDraws(out: usize, count: i32, noise: f32, key: i32, index: i32): void {
  for (let k = 0; k < count; k += 4)
    v128.store(at(out, k), noise > 0 ? f32x4.mul(normals(key, index + k), f32x4.splat(noise)) : f32x4.splat(0));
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
  extras: usize, // optional, with `extraRows`
  targetRows: usize, // optional: for each unit, where its weight and target are; else at its own number
  weights: usize, // optional: W, else 1
  featureWeights: usize, // optional, in place of `weights` and with `moves`: W for each row of `features`
  targets: usize, // t, with the weight already in it
  precision: usize, // P, width × width
  covariance: usize, // optional, without a ridge: P's inverse, which makes small groups several times quicker
  root: usize, // optional, with it: R such that R'R is that inverse
  ridge: f32, // optional: added to P's diagonal once for each of the group's units
  priorMeans: usize, // optional: one row for each group
  coefficients: usize, // β, one row for each group
  residual: bool, // optional: whether the targets are residuals of the current β; then they are kept so
  skipsIdle: bool, // optional, with `residual`: a group without units keeps its β
  changes: usize, // optional, with `residual`: gets each unit's change of fit, placed as its target is
  moves: usize, // optional, with `residual`: gets each group's change of β, and the targets are left for `subtractMoves`
  noise: f32, // optional: the standard deviation of a draw around the solution, in units of (P + F'WF)^-½
  key: i32, // optional, with `noise`: the random stream
  overshoot: f32, // optional, with `residual`: β goes this share of its step past the solution
  means: usize, // optional: gets the solution without the noise
): void {
  const bytes = (width as usize) << 2;
  const groups = scratch;
  const shares = groups + 64;
  const spare = shares + bytes;
  const gathered = spare + bytes;
  const systems = gathered + bytes * BATCH;
  const step = bytes * (width + 2) + 64;

  let waiting = 0;

  for (let group = from; group < to; group++) {
    const first = intAt(offsets, group);
    const end = intAt(offsets, group + 1);
    const beta = coefficients + bytes * group;
    // The last group may have to solve those that wait.
    if (skipsIdle && first === end && group + 1 < to) continue;
    const empty = first === end && (skipsIdle || (!residual && !priorMeans && noise === 0));
    const few = covariance !== 0 && 4 * (end - first) < width;
    const slot = empty || few ? ALONE : waiting;
    const gram = systems + step * slot;
    const b = gram + bytes * width;
    const jitter = b + bytes;
    // `spare` holds a vector on its way through a matrix, and then the noise of a small group's units.
    if (empty) gapTo(b, 0, 0, 2 * bytes);
    else if (few) {
      gapTo(b, priorMeans ? priorMeans + bytes * group : 0, residual ? beta : 0, bytes);
      fillDraws(spare, width, noise, key, group * width);
      timesMatrix(jitter, spare, root, width);
      fillDraws(spare, end - first, noise, ~key, first);
    } else {
      copyUpper(gram, precision, bytes);
      gapTo(spare, priorMeans ? priorMeans + bytes * group : 0, residual ? beta : 0, bytes);
      if (priorMeans || residual) timesMatrix(b, spare, precision, width);
      else gapTo(b, 0, 0, bytes);
      fillDraws(jitter, width, noise, key, group * width);
    }
    if (ridge > 0 && !empty) {
      const added = ridge * ((end - first) as f32);
      for (let k = 0; k < width; k++) store<f32>(at(gram + bytes * k, k), floatAt(gram + bytes * k, k) + added);
      if (residual) addScaled(b, -added, beta, bytes);
    }

    for (let start = first; start < end; start += BATCH) {
      const count = min(BATCH, end - start);
      if (memory.size() > CACHED_PAGES) {
        let bits = touch(features, featureRows, start, start + count, bytes);
        if (targetRows) bits |= touch(targets, targetRows, start, start + count, 4);
        if (targetRows && weights) bits |= touch(weights, targetRows, start, start + count, 4);
        if (featureWeights) bits |= touch(featureWeights, featureRows, start, start + count, 4);
        store<i32>(gathered, bits);
      }
      for (let k = 0; k < count; k++) {
        const unit = start + k;
        const row = targetRows ? intAt(targetRows, unit) : unit;
        const featureRow = intAt(featureRows, unit);
        const x = features + bytes * featureRow;
        const extra = extraRows ? extras + bytes * intAt(extraRows, unit) : 0;
        const weight: f32 = weights ? floatAt(weights, row) : featureWeights ? floatAt(featureWeights, featureRow) : 1;
        const target = floatAt(targets, row);
        gather(gathered + bytes * k, b, x, extra, bytes, weight, few ? 0 : target);
        if (few)
          observe(
            width,
            covariance,
            gram,
            shares,
            unit - first,
            gathered + bytes * k,
            target / sqrt<f32>(weight),
            floatAt(spare, unit - first),
            b,
            jitter,
          );
      }
      if (!few) accumulate(gram, gathered, count, bytes);
    }

    store<i32>(at(groups, slot), group);
    // One bit for each slot that has its solution.
    let solved = slot === ALONE ? 1 << ALONE : 0;
    if (slot !== ALONE) waiting++;
    if (waiting === 4 || (waiting > 0 && group + 1 === to)) {
      solveFour(width, systems, step, systems + step * (ALONE + 1));
      solved |= (1 << waiting) - 1;
      waiting = 0;
    }

    for (; solved !== 0; solved &= solved - 1) {
      const own = intAt(groups, ctz(solved));
      const move = systems + step * ctz(solved) + bytes * width;
      settle(coefficients + bytes * own, means ? means + bytes * own : 0, move, bytes, residual, overshoot);
      if (moves) {
        gapTo(moves + bytes * own, move, 0, bytes);
        continue;
      }
      for (let unit = intAt(offsets, own), last = intAt(offsets, own + 1); residual && unit < last; unit++) {
        const x = features + bytes * intAt(featureRows, unit);
        const change = extraRows
          ? dotOfSum(x, extras + bytes * intAt(extraRows, unit), move, bytes)
          : dot(x, move, bytes);
        const row = targetRows ? intAt(targetRows, unit) : unit;
        store<f32>(at(targets, row), floatAt(targets, row) - (weights ? change * floatAt(weights, row) : change));
        if (changes) store<f32>(at(changes, row), change);
      }
    }
  }
}
