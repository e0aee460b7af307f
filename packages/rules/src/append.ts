import type { Change } from "@ctxrec/core";
import { type Cells, type Dataset, rowsWhere, selectRows, USER } from "@ctxrec/data";

export function concatenate<T extends Int32Array | Float64Array>(
  Type: new (size: number) => T,
  parts: readonly T[],
): T {
  const whole = new Type(parts.reduce((size, part) => size + part.length, 0));
  let size = 0;
  for (const part of parts) {
    whole.set(part, size);
    size += part.length;
  }
  return whole;
}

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
