import { ITEM } from "@ctxrec/data";
import { plainMetric, type RankedList } from "./metric";

/** A mean over the lists. `score` gets the ranks, from 1, at which relevant items stand. */
function listMetric(
  id: string,
  label: string,
  description: string,
  score: (hits: number[], relevant: number, n: number) => number,
) {
  const hitsIn = ({ items, relevant }: RankedList) =>
    [...items].flatMap((item, k) => (relevant.has(item) ? [k + 1] : []));
  return plainMetric(id, description, {
    label,
    better: "higher",
    readsLists: true,
    measure: ({ lists, n }) =>
      lists && {
        values: lists.map((list) => score(hitsIn(list), list.relevant.size, n)),
        rows: lists.map(({ row }) => row),
      },
  });
}

const gain = (ranks: number[]) => ranks.reduce((sum, rank) => sum + 1 / Math.log2(rank + 1), 0);

export const ndcg = listMetric(
  "ndcg",
  "NDCG",
  "How near the top of a list the relevant items stand, from 0 to 1",
  (hits, relevant, n) => gain(hits) / gain(Array.from({ length: Math.min(relevant, n) }, (_, k) => k + 1)),
);

export const listPrecision = listMetric(
  "list_precision",
  "List precision",
  "The share of a list that was relevant",
  (hits, _, n) => hits.length / n,
);

export const listRecall = listMetric(
  "list_recall",
  "List recall",
  "The share of the relevant items that is in the list",
  (hits, relevant) => hits.length / relevant,
);

export const mrr = listMetric("mrr", "MRR", "One over the rank of the first relevant item in a list", (hits) =>
  hits.length > 0 ? 1 / hits[0] : 0,
);

export const catalogueCoverage = plainMetric("catalogue_coverage", "The share of all items that is in some list", {
  label: "Catalogue coverage",
  better: "higher",
  readsLists: true,
  measure: ({ lists, test }) =>
    lists?.length
      ? new Set(lists.flatMap(({ items }) => [...items])).size / test.space.dimensions[ITEM].members.length
      : undefined,
});
