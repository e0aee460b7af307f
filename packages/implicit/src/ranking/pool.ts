import { eachLargest } from "../events/largest";
import type { Slots } from "../events/slots";
import type { Answer, Pool } from "../signals/signal";

/** So that an item which a signal named, and scored at 0, is not listed in `touched` twice. */
const TRACE = 1e-30;

/** The signals' votes for one question. Its loops run for thousands of items a list, so they avoid branches. */
class Votes implements Pool {
  byItem = new Float32Array(0);
  touched = new Int32Array(0);
  keys = new Float32Array(0);
  size = 0;
  met?: Slots;

  reset(items: number, met: Slots): void {
    for (let k = 0; k < this.size; k++) this.byItem[this.touched[k]] = 0;
    this.size = 0;
    this.met = met;
    if (this.byItem.length > items) return;
    const room = 2 * items + 1;
    [this.byItem, this.touched, this.keys] = [new Float32Array(room), new Int32Array(room), new Float32Array(room)];
  }

  /** An item that the user has met takes its share of the best like any other, but does not set that best. */
  private bestOf(items: Int32Array, scores: ArrayLike<number>, stride: number): number {
    const met = this.met as Slots;
    let [best, bestMet] = [0, 0];
    for (let k = 0; k < items.length; k++) {
      const score = scores[k * stride];
      if (!(score > best)) continue;
      if (met.find(items[k]) < 0) best = score;
      else if (score > bestMet) bestMet = score;
    }
    return best || bestMet;
  }

  propose(items: Int32Array, scores: ArrayLike<number>, weight: number, stride = 1): void {
    const best = this.bestOf(items, scores, stride);
    if (best === 0) return;
    const { byItem, touched } = this;
    const half = weight / best / 2;
    let { size } = this;
    for (let k = 0; k < items.length; k++) {
      const item = items[k];
      const score = scores[k * stride];
      const before = byItem[item];
      touched[size] = item;
      size += +(before === 0);
      byItem[item] = before + TRACE + half * (score + Math.abs(score));
    }
    this.size = size;
  }
}

const votes = new Votes();
const SLIGHT = 1e-6;

/** Each time the votes have given this many candidates, the next most popular item joins them. */
const POPULAR_EVERY = 3;

/**
 * The eligible items with the most votes from the signals, mixed with the first in `order`, which are the most popular.
 * When the votes run out, the rest of `order` follows, and then any newer items.
 */
export function candidatesOf(
  answers: readonly Answer[],
  met: Slots,
  { order, items }: { order: Int32Array; items: number },
  count: number,
  eligible: (item: number) => boolean,
): Int32Array {
  votes.reset(items, met);
  for (const answer of answers) answer.propose?.(votes);
  const { byItem, touched, keys, size } = votes;
  for (let k = 0; k < size; k++) keys[k] = byItem[touched[k]] - SLIGHT;
  const chosen = new Int32Array(Math.min(count, items));
  let [found, voted, next] = [0, 0, 0];
  function take(item: number): void {
    if (byItem[item] < 0 || found === chosen.length || !eligible(item)) return;
    if (byItem[item] === 0) touched[votes.size++] = item;
    byItem[item] = -1;
    chosen[found++] = item;
  }
  eachLargest(keys, size, (k) => {
    const before = found;
    take(touched[k]);
    if (found > before && ++voted % POPULAR_EVERY === 0 && next < order.length) take(order[next++]);
    return found < chosen.length;
  });
  for (; next < items && found < chosen.length; next++) take(next < order.length ? order[next] : next);
  return chosen.subarray(0, found);
}
