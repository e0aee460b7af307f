import type { Choices } from "./choices";
import type { Sequence } from "./events";
import { choicesIn } from "./profile";
import { Slots } from "./slots";

/** A choice that came, went, or has another time. `from` is its place in `before` and `to` in `after`, or -1. */
export type Difference = { readonly item: number; readonly from: number; readonly to: number };

/** What an update did to one user's choices. */
export interface Revision {
  readonly before: Choices;
  readonly after: Choices;
  readonly differences: readonly Difference[];
}

const known = new Slots();

export function revisionOf(oldEvents: Sequence, newEvents: Sequence): Revision {
  const [before, after] = [choicesIn(oldEvents), choicesIn(newEvents)];
  const differences: Difference[] = [];
  known.clear();
  for (let from = 0; from < before.indices.length; from++) known.add(before.indices[from]);
  let stayed = 0;
  for (let to = 0; to < after.indices.length; to++) {
    const item = after.indices[to];
    const from = known.find(item);
    if (from >= 0) stayed++;
    if (from < 0 || !Object.is(before.times?.[from], after.times?.[to])) differences.push({ item, from, to });
  }
  if (stayed < before.indices.length) {
    const kept = new Set(after.indices);
    for (const [from, item] of before.indices.entries()) if (!kept.has(item)) differences.push({ item, from, to: -1 });
  }
  return { before, after, differences };
}
