import { normalQuantile, normals, QUANTILE_COUNT, QUANTILES } from "./lib/normal";
import { addTile } from "./lib/tile";
import { at, dot, intAt, lanes, madd } from "./lib/vector";

/** Rows are taken this many at a time, so that they stay in the cache. */
const BATCH = 128;

/** C += AB, over blocks of four rows of A. */
export function multiply(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  a: usize,
  aWidth: i32,
  b: usize,
  bWidth: i32,
  c: usize,
): void {
  const aRow = at(0, aWidth);
  const bRow = at(0, bWidth);
  for (let row = from * 4; row < to * 4; row += 4) {
    for (let j: usize = 0; j < bRow; j += 32)
      addTile(c + bRow * row + j, bRow, a + aRow * row, aRow, 4, b + j, bRow, aWidth);
  }
}

/** A'B over these rows, into the chunk's own part of `partials`. */
export function crossProduct(
  from: i32,
  to: i32,
  chunk: i32,
  _scratch: usize,
  a: usize,
  aWidth: i32,
  b: usize,
  bWidth: i32,
  partials: usize,
): void {
  const aRow = at(0, aWidth);
  const bRow = at(0, bWidth);
  const c = partials + bRow * aWidth * chunk;
  for (let row = from; row < to; row += BATCH) {
    for (let i = 0; i < aWidth; i += 4) {
      for (let j: usize = 0; j < bRow; j += 32) {
        addTile(c + bRow * i + j, bRow, at(a + aRow * row, i), 4, aRow, b + bRow * row + j, bRow, min(BATCH, to - row));
      }
    }
  }
}

/** The dot product of each row of A with the same row of B. */
export function matchedDots(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  a: usize,
  b: usize,
  width: i32,
  out: usize,
): void {
  const bytes = at(0, width);
  for (let row = from; row < to; row++) store<f32>(at(out, row), dot(a + bytes * row, b + bytes * row, bytes));
}

/** out = x·A + y·B, over blocks of four numbers. */
export function combine(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  x: f32,
  a: usize,
  y: f32,
  b: usize,
  out: usize,
): void {
  for (let o = at(0, from * 4); o < at(0, to * 4); o += 16) {
    v128.store(
      out + o,
      f32x4.add(f32x4.mul(f32x4.splat(x), v128.load(a + o)), f32x4.mul(f32x4.splat(y), v128.load(b + o))),
    );
  }
}

/** Standard normal draws, over blocks of four numbers. */
export function fillNormal(from: i32, to: i32, _chunk: i32, _scratch: usize, key: i32, out: usize): void {
  for (let k = from * 4; k < to * 4; k += 4) v128.store(at(out, k), normals(key, k));
}

/** Fills the table that normal draws come from. A workspace calls it once. */
export function tabulateNormals(_from: i32, _to: i32, _chunk: i32, _scratch: usize): void {
  const step: f32 = 1 / (QUANTILE_COUNT as f32);
  for (let k = 0; k < QUANTILE_COUNT; k += 4) {
    const middles = madd(f32x4.convert_i32x4_s(lanes(k)), f32x4.splat(step), f32x4.splat(step / 2));
    v128.store(at(QUANTILES, k), normalQuantile(middles));
  }
}

/** A times B, number by number, over blocks of four. */
export function pointwise(from: i32, to: i32, _chunk: i32, _scratch: usize, a: usize, b: usize, out: usize): void {
  for (let o = at(0, from * 4); o < at(0, to * 4); o += 16)
    v128.store(out + o, f32x4.mul(v128.load(a + o), v128.load(b + o)));
}

/** out = scale · (out + A), where the rows of `out` may lie any number of floats apart. */
export function addRows(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  a: usize,
  width: i32,
  scale: f32,
  out: usize,
  outStride: i32,
): void {
  for (let row = from; row < to; row++) {
    for (let o: usize = 0; o < at(0, width); o += 16) {
      const sum = out + at(0, outStride) * row + o;
      v128.store(sum, f32x4.mul(f32x4.splat(scale), f32x4.add(v128.load(sum), v128.load(a + at(0, width) * row + o))));
    }
  }
}

/** Zeroes the rows of the groups that have no units. */
export function clearIdle(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  offsets: usize,
  width: i32,
  out: usize,
): void {
  for (let group = from; group < to; group++) {
    if (intAt(offsets, group) < intAt(offsets, group + 1)) continue;
    for (let k = 0; k < width; k += 4) v128.store(at(out, group * width + k), f32x4.splat(0));
  }
}

/** Zeroes these bytes. JavaScript fills shared memory one element at a time. */
export function clear(from: usize, to: usize, _chunk: i32, _scratch: usize): void {
  memory.fill(from, 0, to - from);
}
