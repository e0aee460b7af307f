import { createVotes, type Votes } from "@ctxrec/kernels/internal";
import { Slots } from "../events/slots";
import type { Answer, Pool } from "../signals/signal";

/** A weight is held within these, so that no vote is lost to rounding or is infinite. */
const [LEAST_WEIGHT, MOST_WEIGHT] = [1e-9, 1e9];

/** A score under this share of its signal's best gives no vote. */
const FAINT = 0.04;

let shared: Votes | undefined;

function poolOf(votes: Votes, catalogue: number): Pool {
  return {
    propose(items, scores, weight, stride = 1) {
      const count = Math.min(items.length, votes.room);
      votes.items.set(count < items.length ? items.subarray(0, count) : items);
      const into = votes.scores;
      if (stride === 1 && scores.length === count) into.set(scores);
      else for (let k = 0; k < count; k++) into[k] = scores[k * stride];
      if (weight > LEAST_WEIGHT) votes.add(count, Math.min(weight, MOST_WEIGHT), FAINT, catalogue);
    },
  };
}

/** The items that the signals vote for, from about the most votes down. They last until the next call. */
export function mostVoted(answers: readonly Answer[], met: Int32Array, catalogue: number): Int32Array {
  if (!shared || shared.room < catalogue) shared = createVotes(Math.ceil(1.5 * catalogue) + 64);
  const votes = shared;
  const marks = votes.met;
  // A signal that throws must not leave its votes to the next question.
  shared = undefined;
  for (let k = 0; k < met.length; k++) marks[met[k]] = -1;
  const pool = poolOf(votes, catalogue);
  for (const answer of answers) answer.propose?.(pool);
  for (let k = 0; k < met.length; k++) marks[met[k]] = 0;
  shared = votes;
  return votes.items.subarray(0, votes.rank());
}

/** Each time the votes have given this many candidates, the next most popular item joins them. */
const POPULAR_EVERY = 3;
const taken = new Slots();

/**
 * The first eligible items of `mostVoted`, mixed with the first in `order`, which are the most popular.
 * When the votes run out, the rest of `order` follows, and then any newer items.
 */
export function candidatesOf(
  voted: Int32Array,
  { order, items }: { order: Int32Array; items: number },
  count: number,
  eligible: (item: number) => boolean,
): Int32Array {
  taken.clear();
  let next = 0;
  for (let k = 0, found = 0; k < voted.length && taken.size < count; k++) {
    if (taken.find(voted[k]) >= 0 || !eligible(voted[k])) continue;
    taken.add(voted[k]);
    if (++found % POPULAR_EVERY > 0 || next === order.length || taken.size === count) continue;
    if (eligible(order[next++])) taken.add(order[next - 1]);
  }
  for (; next < items && taken.size < count; next++) {
    const item = next < order.length ? order[next] : next;
    if (eligible(item)) taken.add(item);
  }
  return taken.codes.slice(0, taken.size);
}
