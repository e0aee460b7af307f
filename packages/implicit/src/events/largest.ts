/** The top bits of a positive float order it to within 2%: 32 bins for each doubling. */
const SHIFT = 18;
const firsts = new Int32Array(2 ** (31 - SHIFT));
let nexts = new Int32Array(0);

/**
 * Visits the places of the positive keys from about the largest down, until `visit` returns false. It is a bucket sort
 * in one pass, for where a heap's exact order is not worth its cost. The order depends on the keys alone.
 */
export function eachLargest(keys: Float32Array, size: number, visit: (place: number) => boolean): void {
  const bits = new Int32Array(keys.buffer, keys.byteOffset, size);
  if (nexts.length <= size) nexts = new Int32Array(2 * size + 1);
  const links = nexts;
  let [low, high] = [firsts.length, 0];
  for (let place = size; place > 0; place--) {
    const key = bits[place - 1];
    const bin = (key & ~(key >> 31)) >> SHIFT;
    links[place] = firsts[bin];
    firsts[bin] = place;
    if (bin > high) high = bin;
    if (bin < low && bin > 0) low = bin;
  }
  try {
    for (let bin = high; bin >= low; bin--)
      for (let place = firsts[bin]; place > 0; place = links[place]) if (!visit(place - 1)) return;
  } finally {
    firsts.fill(0, low, high + 1);
  }
}
