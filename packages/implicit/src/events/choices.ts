// A user counts once for an item, however often they come back to it, so that no account can move everyone's list.
import { orderBy } from "@ctxrec/data/internal";
import type { Matrix } from "@ctxrec/stats";
import type { Column, Sequence } from "./events";
import { SparseSums } from "./slots";

/** For each user, the items that they showed interest in, by first event, with the sum of their positive weights. */
export type Choices = Matrix & {
  /** When each was first met. */
  readonly times: Float64Array | null;
  /** The items of the other pairs: those whose weights add up to 0 or less, or whose latest event was against. */
  readonly rejected: Int32Array;
};

/** For each item of one user: the sum of its weights, and of its positive ones, and the place of its first event. */
const pairs = new SparseSums(2);
let firsts = new Int32Array(0);
const NONE = new Int32Array(0);

/** True where each user's items rise, as without an order, and all are for the item. Such events need no copy. */
function areChoices({ items, weights }: Sequence, starts: Int32Array): boolean {
  for (let user = 0; user + 1 < starts.length; user++) {
    for (let k = starts[user], end = starts[user + 1], last = -1; k < end; last = items[k++])
      if (items[k] <= last || weights[k] <= 0) return false;
  }
  return true;
}

/** User u has the events from `starts[u]` up to `starts[u + 1]`. With `anyway`, an event against an item counts for it. */
export function choicesOf(events: Sequence, starts: Int32Array, anyway = false): Choices {
  const { items, weights, times: eventTimes } = events;
  if (areChoices(events, starts))
    return { offsets: starts, indices: items, values: weights, times: eventTimes, rejected: NONE };
  const offsets = new Int32Array(starts.length);
  // The rejected items fill it from its end.
  const indices = new Int32Array(items.length);
  const values = new Float32Array(items.length);
  const times = eventTimes && !anyway ? new Float64Array(items.length) : null;
  let [end, rejected] = [0, items.length];
  for (let user = 0; user + 1 < starts.length; offsets[++user] = end) {
    const [from, to] = [starts[user], starts[user + 1]];
    pairs.clear();
    const sums = pairs.reserve(to - from);
    if (firsts.length < to - from) firsts = new Int32Array(2 * (to - from));
    for (let k = from; k < to; k++) {
      const met = pairs.size;
      const slot = pairs.add(items[k]);
      const weight = anyway ? Math.abs(weights[k]) : weights[k];
      if (slot === met) firsts[slot] = k;
      sums[2 * slot] = eventTimes && weight < 0 ? 0 : sums[2 * slot] + weight;
      if (weight > 0) sums[2 * slot + 1] += weight;
    }
    for (let slot = 0, { size, codes } = pairs; slot < size; slot++) {
      if (sums[2 * slot] <= 0) indices[--rejected] = codes[slot];
      else {
        if (times) times[end] = (eventTimes as Float64Array)[firsts[slot]];
        indices[end] = codes[slot];
        values[end++] = sums[2 * slot + 1];
      }
    }
  }
  const used = <T extends Column>(column: T) => (end < column.length ? (column.subarray(0, end) as T) : column);
  return {
    offsets,
    indices: used(indices),
    values: used(values),
    times: times && used(times),
    rejected: rejected < items.length ? indices.subarray(rejected) : NONE,
  };
}

/** The geometric mean, which makes the unit of the weights irrelevant. */
export function typicalWeight({ values }: Matrix): number {
  let sum = 0;
  for (let k = 0; k < values.length; k++) if (values[k] !== 1) sum += Math.log(values[k]);
  return Math.exp(sum / (values.length || 1));
}

/** How a pair's summed weight counts: 1 for a typical one, slowly more for more, and never more than `ceiling`. */
export type Saturation = { readonly typical: number; readonly ceiling: number };

export const strengthOf = (weight: number, { typical, ceiling }: Saturation): number =>
  weight === typical ? 1 : Math.min(ceiling, Math.log2(1 + weight / typical));

/** Pairs of a weight and its strength. */
const known = new Float32Array(64);

/** The same for many weights, of which few differ, so that most cost no logarithm. */
export function strengthsOf(weights: Float32Array, saturation: Saturation, into: Float32Array): Float32Array {
  known.fill(Number.NaN);
  for (let k = 0; k < weights.length; k++) {
    const at = (weights[k] * 40) & 62;
    if (known[at] !== weights[k]) [known[at], known[at + 1]] = [weights[k], strengthOf(weights[k], saturation)];
    into[k] = known[at + 1];
  }
  return into;
}

/** Ties go to the lower code. */
export function byPopularity(popularity: Int32Array): Int32Array {
  const most = popularity.reduce((a, b) => Math.max(a, b), 0);
  return orderBy({ codes: popularity.map((users) => most - users), count: most + 1 });
}
