import { topK } from "@ctxrec/core";
import { SparseSums } from "../events/slots";
import type { Answer, Pool } from "../signals/signal";

const votes = new SparseSums(1);
let keys = new Float32Array(0);

/** What is put forward with less than this share of a signal's best score is not worth a place. */
const SLIGHT = 0.01;

/**
 * The eligible items with the most votes from the signals, then the others in the order of `rest`. An item that the
 * user has met takes its share of a signal's best like any other, but does not set that best.
 */
export function candidatesOf(
  answers: readonly Answer[],
  isMet: (item: number) => boolean,
  rest: Iterable<number>,
  count: number,
  eligible: (item: number) => boolean,
): Int32Array {
  votes.clear();
  const pool: Pool = {
    propose(items, scores, weight, stride = 1) {
      let best = 0;
      let bestMet = 0;
      for (let k = 0; k < items.length; k++) {
        const score = scores[k * stride];
        if (!(score > best)) continue;
        if (!isMet(items[k])) best = score;
        else if (score > bestMet) bestMet = score;
      }
      best ||= bestMet;
      for (let k = 0, least = SLIGHT * best, unit = weight / best; k < items.length; k++) {
        const score = scores[k * stride];
        if (!(score > least)) continue;
        const at = votes.at(items[k]);
        votes.sums[at] += score * unit;
      }
    },
  };
  for (const answer of answers) answer.propose?.(pool);

  const { codes, sums, size } = votes;
  if (keys.length < size) keys = new Float32Array(2 * size);
  for (let slot = 0; slot < size; slot++) keys[slot] = eligible(codes[slot]) ? sums[slot] : Number.NaN;
  const chosen = topK(keys.subarray(0, size), count).map((slot) => codes[slot]);
  for (const item of rest) {
    if (chosen.length >= count) break;
    if (votes.find(item) < 0 && eligible(item)) chosen.push(item);
  }
  return new Int32Array(chosen);
}
