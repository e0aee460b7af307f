// How varied and how unfamiliar the lists are. They are judged from the data alone, so alike for every method.
import { type Csr, findNamed, InputError, ITEM, type Space, USER } from "@ctxrec/data";
import { countTo } from "@ctxrec/data/internal";
import { meanOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import { type Cases, defineMetric, plainMetric, type RankedList } from "./metric";

/** One case for each list that has at least this many items. */
function perList(lists: readonly RankedList[], fewest: number, measure: (items: Int32Array) => number): Cases {
  const long = lists.filter(({ items }) => items.length >= fewest);
  return { values: long.map(({ items }) => measure(items)), rows: long.map(({ row }) => row) };
}

function valuesByItem(space: Space, name: string): Csr {
  const attribute = findNamed("attribute of items", space.dimensions[ITEM].attributes, name);
  if (attribute.type === "set") return { offsets: attribute.offsets, indices: attribute.codes };
  if (attribute.type === "category") return { offsets: countTo(attribute.codes.length + 1), indices: attribute.codes };
  throw new InputError(`diversity needs categories or tags, and "${attribute.name}" holds neither`);
}

/** The mean cosine over all pairs of sets, in one pass: with unit vectors v, Σ(i≠j) vᵢ·vⱼ = ‖Σv‖² − Σ‖v‖². */
function meanCosine({ offsets, indices }: Csr, items: Int32Array, sums: Float64Array): number {
  const sets = Array.from(items, (item) => indices.subarray(offsets[item], offsets[item + 1]));
  let total = 0;
  for (const set of sets) {
    const weight = 1 / Math.sqrt(set.length);
    for (const member of set) {
      if (member < 0) continue;
      total += 2 * weight * sums[member];
      sums[member] += weight;
    }
  }
  for (const set of sets) for (const member of set) if (member >= 0) sums[member] = 0;
  return total / (items.length * (items.length - 1));
}

export const diversity = defineMetric({
  id: "diversity",
  description: "Intra-list diversity: one less the mean cosine between the items of a list",
  options: z.strictObject({
    by: z.string().optional().describe("An attribute of items, such as genres. Default: the users who have met them"),
  }),
  create: ({ by }) => ({
    label: "Diversity",
    description: `How little the items of a list share their ${by ?? "users"}, from 0 to 1`,
    better: "higher",
    readsLists: true,
    measure({ lists, usersByItem, test }) {
      if (!lists || !usersByItem) return undefined;
      const sets = by === undefined ? usersByItem : valuesByItem(test.space, by);
      const sums = new Float64Array(sets.indices.reduce((most, member) => Math.max(most, member), 0) + 1);
      return perList(lists, 2, (items) => 1 - meanCosine(sets, items, sums));
    },
  }),
});

const popularityIn = ({ offsets }: Csr) => offsets.slice(1).map((end, item) => end - offsets[item]);

export const novelty = plainMetric(
  "novelty",
  "How few users have met a listed item: 1 is a half, 2 a quarter, and so on",
  {
    label: "Novelty",
    better: "higher",
    readsLists: true,
    measure({ lists, usersByItem, test }) {
      if (!lists || !usersByItem) return undefined;
      const popularity = popularityIn(usersByItem);
      const users = test.space.dimensions[USER].members.length;
      const surprisal = (item: number) => Math.log2(users / Math.max(1, popularity[item]));
      return perList(lists, 1, (items) => meanOf(Array.from(items, surprisal)));
    },
  },
);

export const longTail = plainMetric("long_tail", "The share of listed items that is outside the most popular fifth", {
  label: "Long tail",
  better: "higher",
  readsLists: true,
  measure({ lists, usersByItem }) {
    if (!lists || !usersByItem) return undefined;
    const popularity = popularityIn(usersByItem);
    const leastInHead = popularity.toSorted()[popularity.length - Math.ceil(popularity.length / 5)];
    return perList(lists, 1, (items) => meanOf(items.map((item) => +(popularity[item] < leastInHead))));
  },
});
