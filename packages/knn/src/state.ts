import type { Change } from "@ctxrec/core";
import { type Cells, type Dataset, ITEM, rowsWhere, type Space, selectRows, USER } from "@ctxrec/data";
import { type Biases, updateBiases } from "@ctxrec/stats";
import type { Learned } from "./learn";

/** All that a model knows. Distances are not part of it: they are measured from the ratings when needed. */
export type State = {
  readonly ratings: Pick<Dataset, keyof Cells | "ratings">;
  readonly biases: Biases;
  readonly weights: Learned;
  /** After a small update the items are still measured on the first `size` ratings, with the biases of that time. */
  readonly settled?: { readonly size: number; readonly biases: Biases };
};

/** The share of new ratings at which an update measures the items again. */
const STALE_SHARE = 0.02;

export const ratingsOf = ({ size, codes, values, ratings }: Dataset): State["ratings"] => ({
  size,
  codes,
  values,
  ratings,
});

/** Whether two cells are the same in every context. */
export function sameContext(first: Cells, row: number, second: Cells, at: number): boolean {
  for (let dimension = ITEM + 1; dimension < first.codes.length; dimension++) {
    if (first.codes[dimension][row] !== second.codes[dimension][at]) return false;
    if (!Object.is(first.values[dimension]?.[row], second.values[dimension]?.[at])) return false;
  }
  return true;
}

/** The rows that a change leaves: not a forgotten user's, nor a cell that is rated anew. */
function keptRows(old: Cells, { added, forget }: Change): Int32Array {
  const [users] = old.codes;
  const touched = new Uint8Array(added.space.dimensions[USER].members.length);
  const forgotten = new Set(forget);
  for (const user of [...forget, ...added.codes[USER]]) touched[user] = 1;
  const keyOf = ({ codes, values }: Cells, row: number) => codes.map((of, d) => values[d]?.[row] ?? of[row]).join();
  const rated = new Set(Array.from(added.ratings, (_, row) => keyOf(added, row)));
  return rowsWhere(
    old.size,
    (row) => !touched[users[row]] || !(forgotten.has(users[row]) || rated.has(keyOf(old, row))),
  );
}

function join<T extends Int32Array | Float64Array>(first: T, second: T, into: T): T {
  into.set(first);
  into.set(second, first.length);
  return into;
}

export function changed(state: State, space: Space, change: Change): State {
  const { added, forget } = change;
  const rows = keptRows(state.ratings, change);
  const onlyAdds = rows.length === state.ratings.size;
  const old = onlyAdds ? state.ratings : selectRows({ ...state.ratings, space }, rows);
  const size = old.size + added.size;
  const settled = state.settled ?? { size: old.size, biases: state.biases };
  const sameItems = space.dimensions[ITEM].members.length === added.space.dimensions[ITEM].members.length;
  return {
    ratings: {
      size,
      codes: old.codes.map((codes, d) => join(codes, added.codes[d], new Int32Array(size))),
      values: old.values.map((values, d) => values && join(values, added.values[d] ?? values, new Float64Array(size))),
      ratings: join(old.ratings, added.ratings, new Float64Array(size)),
    },
    biases: updateBiases(state.biases, added, forget),
    weights: state.weights,
    settled: onlyAdds && sameItems && size - settled.size <= STALE_SHARE * size ? settled : undefined,
  };
}
