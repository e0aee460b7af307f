// A network that scores the items of one choice set, and the gradient of a conditional logit over those scores:
//
//   score = u·x + v·max(0, W'x)        loss = −Σ target · log softmax(score + offset)
//
// x has `inputs` columns of `count` numbers, and `count` is a multiple of 8. The parameters are W (inputs × width), then
// v, then u.
import { exp, log } from "./normal";
import { addTile } from "./tile";
import { addScaled, addTo, at, dot, floatAt, madd, total } from "./vector";

/** Each input has five numbers in `scaling`: a floor (above 0 to take logs), a least and a most value, a centre and a scale. */
export function scaleInputs(x: usize, inputs: i32, count: i32, scaling: usize): void {
  for (let j = 0; j < inputs; j++, scaling += 20) {
    const logged = load<f32>(scaling) > 0;
    for (let p = at(x, j * count); p < at(x, (j + 1) * count); p += 16) {
      let value = v128.load(p);
      if (logged) value = log(f32x4.add(f32x4.pmax(value, f32x4.splat(0)), v128.load32_splat(scaling)));
      value = f32x4.pmin(f32x4.pmax(value, v128.load32_splat(scaling, 4)), v128.load32_splat(scaling, 8));
      v128.store(p, f32x4.mul(f32x4.sub(value, v128.load32_splat(scaling, 12)), v128.load32_splat(scaling, 16)));
    }
  }
}

/** Leaves each row's activations in `hidden` (count × width). */
export function forward(
  x: usize,
  inputs: i32,
  count: i32,
  width: i32,
  parameters: usize,
  hidden: usize,
  scores: usize,
): void {
  const row = at(0, width);
  const v = parameters + row * inputs;
  memory.fill(hidden, 0, row * count);
  for (let r = 0; r < count; r += 4) {
    for (let o: usize = 0; o < row; o += 32)
      addTile(hidden + row * r + o, row, at(x, r), 4, at(0, count), parameters + o, row, inputs);
  }
  for (let r = 0; r < count; r++) {
    let sum = f32x4.splat(0);
    for (let o: usize = 0; o < row; o += 16) {
      const active = f32x4.pmax(v128.load(hidden + row * r + o), f32x4.splat(0));
      v128.store(hidden + row * r + o, active);
      sum = madd(active, v128.load(v + o), sum);
    }
    store<f32>(at(scores, r), total(sum));
  }
  for (let j = 0; j < inputs; j++) addScaled(scores, floatAt(v + row, j), at(x, j * count), at(0, count));
}

/** Turns the scores into the loss's slope in each of them. */
function softmaxSlopes(scores: usize, offsets: usize, targets: usize, bytes: usize): void {
  let top: f32 = f32.NEGATIVE_INFINITY;
  addScaled(scores, 1, offsets, bytes);
  for (let o: usize = 0; o < bytes; o += 4) top = max(top, load<f32>(scores + o));
  let odds = f32x4.splat(0);
  let weight = odds;
  for (let o: usize = 0; o < bytes; o += 16) {
    const each = exp(f32x4.pmax(f32x4.sub(v128.load(scores + o), f32x4.splat(top)), f32x4.splat(-30)));
    v128.store(scores + o, each);
    odds = f32x4.add(odds, each);
    weight = f32x4.add(weight, v128.load(targets + o));
  }
  const share = f32x4.splat(total(weight) / total(odds));
  for (let o: usize = 0; o < bytes; o += 16)
    v128.store(scores + o, f32x4.sub(f32x4.mul(share, v128.load(scores + o)), v128.load(targets + o)));
}

/** After `forward`, adds to `gradient`. The offsets and the targets follow x, as two more columns. `inputs` is a multiple of 4. */
export function backward(
  x: usize,
  inputs: i32,
  count: i32,
  width: i32,
  parameters: usize,
  hidden: usize,
  scores: usize,
  gradient: usize,
): void {
  const row = at(0, width);
  const column = at(0, count);
  const v = row * inputs;
  softmaxSlopes(scores, x + column * inputs, x + column * (inputs + 1), column);
  for (let r = 0; r < count; r++) {
    const slope = v128.load32_splat(at(scores, r));
    for (let o: usize = 0; o < row; o += 16) {
      const active = v128.load(hidden + row * r + o);
      addTo(gradient + v + o, f32x4.mul(slope, active));
      const passed = f32x4.mul(slope, v128.load(parameters + v + o));
      v128.store(hidden + row * r + o, v128.and(passed, f32x4.gt(active, f32x4.splat(0))));
    }
  }
  for (let j = 0; j < inputs; j += 4) {
    for (let o: usize = 0; o < row; o += 32)
      addTile(gradient + row * j + o, row, x + column * j, column, 4, hidden + o, row, count);
  }
  for (let j = 0; j < inputs; j++) {
    const u = at(gradient + v + row, j);
    store<f32>(u, load<f32>(u) + dot(scores, x + column * j, column));
  }
}
