import { type Cells, concatenate, type Dataset, rowsWhere, selectRows, USER } from "@ctxrec/data";
import type { Change } from "../plugin/model";

const [RATES, GONE] = [1, 2];

/** The ratings after a change: without the forgotten users, and with a new rating of a cell in place of the old. */
export function applyChange(data: Dataset, { added, forget }: Change): Dataset {
  const keyOf = ({ codes, values }: Cells, row: number) => codes.map((of, d) => values[d]?.[row] ?? of[row]).join();
  const marks = new Uint8Array(added.space.dimensions[USER].members.length);
  for (const user of added.codes[USER]) marks[user] = RATES;
  for (const user of forget) marks[user] = GONE;
  const rated = new Set(Array.from(added.ratings, (_, row) => keyOf(added, row)));
  const users = data.codes[USER];
  const stays = (row: number) => !marks[users[row]] || (marks[users[row]] === RATES && !rated.has(keyOf(data, row)));
  const kept = rowsWhere(data.size, stays);
  const old = kept.length < data.size ? selectRows(data, kept) : data;
  return {
    space: added.space,
    size: old.size + added.size,
    codes: old.codes.map((column, d) => concatenate(Int32Array, [column, added.codes[d]])),
    values: old.values.map(
      (column, d) => column && concatenate(Float64Array, [column, added.values[d] as Float64Array]),
    ),
    ratings: concatenate(Float64Array, [old.ratings, added.ratings]),
  };
}
