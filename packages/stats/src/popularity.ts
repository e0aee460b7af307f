import { type Coding, countCodes, crossCodes, type Dataset, ITEM, USER } from "@ctxrec/data";

/** A dimension's column, with the number of its members. */
export const codingOf = (data: Dataset, dimension: number): Coding => ({
  codes: data.codes[dimension],
  count: data.space.dimensions[dimension].members.length,
});

/** How many different users have met each item. */
export function popularityOf(data: Dataset): Int32Array {
  const items = codingOf(data, ITEM);
  return countCodes(crossCodes(codingOf(data, USER), items).seconds, items.count);
}
