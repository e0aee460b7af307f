import type { Pool, Tier } from "./candidates/pool";
import { topK } from "./top-k";

/** Each tier is this many times as large as the last. */
const WIDENING = 4;

export interface Page {
  readonly n: number;
  readonly offset: number;
  readonly shortlist: number;
}

/**
 * One page of a list, in order. The tiers do not depend on the page, so pages join up exactly. The next tier is taken
 * only if the list is not full, so it is short only when the pool is empty.
 */
export function cut(pool: Pool, { n, offset, shortlist }: Page): Tier {
  const wanted = n === 0 ? 0 : offset + n;
  const [ids, keys]: number[][] = [[], []];
  for (let count = pool.exact ? wanted : shortlist; ids.length < wanted; count *= WIDENING) {
    const tier = pool.best(count);
    if (tier.ids.length === 0) break;
    for (const at of topK(tier.keys, wanted - ids.length)) {
      ids.push(tier.ids[at]);
      keys.push(tier.keys[at]);
    }
  }
  return { ids: ids.slice(offset), keys: new Float64Array(keys.slice(offset)) };
}
