import { at, floatAt, intAt, madd } from "./lib/vector";

function placeOf(sums: usize, row: i32): usize {
  return sums + ((row as usize) << 4);
}

/** The sums at `place`, plus (1, xy, xx, yy), as a polynomial in y. */
function grown(place: usize, y: usize, square: v128, linear: v128, constant: v128): v128 {
  const ys = v128.load32_splat(y);
  return f32x4.add(v128.load(place), madd(madd(square, ys, linear), ys, constant));
}

/** A column holds a row once, so four rows can be read before any is written. */
function addColumn(sums: usize, rows: usize, ys: usize, from: i32, to: i32, x: f32): void {
  const square = f32x4(0, 0, 0, 1);
  const linear = f32x4(0, x, 0, 0);
  const constant = f32x4(1, 0, x * x, 0);
  let j = from;
  for (; j + 4 <= to; j += 4) {
    const a = placeOf(sums, intAt(rows, j));
    const b = placeOf(sums, intAt(rows, j + 1));
    const c = placeOf(sums, intAt(rows, j + 2));
    const d = placeOf(sums, intAt(rows, j + 3));
    const sumsA = grown(a, at(ys, j), square, linear, constant);
    const sumsB = grown(b, at(ys, j + 1), square, linear, constant);
    const sumsC = grown(c, at(ys, j + 2), square, linear, constant);
    const sumsD = grown(d, at(ys, j + 3), square, linear, constant);
    v128.store(a, sumsA);
    v128.store(b, sumsB);
    v128.store(c, sumsC);
    v128.store(d, sumsD);
  }
  for (; j < to; j++) {
    const place = placeOf(sums, intAt(rows, j));
    v128.store(place, grown(place, at(ys, j), square, linear, constant));
  }
}

/**
 * Multiplies one sparse row with all `height` rows of a matrix that is given by columns. For each row that shares a
 * column with it, `sums` gains four numbers: the count, and the sums of xy, xx and yy. Lists those rows in `met`, some
 * more than once, and returns the length of that list.
 */
export function addCoRatings(
  columns: usize,
  xs: usize,
  count: i32,
  height: i32,
  offsets: usize,
  rows: usize,
  ys: usize,
  sums: usize,
  met: usize,
): i32 {
  let work = 0;
  for (let k = 0; k < count && work < height; k++)
    work += intAt(offsets, intAt(columns, k) + 1) - intAt(offsets, intAt(columns, k));
  // Rows are listed as they are met, unless one pass over all of them afterwards is less work.
  const few = work < height;
  let found = 0;
  for (let k = 0; k < count; k++) {
    const from = intAt(offsets, intAt(columns, k));
    const to = intAt(offsets, intAt(columns, k) + 1);
    if (few) {
      memory.copy(at(met, found), at(rows, from), at(0, to - from));
      found += to - from;
    }
    addColumn(sums, rows, ys, from, to, floatAt(xs, k));
  }
  for (let row = 0; !few && row < height; row++) {
    store<i32>(at(met, found), row);
    found += i32(load<i32>(placeOf(sums, row)) !== 0);
  }
  return found;
}

const COSINE = 0;
const PRODUCT = 1;

function similarityOf(place: usize, formula: i32, shrinkage: f64, scale: usize): f64 {
  const count = load<f32>(place) as f64;
  const xy = load<f32>(place, 4) as f64;
  const xx = load<f32>(place, 8) as f64;
  const yy = load<f32>(place, 12) as f64;
  if (formula === PRODUCT) return xy * load<f64>(scale);
  if (formula === COSINE) return xx > 0 && yy > 0 ? (xy * count) / (sqrt<f64>(xx * yy) * (count + shrinkage)) : 0;
  return count / (count + shrinkage) / (1 + ((xx + yy - 2 * xy) * load<f64>(scale)) / count);
}

/**
 * Turns the sums of the rows in `met` into similarities, and sets them back to 0. Lists the rows above `least`, other
 * than `own`, and returns how many those are.
 */
export function takeSimilarities(
  count: i32,
  own: i32,
  least: f64,
  formula: i32,
  shrinkage: f64,
  scales: usize, // one for each row
  sums: usize,
  met: usize,
  listed: usize,
  out: usize,
): i32 {
  let kept = 0;
  for (let k = 0; k < count; k++) {
    const row = intAt(met, k);
    const similarity = similarityOf(placeOf(sums, row), formula, shrinkage, at(scales, 2 * row));
    const fresh = load<i32>(placeOf(sums, row)) !== 0;
    v128.store(placeOf(sums, row), f32x4.splat(0));
    store<i32>(at(listed, kept), row);
    store<f64>(at(out, 2 * kept), similarity);
    // Half of all similarities are negative, so a branch here could not be predicted.
    kept += i32(similarity > least) & i32(row !== own) & i32(fresh);
  }
  return kept;
}
