// Half a sweep of implicit ALS by conjugate gradients (Takács, Pilászy and Tikk 2011). A member with the partners' rows
// y and their weights w moves toward the x of
//
//   (P + ridge · n · I + Σ w y y') x = Σ (1 + w) y
//
// A step costs width × the partners, where solving outright would cost width² × the partners.
import { timesMatrix } from "../lib/few-units";
import { addScaled, addTo, at, dot, intAt, lanes, madd } from "../lib/vector";

/** The total of each of four vectors, one in each lane. */
function totals(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return f32x4.add(v128.shuffle<f64>(ab, cd, 0, 2), v128.shuffle<f64>(ab, cd, 1, 3));
}

/** out += Σ (w · y·v − target · (1 + w)) y over the partners, four at a time. */
function addPartners(
  out: usize,
  v: usize,
  target: f32,
  from: i32,
  to: i32,
  indices: usize,
  weights: usize,
  table: usize,
  bytes: usize,
): void {
  for (let k = from; k < to; k += 4) {
    const a = table + bytes * intAt(indices, k);
    const b = table + bytes * intAt(indices, min(k + 1, to - 1));
    const c = table + bytes * intAt(indices, min(k + 2, to - 1));
    const d = table + bytes * intAt(indices, min(k + 3, to - 1));
    let da = f32x4.splat(0);
    let db = da;
    let dc = da;
    let dd = da;
    for (let o: usize = 0; o < bytes; o += 32) {
      const low = v128.load(v + o);
      const high = v128.load(v + o, 16);
      da = f32x4.add(da, madd(low, v128.load(a + o), f32x4.mul(high, v128.load(a + o, 16))));
      db = f32x4.add(db, madd(low, v128.load(b + o), f32x4.mul(high, v128.load(b + o, 16))));
      dc = f32x4.add(dc, madd(low, v128.load(c + o), f32x4.mul(high, v128.load(c + o, 16))));
      dd = f32x4.add(dd, madd(low, v128.load(d + o), f32x4.mul(high, v128.load(d + o, 16))));
    }
    const w = v128.load(at(weights, k));
    const all = madd(f32x4.add(w, f32x4.splat(1)), f32x4.splat(-target), f32x4.mul(w, totals(da, db, dc, dd)));
    const shares = v128.and(all, i32x4.lt_s(lanes(k), i32x4.splat(to)));
    const sa = v128.shuffle<f32>(shares, shares, 0, 0, 0, 0);
    const sb = v128.shuffle<f32>(shares, shares, 1, 1, 1, 1);
    const sc = v128.shuffle<f32>(shares, shares, 2, 2, 2, 2);
    const sd = v128.shuffle<f32>(shares, shares, 3, 3, 3, 3);
    for (let o: usize = 0; o < bytes; o += 32) {
      const low = madd(sa, v128.load(a + o), f32x4.mul(sb, v128.load(b + o)));
      addTo(out + o, madd(sc, v128.load(c + o), madd(sd, v128.load(d + o), low)));
      const high = madd(sa, v128.load(a + o, 16), f32x4.mul(sb, v128.load(b + o, 16)));
      addTo(out + o + 16, madd(sc, v128.load(c + o, 16), madd(sd, v128.load(d + o, 16), high)));
    }
  }
}

export function refineFactors(
  from: i32,
  to: i32,
  _chunk: i32,
  scratch: usize,
  width: i32, // a multiple of 8
  offsets: usize, // member m has the partners from offsets[m] to offsets[m + 1]
  indices: usize,
  weights: usize,
  partners: usize,
  precision: usize, // P
  ridge: f32,
  preconditioner: usize, // about the inverse of a typical member's matrix
  steps: i32,
  factors: usize,
): void {
  const bytes = at(0, width);
  const gradient = scratch;
  const scaled = gradient + bytes;
  const direction = scaled + bytes;
  const product = direction + bytes;
  for (let member = from; member < to; member++) {
    const first = intAt(offsets, member);
    const end = intAt(offsets, member + 1);
    const x = factors + bytes * member;
    if (first === end) memory.fill(x, 0, bytes);
    let last: f32 = 0;
    let enough: f32 = 0;
    // Step 0 finds the gradient, by the same product that the others take along their direction.
    for (let step = 0; step <= steps && first < end; step++) {
      const v = step === 0 ? x : direction;
      const out = step === 0 ? gradient : product;
      timesMatrix(out, v, precision, width);
      addScaled(out, ridge * ((end - first) as f32), v, bytes);
      addPartners(out, v, step === 0 ? 1 : 0, first, end, indices, weights, partners, bytes);
      if (step > 0) {
        const length = -last / dot(direction, product, bytes);
        addScaled(x, length, direction, bytes);
        if (step === steps) break;
        addScaled(gradient, length, product, bytes);
      }
      timesMatrix(scaled, gradient, preconditioner, width);
      const size = dot(gradient, scaled, bytes);
      if (step === 0) enough = max<f32>(1e-20, 1e-12 * size);
      if (!(size > enough)) break;
      if (step > 0) addScaled(scaled, size / last, direction, bytes);
      for (let o: usize = 0; o < bytes; o += 16) v128.store(direction + o, v128.load(scaled + o));
      last = size;
    }
  }
}
