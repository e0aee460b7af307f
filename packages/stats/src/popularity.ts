import { type Dataset, groupRows, ITEM, USER } from "@ctxrec/data";

/** How many different users have met each item. */
export function popularityOf({ space, codes }: Dataset): Int32Array {
  const [users, items] = space.dimensions.map(({ members }) => members.length);
  const { offsets, rows } = groupRows(codes[USER], users);
  const counts = new Int32Array(items);
  const lastUser = new Int32Array(items).fill(-1);
  for (let user = 0; user < users; user++) {
    for (let k = offsets[user]; k < offsets[user + 1]; k++) {
      const item = codes[ITEM][rows[k]];
      if (lastUser[item] !== user) counts[item]++;
      lastUser[item] = user;
    }
  }
  return counts;
}
