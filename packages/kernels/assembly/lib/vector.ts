// Nothing in the kernels allocates: the host owns the memory.

export function madd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

export function addTo(address: usize, value: v128): void {
  v128.store(address, f32x4.add(v128.load(address), value));
}

export function total(v: v128): f32 {
  const pairs = f32x4.add(v, v128.shuffle<f32>(v, v, 2, 3, 2, 3));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** Adds four singles to two doubles, for long sums. */
export function widen(sum: v128, v: v128): v128 {
  const pairs = f32x4.add(v, v128.shuffle<f32>(v, v, 2, 3, 2, 3));
  return f64x2.add(sum, f64x2.promote_low_f32x4(pairs));
}

export function storeTotal(address: usize, sum: v128): void {
  store<f64>(address, f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1));
}

/** The address of a four-byte element. */
export function at(array: usize, index: i32): usize {
  return array + ((index as usize) << 2);
}

export function intAt(array: usize, index: i32): i32 {
  return load<i32>(at(array, index));
}

export function floatAt(array: usize, index: i32): f32 {
  return load<f32>(at(array, index));
}

/** The indices from `index` on, one in each lane. */
export function lanes(index: i32): v128 {
  return i32x4.add(i32x4.splat(index), i32x4(0, 1, 2, 3));
}

/** Over `bytes`, a multiple of 32. */
export function dot(a: usize, b: usize, bytes: usize): f32 {
  let low = f32x4.splat(0);
  let high = low;
  for (let o: usize = 0; o < bytes; o += 32) {
    low = madd(v128.load(a + o), v128.load(b + o), low);
    high = madd(v128.load(a + o, 16), v128.load(b + o, 16), high);
  }
  return total(f32x4.add(low, high));
}

/** (a + extra) · b, likewise. */
export function dotOfSum(a: usize, extra: usize, b: usize, bytes: usize): f32 {
  let low = f32x4.splat(0);
  let high = low;
  for (let o: usize = 0; o < bytes; o += 32) {
    low = madd(f32x4.add(v128.load(a + o), v128.load(extra + o)), v128.load(b + o), low);
    high = madd(f32x4.add(v128.load(a + o, 16), v128.load(extra + o, 16)), v128.load(b + o, 16), high);
  }
  return total(f32x4.add(low, high));
}

/** y += a·x over `bytes`, a multiple of 16. */
export function addScaled(y: usize, a: f32, x: usize, bytes: usize): void {
  const factor = f32x4.splat(a);
  for (let o: usize = 0; o < bytes; o += 16) addTo(y + o, f32x4.mul(factor, v128.load(x + o)));
}
