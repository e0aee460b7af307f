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
 * column with it, `sums` gains four numbers: the count, and the sums of xy, xx and yy. Lists those rows in `met`, and
 * returns how many there are.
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
    for (let j = from; few && j < to; j++)
      if (load<i32>(placeOf(sums, intAt(rows, j))) === 0) store<i32>(at(met, found++), intAt(rows, j));
    addColumn(sums, rows, ys, from, to, floatAt(xs, k));
  }
  for (let row = 0; !few && row < height; row++)
    if (load<i32>(placeOf(sums, row)) !== 0) store<i32>(at(met, found++), row);
  return found;
}
