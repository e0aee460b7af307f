import { type Dataset, ITEM, placeRows, scatter, USER } from "@ctxrec/data";
import { codingOf } from "./pairs";

function countUsers(offsets: Int32Array, items: Int32Array, counts: Int32Array): Int32Array {
  const lastUser = new Int32Array(counts.length).fill(-1);
  for (let user = 0; user + 1 < offsets.length; user++) {
    for (let k = offsets[user]; k < offsets[user + 1]; k++) {
      counts[items[k]] += +(lastUser[items[k]] !== user);
      lastUser[items[k]] = user;
    }
  }
  return counts;
}

/** How many different users have met each item. */
export function popularityOf(data: Dataset): Int32Array {
  const { offsets, places } = placeRows(codingOf(data, USER));
  const { codes, count } = codingOf(data, ITEM);
  return countUsers(offsets, scatter(codes, places, new Int32Array(data.size)), new Int32Array(count));
}
