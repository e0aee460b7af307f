// The counts that updates add to the neighbours. An item keeps only its newest, so their memory is bounded.
import { Overlay } from "@ctxrec/stats";
import type { Revision } from "../../events/revision";
import { powersOf, STEP_WEIGHTS, STEPS } from "./co-occurrence";

/** For each item its links, newest first. A link is the other item, and then its values. */
export type Links = Overlay<readonly number[]>;

/** Oldest first: each one's item and other item, and its values. */
export type SavedLinks = { readonly items: Int32Array; readonly others: Int32Array; readonly values: Float64Array };

export const MOST_LINKS = 64;

/** Takes links one by one, oldest first, and then puts them in front of the older ones. */
function gatherer(width: number) {
  const fresh = new Map<number, number[]>();
  return {
    add(item: number, link: number[]): void {
      const newer = fresh.get(item);
      fresh.set(item, newer ? link.concat(newer.slice(0, (MOST_LINKS - 1) * (1 + width))) : link);
    },
    before(older: Links): Links {
      let all = older;
      for (const [item, links] of fresh) {
        const kept = older.get(item)?.slice(0, MOST_LINKS * (1 + width) - links.length);
        all = all.with(item, kept ? links.concat(kept) : links);
      }
      return all;
    },
  };
}

/** Links each new choice with the few before it, both ways. */
export function linked(links: Links, width: number, popularity: Int32Array, revisions: readonly Revision[]): Links {
  const { add, before } = gatherer(width);
  function link(item: number, other: number, share: number, next: number, previous: number) {
    const [{ own }, { together, steps }] = [
      powersOf(1 + (popularity[item] ?? 0)),
      powersOf(1 + (popularity[other] ?? 0)),
    ];
    const first = share * own * together;
    add(item, width === 1 ? [other, first] : [other, first, next * own * steps, previous * own * steps]);
  }
  for (const { after, differences } of revisions) {
    const share = 1 / Math.sqrt(after.indices.length + 1);
    for (const { item, from, to } of differences) {
      for (let steps = from < 0 ? Math.min(to, STEPS) : 0; steps > 0; steps--) {
        link(after.indices[to - steps], item, share, STEP_WEIGHTS[steps], 0);
        link(item, after.indices[to - steps], share, 0, STEP_WEIGHTS[steps]);
      }
    }
  }
  return before(links);
}

export function savedLinks(links: Links, width: number): SavedLinks {
  const [items, others, values]: number[][] = [[], [], []];
  links.forEach((own, item) => {
    for (let at = own.length - 1 - width; at >= 0; at -= 1 + width) {
      items.push(item);
      others.push(own[at]);
      values.push(...own.slice(at + 1, at + 1 + width));
    }
  });
  return { items: new Int32Array(items), others: new Int32Array(others), values: new Float64Array(values) };
}

export function restoredLinks({ items, others, values }: SavedLinks, width: number): Links {
  const { add, before } = gatherer(width);
  for (const [k, item] of items.entries()) add(item, [others[k], ...values.subarray(k * width, (k + 1) * width)]);
  return before(new Overlay());
}
