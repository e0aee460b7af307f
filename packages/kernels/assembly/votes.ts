// The votes of a ranker's signals for the items of one question. `votes` and `met` have a number for each item.
import { sortByLargest } from "./lib/largest";
import { touch } from "./lib/touch";
import { at, floatAt, intAt } from "./lib/vector";

/** A bit for each of the 16 scores from `first` on that is above `least`. */
function above(scores: usize, first: i32, count: i32, least: f32): i32 {
  const start = at(scores, first);
  const bound = f32x4.splat(least);
  const low = i16x8.narrow_i32x4_s(f32x4.gt(v128.load(start), bound), f32x4.gt(v128.load(start, 16), bound));
  const high = i16x8.narrow_i32x4_s(f32x4.gt(v128.load(start, 32), bound), f32x4.gt(v128.load(start, 48), bound));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high)) & ((1 << min(16, count - first)) - 1);
}

/**
 * Gives each of `count` items `weight` times its score's share of the best. An item that is marked -1 in `met` sets the
 * best only if no other does. New items are listed in `voted` after the first `size`; returns how many it then holds.
 */
export function addVotes(
  items: usize,
  scores: usize,
  count: i32,
  weight: f32,
  slight: f32, // a score under this share of the best gives no vote
  catalogue: i32,
  met: usize,
  votes: usize,
  voted: usize,
  size: i32,
): i32 {
  let best: f32 = 0;
  let bestMet: f32 = 0;
  for (let first = 0; first < count; first += 16) {
    for (let passing = above(scores, first, count, best); passing !== 0; passing &= passing - 1) {
      const item = intAt(items, first + ctz(passing));
      const score = floatAt(scores, first + ctz(passing));
      if ((item as u32) < (catalogue as u32) && intAt(met, item) === 0) best = score > best ? score : best;
      else bestMet = score > bestMet ? score : bestMet;
    }
  }
  if (best === 0) best = bestMet;
  if (!(best > 1e-20 && best < 1e20)) return size;

  const scale = weight / best;
  for (let first = 0; first < count; first += 16) {
    for (let passing = above(scores, first, count, best * slight); passing !== 0; passing &= passing - 1) {
      const item = intAt(items, first + ctz(passing));
      if ((item as u32) >= (catalogue as u32)) continue;
      size = touch(votes, voted, size, item, scale * floatAt(scores, first + ctz(passing)));
    }
  }
  return size;
}

/** Writes the voted items to `out`, from about the most votes down, and sets their votes back to 0. */
export function rankVotes(votes: usize, voted: usize, size: i32, keys: usize, bins: usize, out: usize): void {
  for (let k = 0; k < size; k++) {
    store<f32>(at(keys, k), floatAt(votes, intAt(voted, k)));
    store<f32>(at(votes, intAt(voted, k)), 0);
  }
  sortByLargest(voted, keys, size, bins, out);
}
