import type { Pool, Tier } from "./candidates/pool";
import { topK } from "./top-k";

/** Each tier is this many times as large as the last. */
const WIDENING = 4;

export interface Page {
  readonly n: number;
  readonly offset: number;
  readonly shortlist: number;
}

/** Puts each tier of one list in order, in turn. */
export type Order = (tier: Tier) => Iterable<[id: number, key: number]>;

/**
 * One page of a list. The tiers do not depend on the page, so pages join up exactly. The next tier is taken only if
 * the list is not full, so it is short only when the pool is empty.
 */
export function cut(pool: Pool, { n, offset, shortlist }: Page, order?: Order): Tier {
  const wanted = n === 0 ? 0 : offset + n;
  const [ids, keys]: number[][] = [[], []];
  const byKey: Order = (tier) => topK(tier.keys, wanted - ids.length).map((at) => [tier.ids[at], tier.keys[at]]);
  // A ranker's candidates are a guess, so it takes twice as many of them to hold the same choice.
  const first = !pool.exact ? shortlist : order ? Math.ceil(shortlist / 2) : wanted;
  for (let count = first; ids.length < wanted; count *= WIDENING) {
    const tier = pool.best(count, undefined, order ? undefined : wanted - ids.length);
    if (tier.ids.length === 0) break;
    for (const [id, key] of (order ?? byKey)(tier)) {
      ids.push(id);
      keys.push(key);
      if (ids.length === wanted) break;
    }
  }
  return { ids: ids.slice(offset), keys: new Float64Array(keys.slice(offset)) };
}
