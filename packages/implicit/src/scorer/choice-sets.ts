// A choice set is what a held-out question chose, among items that it might have chosen. Those are drawn in strata of the
// candidates' order, and each carries the log of how many it stands for, so that the scores estimate odds over the whole
// catalogue (sampled softmax).
import type { Random } from "@ctxrec/stats";

/** Each stratum ends at this rank, and gives this many items. The last is the rest of the catalogue. */
const STRATA = [
  { end: 40, drawn: 40 },
  { end: 240, drawn: 28 },
];
const DRAWN_FROM_REST = 6;
export const RANKED = STRATA[STRATA.length - 1].end;
/** A list is judged at its top, so a choice that lay further down among the candidates is not learned from. */
const REACH = 100;
const MOST_CHOSEN = 14;
export const MOST_ROWS = STRATA.reduce((sum, { drawn }) => sum + drawn, DRAWN_FROM_REST) + MOST_CHOSEN;

export interface ChoiceSet {
  readonly items: number[];
  readonly offsets: number[];
  readonly targets: number[];
}

export function choiceSetOf(
  ranked: Int32Array,
  chosen: ReadonlyMap<number, number>,
  { catalogue, eligible }: { catalogue: number; eligible: (item: number) => boolean },
  random: Random,
): ChoiceSet | undefined {
  const set: ChoiceSet = { items: [], offsets: [], targets: [] };
  function add(item: number, stands: number, target = 0) {
    set.items.push(item);
    set.offsets.push(Math.log(stands));
    set.targets.push(target);
  }
  const reached = ranked.subarray(0, REACH);
  for (const [item, weight] of chosen)
    if (set.items.length < MOST_CHOSEN && reached.includes(item)) add(item, 1, weight);
  if (set.items.length === 0) return undefined;
  let start = 0;
  for (const { end, drawn } of STRATA) {
    const size = Math.min(end, ranked.length) - start;
    const step = Math.max(1, size / drawn);
    for (let at = start + random.uniform() * step; at < start + size; at += step)
      if (!chosen.has(ranked[Math.floor(at)])) add(ranked[Math.floor(at)], step);
    start = end;
  }
  for (let k = 0; k < DRAWN_FROM_REST && ranked.length === RANKED; k++) {
    const item = random.below(catalogue);
    if (eligible(item) && !chosen.has(item) && !ranked.includes(item)) add(item, catalogue / DRAWN_FROM_REST);
  }
  return set;
}
