import { applyChange, type Change } from "@ctxrec/core";
import { type Cells, type Dataset, ITEM, type Space } from "@ctxrec/data";
import { type SavedBiases as Biases, foldIntoBiases, saveBiases } from "@ctxrec/stats";
import type { Learned } from "./learning/learn-weights";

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

export function changed(state: State, space: Space, change: Change): State {
  const data = applyChange({ ...state.ratings, space }, change);
  const onlyAdds = change.forget.length === 0 && data.size === state.ratings.size + change.added.size;
  const sameItems = space.dimensions[ITEM] === data.space.dimensions[ITEM];
  const settled = state.settled ?? { size: state.ratings.size, biases: state.biases };
  return {
    ratings: ratingsOf(data),
    biases: saveBiases(foldIntoBiases(state.biases, change, space), data.space),
    weights: state.weights,
    settled: onlyAdds && sameItems && data.size - settled.size <= STALE_SHARE * data.size ? settled : undefined,
  };
}
