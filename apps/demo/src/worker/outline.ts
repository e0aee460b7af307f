import { topK } from "@ctxrec/core";
import { countCodes, type Dataset, ITEM, scaleOf } from "@ctxrec/data";
import { describeDataset } from "@ctxrec/io";
import { axesOf } from "./heat-map";
import { tagsOf } from "./lists";

const ITEMS_TO_RATE = 6;

/** Popular items, of different sorts where they have attributes, since those tell most about a newcomer. */
function itemsToRate({ space, codes }: Dataset): number[] {
  const items = space.dimensions[ITEM];
  const popular = topK(countCodes(codes[ITEM], items.members.length), 20 * ITEMS_TO_RATE);
  const sorts = popular.map((item) => tagsOf(items, item)[0]);
  const varied = popular.filter((_, k) => sorts.indexOf(sorts[k]) === k);
  return [...new Set([...varied, ...popular])].slice(0, ITEMS_TO_RATE);
}

/** What the page's controls need to know of the ratings. */
export function outlineOf(data: Dataset) {
  return {
    scale: scaleOf(data),
    /** For each dimension of numbers or times, the least and the greatest. */
    ranges: data.values.map((values) => values && scaleOf({ ratings: values.filter(Number.isFinite) })),
    popularItems: itemsToRate(data),
    columns: describeDataset(data),
    axes: axesOf(data.space),
  };
}
