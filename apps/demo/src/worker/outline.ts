import { topK } from "@ctxrec/core/internal";
import { type Dataset, ITEM, type Reading, USER } from "@ctxrec/data";
import { crossCodes, scaleOf } from "@ctxrec/data/internal";
import { describeDataset } from "@ctxrec/io";
import { inFormWords } from "../words/fault";
import { sortsOf, valuesOf } from "../words/members";
import { inNaturalOrder } from "../words/order";
import type { Axis, Grouping } from "./axes";

const ITEMS_TO_RATE = 6;
const MOST_SHELVES = 12;
const ON_A_SHELF = 12;
const LOOKED_AT = 2000;

/** By their number of users, so that one busy account makes nothing popular. */
function popularItems({ space, codes }: Dataset): number[] {
  const [items, users] = [ITEM, USER].map((d) => ({ codes: codes[d], count: space.dimensions[d].members.length }));
  const { offsets } = crossCodes(items, users);
  return topK(
    Float64Array.from({ length: items.count }, (_, item) => offsets[item + 1] - offsets[item]),
    LOOKED_AT,
  );
}

/** The popular items of each genre, department or the like, with the shelf of the most popular item first. */
function shelvesOf(data: Dataset, popular: readonly number[]) {
  const [sort] = sortsOf(data.space.dimensions[ITEM]);
  const shelves = new Map<string, number[]>();
  for (const item of popular) {
    const [name = "Popular"] = sort ? valuesOf(sort, item) : [];
    const shelf = shelves.get(name) ?? [];
    if (shelf.length < ON_A_SHELF) shelves.set(name, [...shelf, item]);
  }
  return [...shelves].slice(0, MOST_SHELVES).map(([name, items]) => ({ name, items }));
}

/** What the page's controls need to know of the ratings. */
export function outlineOf({ data, repeats, messages }: Reading, groupings: readonly Grouping[]) {
  const popular = popularItems(data);
  const shelves = shelvesOf(data, popular);
  return {
    data,
    /** Of the ratings, or of a log's events before repeats were added up. */
    count: repeats?.reduce((sum, count) => sum + count, 0) ?? data.size,
    notes: messages.map(inFormWords),
    scale: scaleOf(data),
    /** For each dimension of numbers or times, the least and the greatest. */
    ranges: data.values.map((values) => values && scaleOf({ ratings: values.filter(Number.isFinite) })),
    /** Popular items of different sorts, which tell most about a newcomer. */
    itemsToRate: [...new Set([...shelves.map(({ items }) => items[0]), ...popular])].slice(0, ITEMS_TO_RATE),
    shelves: inNaturalOrder(shelves, ({ name }) => name),
    columns: describeDataset(data),
    axes: groupings.map(({ name, dimension, size, finer }): Axis => ({ name, dimension, size, finer })),
  };
}
