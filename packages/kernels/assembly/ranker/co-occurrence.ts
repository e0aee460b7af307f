// The counts of the ranker's neighbours. signals/collaborative/co-occurrence.ts in @ctxrec/implicit has the equations.
import { sortByLargest } from "../lib/largest";
import { touch } from "../lib/touch";
import { at, floatAt, intAt } from "../lib/vector";

/** So that an item which is met only as a step is not listed twice. */
const TRACE: f32 = 1e-30;

function add(sums: usize, index: i32, weight: f32): void {
  store<f32>(at(sums, index), floatAt(sums, index) + weight);
}

function scale(sums: usize, index: i32, factor: f32): f32 {
  store<f32>(at(sums, index), floatAt(sums, index) * factor);
  return floatAt(sums, index);
}

export function findNeighbours(
  from: i32,
  to: i32,
  chunk: i32,
  scratch: usize,
  offsets: usize, // user u chose the items from offsets[u] to offsets[u + 1]
  indices: usize,
  starts: usize, // item a is compared through the users from starts[a] to starts[a + 1]
  users: usize,
  places: usize, // for each of those, where in `indices` they chose it
  powers: usize, // three for each item: its own weight, then its share of another's `together` and of its steps
  mostChoices: i32,
  stepWeights: usize,
  steps: i32, // 0 where events have no order, and only the first count is kept
  items: i32,
  work: usize, // 6 × (items + 1) zeros for each chunk, and left so where that matters
  first: i32, // the item that the outputs start with
  most: i32, // each item's room in them
  sizes: usize,
  neighbours: usize,
  values: usize,
): void {
  const room = at(0, items + 1);
  const together = work + 6 * room * chunk;
  const sequence = together + room;
  const touched = sequence + 2 * room;
  const keys = touched + room;
  const sorted = keys + room;
  for (let item = from; item < to; item++) {
    const own = floatAt(powers, 3 * item);
    // The item itself is never listed.
    store<f32>(at(together, item), 1);
    let size = 0;
    for (let k = intAt(starts, item); k < intAt(starts, item + 1); k++) {
      const start = intAt(offsets, intAt(users, k));
      const end = intAt(offsets, intAt(users, k) + 1);
      const place = intAt(places, k);
      const stride = (end - start + mostChoices - 1) / mostChoices;
      const weight = (own * (stride as f32)) / sqrt<f32>((end - start + 1) as f32);
      for (let other = start + (place % stride); other < end; other += stride)
        size = touch(together, touched, size, intAt(indices, other), weight);
      for (let other = max(start, place - steps); steps > 0 && other < min(end, place + steps + 1); other++) {
        size = touch(together, touched, size, intAt(indices, other), TRACE);
        add(sequence, 2 * intAt(indices, other) + i32(other < place), own * floatAt(stepWeights, abs(other - place)));
      }
    }

    for (let k = 0; k < size; k++) {
      const other = intAt(touched, k);
      let key = scale(together, other, floatAt(powers, 3 * other + 1)) * 2;
      const share = floatAt(powers, 3 * other + 2);
      if (steps > 0) key += scale(sequence, 2 * other, share) + scale(sequence, 2 * other + 1, share) / 2;
      store<f32>(at(keys, k), key);
    }
    sortByLargest(touched, keys, size, scratch, sorted);

    store<i32>(at(sizes, item - first), min(size, most));
    for (let k = 0, out = (item - first) * most; k < min(size, most); k++, out++) {
      const other = intAt(sorted, k);
      store<i32>(at(neighbours, out), other);
      store<f32>(at(values, steps > 0 ? 3 * out : out), floatAt(together, other));
      if (steps > 0) store<u64>(at(values, 3 * out + 1), load<u64>(at(sequence, 2 * other)));
    }
    store<i32>(at(touched, size), item);
    for (let k = 0; k <= size; k++) {
      store<f32>(at(together, intAt(touched, k)), 0);
      if (steps > 0) store<u64>(at(sequence, 2 * intAt(touched, k)), 0);
    }
  }
}
