import { type Cells, InputError } from "@ctxrec/data";
import { meanOf, meanSquare } from "@ctxrec/stats/internal";
import type { Pool, Tier } from "./candidates/pool";
import type { Order } from "./cut";
import type { FilterCompiler } from "./filters/conditions";
import { catalogueOf } from "./rerankers/catalogue";
import { rerankersIn } from "./rerankers/options";
import type { Candidate, Draft, Reranking } from "./rerankers/reranker";
import type { ListSource } from "./source";
import { topK } from "./top-k";

/** How many of the items that a re-ranker favours join the first shortlist. */
const FAVOURITES = 50;

function joined(tiers: readonly Tier[]): Tier {
  if (tiers.length === 1) return tiers[0];
  const size = tiers.reduce((sum, { ids }) => sum + ids.length, 0);
  const [ids, keys] = [new Int32Array(size), new Float64Array(size)];
  let at = 0;
  for (const tier of tiers) {
    ids.set(tier.ids, at);
    keys.set(tier.keys, at);
    at += tier.ids.length;
  }
  return { ids, keys };
}

/** For scores with no scale: one standard deviation of the first shortlist is a factor of e in the odds. */
function standardising(keys: Float64Array): number {
  const finite = keys.filter(Number.isFinite);
  return 1 / (Math.sqrt(meanSquare(finite, meanOf(finite))) || 1);
}

/**
 * The order that some re-rankers give to one question's tiers. Whatever they yield, each candidate that passed the
 * filters comes once, and nothing else does. `slope` turns keys into log odds, if their scale is known.
 */
function reranked(rerankings: readonly Reranking[], pool: Pool, question: Cells, slope?: number): Order {
  const listed: Candidate[] = [];
  let isFirst = true;

  return function* (given) {
    const tiers = [given];
    slope ??= standardising(given.keys);
    for (const reranking of isFirst ? rerankings : []) {
      if (reranking.nominate) tiers.push(pool.take(reranking.nominate(question)));
      if (reranking.favours) tiers.push(pool.best(FAVOURITES, reranking.favours));
    }
    isFirst = false;
    const { ids, keys } = joined(tiers);
    const left = new Map<number, number>();
    const shortlist: Candidate[] = [];
    for (const at of topK(keys, Infinity)) {
      left.set(ids[at], keys[at]);
      shortlist.push({ item: ids[at], relevance: keys[at] * slope });
    }

    const draft: Draft = { question, shortlist, listed };
    const filters = rerankings.flatMap((reranking) => reranking.admits?.(draft) ?? []);
    let ranked: Iterable<Candidate> = shortlist.slice();
    for (const reranking of rerankings) ranked = reranking.rerank?.(ranked, draft) ?? ranked;
    for (const candidates of [ranked, shortlist]) {
      for (const candidate of candidates) {
        const key = left.get(candidate.item);
        if (key === undefined) continue;
        left.delete(candidate.item);
        if (!filters.every((admits) => admits(candidate.item))) continue;
        listed.push(candidate);
        yield [candidate.item, key];
      }
    }
  };
}

/** Prepares the re-rankers that the options ask for, if any. The function that it returns starts each list. */
export function planReranking(
  { fitted, registry }: ListSource,
  compiler: FilterCompiler,
  options: Parameters<typeof rerankersIn>[0],
  ranksItems: boolean,
): ((pool: Pool, question: Cells, slope?: number) => Order) | undefined {
  const rerankers = rerankersIn(options, registry);
  if (rerankers.length === 0) return undefined;
  if (!ranksItems)
    throw new InputError(`"${rerankers[0].toJSON().use}" re-ranks items, and this is a list of something else`);
  const catalogue = catalogueOf(fitted, compiler);
  const rerankings = rerankers.map((reranker) => reranker.prepare(catalogue));
  return (pool, question, slope) => reranked(rerankings, pool, question, slope);
}
