import { type Cells, concatenate, type Dataset, rowsWhere, selectRows, USER } from "@ctxrec/data";
import type { Change } from "./model";

/** The ratings after a change: without the forgotten users, and with a new rating of a cell in place of the old. */
export function applyChange(data: Dataset, { added, forget }: Change): Dataset {
  const keyOf = ({ codes, values }: Cells, row: number) => codes.map((of, d) => values[d]?.[row] ?? of[row]).join();
  const [gone, raters] = [new Set(forget), new Set(added.codes[USER])];
  const rated = new Set(Array.from(added.ratings, (_, row) => keyOf(added, row)));
  const users = data.codes[USER];
  const stays = (row: number) => !gone.has(users[row]) && !(raters.has(users[row]) && rated.has(keyOf(data, row)));
  const old = selectRows(data, rowsWhere(data.size, stays));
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
