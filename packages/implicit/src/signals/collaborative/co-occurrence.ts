// Each item's nearest neighbours over the whole catalogue, by three counts over users' choices (Ludewig and Jannach 2018):
//
//   together(a, b) = Σ 1 / √(the user's choices) / (n_a^0.5 n_b^0.3)      over the users who chose both
//   next(a, b)     = Σ 0.7^(steps between) / (n_a^0.5 n_b^0.25)           over those who chose b within 8 steps after a
//   previous(a, b)   likewise, before a
//
// where n is an item's number of users, plus one. The constants come from a search on four public logs.

import type { Run } from "@ctxrec/core";
import { groupRows } from "@ctxrec/data";
import { lengthened, ownersOf } from "@ctxrec/stats/internal";
import type { Choices } from "../../events/choices";
import { eachLargest } from "../../events/largest";

export const STEPS = 8;
const DECAY = 0.7;
export const STEP_WEIGHTS = Float32Array.from({ length: STEPS + 1 }, (_, steps) => DECAY ** (steps - 1));

/** The powers of n above, and what turns "together" with such a neighbour into a cosine. */
const powersFor = (n: number) => ({ own: n ** -0.5, together: n ** -0.3, steps: n ** -0.25, toCosine: n ** -0.2 });
const powers = Array.from<ReturnType<typeof powersFor> | undefined>({ length: 4096 });

export function powersOf(users: number): ReturnType<typeof powersFor> {
  if (users >= powers.length) return powersFor(users + 1);
  powers[users] ??= powersFor(users + 1);
  return powers[users];
}

const NEIGHBOURS = 64;
/** An item is compared through at most this many of its users, and this many choices of each, evenly spread. */
const MOST_USERS = 400;
const MOST_CHOICES = 64;

/** Item a's neighbours are `indices[k]` for k from `offsets[a]` up to `offsets[a + 1]`, each with `width` values. */
export type Neighbours = {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  /** Together, and where events have an order, next and previous. */
  readonly width: number;
  readonly values: Float32Array;
};

/** Counts for one item at a time: `sums[4 * b]` onward has its three with item b, and then 1 if b is in `touched`. */
class Counts {
  readonly sums: Float32Array;
  readonly touched: Int32Array;
  size = 0;

  constructor(
    private readonly indices: Int32Array,
    items: number,
  ) {
    this.sums = new Float32Array(4 * items);
    this.touched = new Int32Array(items + 1);
  }

  /** Adds to one of the counts of the choices from `from` up to `to`, with a weight that changes by `decay` each time. */
  add(from: number, to: number, stride: number, count: number, first: number, decay: number): void {
    const { sums, touched, indices } = this;
    let { size } = this;
    for (let k = from, weight = first; k < to; k += stride, weight *= decay) {
      const other = indices[k];
      touched[size] = other;
      size += +(sums[4 * other + 3] === 0);
      sums[4 * other + 3] = 1;
      sums[4 * other + count] += weight;
    }
    this.size = size;
  }

  /** One user's choices, of which the item's is at `at`. */
  addUser(from: number, to: number, at: number, weight: number, ordered: boolean): void {
    const stride = Math.ceil((to - from) / MOST_CHOICES);
    this.add(from + (at % stride), to, stride, 0, (weight * stride) / Math.sqrt(to - from + 1), 1);
    if (!ordered) return;
    const earliest = Math.max(from, at - STEPS);
    this.add(at + 1, Math.min(to, at + STEPS + 1), 1, 1, weight, DECAY);
    this.add(earliest, at, 1, 2, weight * STEP_WEIGHTS[at - earliest], 1 / DECAY);
  }

  clear(): void {
    const { sums, touched, size } = this;
    for (let k = 0; k < size; k++) {
      const at = 4 * touched[k];
      sums[at] = sums[at + 1] = sums[at + 2] = sums[at + 3] = 0;
    }
    this.size = 0;
  }
}

export async function fitNeighbours(
  choices: Choices,
  popularity: Int32Array,
  ordered: boolean,
  run: Run,
): Promise<Neighbours> {
  const items = popularity.length;
  const width = ordered ? 3 : 1;
  const owners = ownersOf(choices.offsets);
  const places = groupRows(choices.indices, items);
  const [own, together, steps] = (["own", "together", "steps"] as const).map((power) =>
    Float32Array.from(popularity, (users) => powersOf(users)[power]),
  );
  const counts = new Counts(choices.indices, items);
  const { sums, touched } = counts;
  const keys = new Float32Array(items);
  const offsets = new Int32Array(items + 1);
  let [indices, values] = [new Int32Array(NEIGHBOURS), new Float32Array(NEIGHBOURS * width)];
  for (let item = 0, end = 0; item < items; offsets[++item] = end) {
    if (item % 1024 === 0) await run.tick(item / items);
    const stride = Math.ceil(popularity[item] / MOST_USERS);
    for (let k = places.offsets[item]; k < places.offsets[item + 1]; k += stride) {
      const at = places.rows[k];
      counts.addUser(choices.offsets[owners[at]], choices.offsets[owners[at] + 1], at, stride * own[item], ordered);
    }
    for (let k = 0; k < counts.size; k++) {
      const other = touched[k];
      const at = 4 * other;
      sums[at] *= together[other];
      sums[at + 1] *= steps[other];
      sums[at + 2] *= steps[other];
      keys[k] = other === item ? 0 : 2 * sums[at] + sums[at + 1] + sums[at + 2] / 2;
    }
    if (end + NEIGHBOURS > indices.length)
      [indices, values] = [lengthened(indices, 2 * indices.length), lengthened(values, 2 * values.length)];
    const full = end + NEIGHBOURS;
    eachLargest(keys, counts.size, (k) => {
      for (let j = 0; j < width; j++) values[end * width + j] = sums[4 * touched[k] + j];
      indices[end++] = touched[k];
      return end < full;
    });
    counts.clear();
  }
  return { offsets, width, indices: indices.slice(0, offsets[items]), values: values.slice(0, offsets[items] * width) };
}
