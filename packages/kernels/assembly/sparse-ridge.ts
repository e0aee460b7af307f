import { addTo, at, floatAt, intAt, madd } from "./lib/vector";

/**
 * One Gauss-Seidel pass, or Gibbs sweep, of a ridge regression of many columns on the same sparse features. A chunk
 * takes slices of eight columns, and works on its own compact copy of their residuals.
 */
export function sweepSparseRidge(
  from: i32,
  to: i32,
  _chunk: i32,
  _scratch: usize,
  width: i32,
  height: i32,
  featureCount: i32,
  offsets: usize, // feature j has the entries from offsets[j] to offsets[j + 1]
  learnedEnds: usize, // those from learnedEnds[j] on are not learned from
  members: usize, // each entry's row
  families: usize, // for each feature, its row of `scales`
  scales: usize, // families × height: the value of each member's entries
  squares: usize, // for each feature, the sum of its learned entries' squares
  penalties: usize, // for each feature
  jitter: usize, // featureCount × width: noise with the residuals' covariance
  targets: usize, // height × width
  fitted: usize, // height × width, kept equal to features × weights
  weights: usize, // featureCount × width
  work: usize, // height × width
  fitsAll: bool, // optional: whether `fitted` is also kept for the entries that are not learned from
  overshoot: f32, // optional: a weight goes this share of its step past its conditional mean
): void {
  const bytes = at(0, width);
  const start = (from as usize) << 5;
  const stride = ((to - from) as usize) << 5;
  const own = work + start * height;
  for (let row = 0; row < height; row++)
    for (let o: usize = 0; o < stride; o += 32)
      subtract8(own + stride * row + o, targets + bytes * row + start + o, fitted + bytes * row + start + o);

  for (let feature = 0; feature < featureCount; feature++) {
    for (let column = start; column < start + stride; column += 32) {
      const gaps = own + column - start;
      const first = intAt(offsets, feature);
      const values = at(scales, intAt(families, feature) * height);
      const weight = weights + bytes * feature + column;
      const noise = jitter + bytes * feature + column;
      const penalty = f32x4.splat(-floatAt(penalties, feature));
      let low = f32x4.mul(penalty, v128.load(weight));
      let high = f32x4.mul(penalty, v128.load(weight, 16));
      for (let entry = first, end = intAt(learnedEnds, feature); entry < end; entry++) {
        const member = intAt(members, entry);
        const gap = gaps + stride * member;
        const x = v128.load32_splat(at(values, member));
        low = madd(x, v128.load(gap), low);
        high = madd(x, v128.load(gap, 16), high);
      }
      const variance: f32 = 1 / (floatAt(squares, feature) + floatAt(penalties, feature));
      const sd = f32x4.splat(sqrt<f32>(variance * (1 - overshoot * overshoot)));
      const gain = f32x4.splat(variance * (1 + overshoot));
      low = madd(low, gain, f32x4.mul(sd, v128.load(noise)));
      high = madd(high, gain, f32x4.mul(sd, v128.load(noise, 16)));
      addTo(weight, low);
      addTo(weight + 16, high);
      for (
        let entry = first, end = fitsAll ? intAt(offsets, feature + 1) : intAt(learnedEnds, feature);
        entry < end;
        entry++
      ) {
        const member = intAt(members, entry);
        const gap = gaps + stride * member;
        const x = v128.load32_splat(at(values, member));
        v128.store(gap, f32x4.sub(v128.load(gap), f32x4.mul(x, low)));
        v128.store(gap, f32x4.sub(v128.load(gap, 16), f32x4.mul(x, high)), 16);
      }
    }
  }

  for (let row = 0; row < height; row++)
    for (let o: usize = 0; o < stride; o += 32)
      subtract8(fitted + bytes * row + start + o, targets + bytes * row + start + o, own + stride * row + o);
}

function subtract8(out: usize, a: usize, b: usize): void {
  v128.store(out, f32x4.sub(v128.load(a), v128.load(b)));
  v128.store(out, f32x4.sub(v128.load(a, 16), v128.load(b, 16)), 16);
}
