// A user counts once for an item, however often they come back to it, so that no account can move everyone's list.
import { countTo } from "@ctxrec/data/internal";
import type { Matrix } from "@ctxrec/stats";
import type { Sequence } from "./events";
import { Slots } from "./slots";

/** For each user, the items that they showed interest in, by first event, with the sum of their positive weights. */
export type Choices = Matrix & {
  /** When each was first met. */
  readonly times: Float64Array | null;
  /** The items of the other pairs: those whose weights add up to 0 or less, or whose latest event was against. */
  readonly rejected: Int32Array;
};

const slots = new Slots();

/** User u has the events from `starts[u]` up to `starts[u + 1]`. */
export function choicesOf(events: Sequence, starts: ArrayLike<number>): Choices {
  const { items, weights } = events;
  const latestDecides = events.times !== null;
  const offsets = new Int32Array(starts.length);
  const indices = new Int32Array(items.length);
  const values = new Float32Array(items.length);
  const times = events.times && new Float64Array(items.length);
  const rejected: number[] = [];
  const [sums, interest, firsts] = [[], [], []] as number[][];
  let end = 0;
  for (let user = 0; user + 1 < starts.length; user++) {
    slots.clear();
    for (let k = starts[user]; k < starts[user + 1]; k++) {
      const met = slots.size;
      const slot = slots.add(items[k]);
      const weight = weights[k];
      if (slot === met) {
        sums[slot] = interest[slot] = 0;
        firsts[slot] = k;
      }
      sums[slot] = latestDecides && weight < 0 ? 0 : sums[slot] + weight;
      if (weight > 0) interest[slot] += weight;
    }
    for (let slot = 0; slot < slots.size; slot++) {
      if (sums[slot] <= 0) {
        rejected.push(slots.codes[slot]);
        continue;
      }
      if (times) times[end] = (events.times as Float64Array)[firsts[slot]];
      indices[end] = slots.codes[slot];
      values[end++] = interest[slot];
    }
    offsets[user + 1] = end;
  }
  return {
    offsets,
    indices: indices.subarray(0, end),
    values: values.subarray(0, end),
    times: times?.subarray(0, end) ?? null,
    rejected: new Int32Array(rejected),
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

export const byPopularity = (popularity: Int32Array): Int32Array =>
  countTo(popularity.length).sort((a, b) => popularity[b] - popularity[a] || a - b);
