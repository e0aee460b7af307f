// Branch and bound over a feature that can only lower a score, so that the score without it is a ceiling.
import { topK } from "@ctxrec/core/internal";
import type { Answer } from "../signals/signal";

/** The first round takes this many items for each that is wanted. Without an order, that is mostly all it takes. */
const FIRST = 4;

/** The whole scores of the items that may be among the `wanted` best, and NaN for the others. */
export function lowerBest(
  ceilings: Float64Array,
  items: Int32Array,
  wanted: number,
  answer: Answer,
  weight: number,
): Float64Array {
  const scores = new Float64Array(items.length).fill(Number.NaN);
  function settle(places: readonly number[]): void {
    if (places.length === 0) return;
    const column = new Float32Array(places.length);
    answer.fill(
      Int32Array.from(places, (place) => items[place]),
      [column],
    );
    for (const [k, place] of places.entries()) scores[place] = Math.fround(ceilings[place] + weight * column[k]);
  }
  settle(topK(ceilings, FIRST * wanted));
  const least = scores[topK(scores, wanted)[wanted - 1]];
  const open: number[] = [];
  for (let place = 0; place < scores.length; place++)
    if (Number.isNaN(scores[place]) && !(ceilings[place] < least)) open.push(place);
  settle(open);
  return scores;
}
