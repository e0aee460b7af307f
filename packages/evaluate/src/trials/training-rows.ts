import { type Cells, type Dataset, ITEM, selectCells, selectRows, USER } from "@ctxrec/data";
import { rowsWhere, timesOf } from "@ctxrec/data/internal";

const pairKey = ({ codes }: Cells, row: number, items: number) => codes[USER][row] * items + codes[ITEM][row];

/**
 * These rows, with the cells that were met and not rated, but for those that would tell of the rows held out: a tested
 * pair, a user or item that is to be new, and anything later than the training rows, or than a tested user's own.
 */
export function trainingRows(data: Dataset, training: Int32Array): Dataset {
  const { unrated, space } = data;
  const train = selectRows(data, training);
  if (!unrated) return train;

  const trained = new Uint8Array(data.size);
  for (const row of training) trained[row] = 1;
  const heldOut = selectCells(
    data,
    rowsWhere(data.size, (row) => !trained[row]),
  );
  const [testedUsers, testedItems, knownUsers, knownItems] = [heldOut, train].flatMap(({ codes }) => [
    new Set(codes[USER]),
    new Set(codes[ITEM]),
  ]);
  const items = space.dimensions[ITEM].members.length;
  const testedPairs = new Set(Array.from(heldOut.codes[USER], (_, row) => pairKey(heldOut, row, items)));

  const ends = new Float64Array(space.dimensions[USER].members.length).fill(-Infinity);
  timesOf(train)?.forEach((time, row) => {
    if (time > ends[train.codes[USER][row]]) ends[train.codes[USER][row]] = time;
  });
  const end = ends.reduce((latest, time) => Math.max(latest, time), -Infinity);
  const times = timesOf({ ...train, ...unrated });

  const kept = rowsWhere(unrated.size, (row) => {
    const [user, item] = [unrated.codes[USER][row], unrated.codes[ITEM][row]];
    const isNew = (testedUsers.has(user) && !knownUsers.has(user)) || (testedItems.has(item) && !knownItems.has(item));
    const isLater = times !== undefined && times[row] > (testedUsers.has(user) ? ends[user] : end);
    return !isNew && !isLater && !testedPairs.has(pairKey(unrated, row, items));
  });
  return { ...train, unrated: selectCells(unrated, kept) };
}
