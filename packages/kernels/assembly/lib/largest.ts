// A counting sort by the top bits of a positive float, which order it to within 2%: 32 bins for each doubling.
import { at, intAt } from "./vector";

const SHIFT = 18;
/** Keys under a 4,000th of the largest share the last bin. */
const BINS = 384;

function binOf(keys: usize, place: i32, top: i32): i32 {
  return min(BINS - 1, top - (intAt(keys, place) >> SHIFT));
}

/**
 * Writes the codes to `out` from about the largest key down, and those of one bin in the order given. The keys are above
 * 0, and their array is written over. `bins` has room for 384 numbers.
 */
export function sortByLargest(codes: usize, keys: usize, count: i32, bins: usize, out: usize): void {
  let top = 0;
  for (let k = 0; k < count; k++) top = max(top, intAt(keys, k));
  memory.fill(bins, 0, at(0, BINS));
  for (let k = 0; k < count; k++) {
    const bin = binOf(keys, k, top >> SHIFT);
    store<i32>(at(keys, k), bin);
    store<i32>(at(bins, bin), intAt(bins, bin) + 1);
  }
  for (let bin = 0, start = 0; bin < BINS; bin++) {
    const size = intAt(bins, bin);
    store<i32>(at(bins, bin), start);
    start += size;
  }
  for (let k = 0; k < count; k++) {
    const next = at(bins, intAt(keys, k));
    store<i32>(at(out, load<i32>(next)), intAt(codes, k));
    store<i32>(next, load<i32>(next) + 1);
  }
}
