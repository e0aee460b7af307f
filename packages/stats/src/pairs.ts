import { type Csr, type Dataset, ITEM, type Space, selectRows, USER } from "@ctxrec/data";
import { type Coding, crossCodes, sortRows } from "@ctxrec/data/internal";

/** A dimension's column, with the number of its members. */
export const codingOf = (data: Dataset, dimension: number): Coding => ({
  codes: data.codes[dimension],
  count: data.space.dimensions[dimension].members.length,
});

/** The user-item pairs that occur, and each row's pair. */
export const pairsOf = (data: Dataset): Coding & Csr => crossCodes(codingOf(data, USER), codingOf(data, ITEM));

/** The run that each entry belongs to. */
export function ownersOf(offsets: Int32Array): Int32Array {
  const owners = new Int32Array(offsets[offsets.length - 1]);
  for (let owner = 0; owner + 1 < offsets.length; owner++) owners.fill(owner, offsets[owner], offsets[owner + 1]);
  return owners;
}

/** False after a projection that has put other dimensions in the places of the user and the item. */
export const isUsual = ({ dimensions }: Space): boolean =>
  dimensions[USER].name === "user" && dimensions[ITEM].name === "item";

/** Whether at least this share of the rows repeat the user and item of an earlier one. */
export const pairsRepeat = (data: Dataset, share = 0.01): boolean => pairsOf(data).count <= (1 - share) * data.size;

/** The same rows in order of user and item, in which every later pass over them finds more in the cache. */
export const inPairOrder = (data: Dataset): Dataset =>
  selectRows(data, sortRows(codingOf(data, USER), codingOf(data, ITEM)).rows);
