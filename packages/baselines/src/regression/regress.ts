// Recommender (Hill, Stead, Rosenstein and Furnas 1995), on residuals z from the biases: z(u, i) ≈ Σ w(u, v) · z(v, i)
// over the k users v most correlated with u. Each user's w is a ridge regression on their own ratings.
import { topK } from "@ctxrec/core/internal";
import { correlator, LeastSquares, type SparseRow, type SparseRows } from "@ctxrec/stats";

export interface Settings {
  readonly k: number;
  readonly ridge: number;
  readonly shrinkage: number;
  readonly coRaters: number;
}

const STRIDE = 16;
/** The features of this many ratings are laid out at a time. */
const BLOCK = 128;

/**
 * Writes a neighbour's residuals on some items, one in each row of `width` features. Both users' items are in order,
 * so it reads on from `start`, in long strides where the neighbour has many more. Returns where it stopped.
 */
function fillColumn(neighbour: SparseRow, start: number, wanted: Int32Array, column: Float64Array, width: number) {
  const { indices: items, values } = neighbour;
  const end = items.length;
  let at = start;
  for (let k = 0; k < wanted.length && at < end; k++) {
    const item = wanted[k];
    while (at + STRIDE < end && items[at + STRIDE] <= item) at += STRIDE;
    while (at < end && items[at] < item) at++;
    if (at < end && items[at] === item) column[k * width] = values[at];
  }
  return at;
}

/** Gives one user's coefficients, by neighbour. `residuals` are the fitted ones, or those after some updates. */
export type Regressor = (user: number, residuals: SparseRows) => SparseRow;

/** Neighbours are chosen among the users of `fitted`, whose index is built when it is first needed. */
export function regressorOf({ fitted }: SparseRows, items: number, noise: number, settings: Settings): Regressor {
  const { k: most, ridge, shrinkage, coRaters } = settings;
  const features = new Float64Array(BLOCK * most);
  let correlate: ReturnType<typeof correlator> | undefined;
  return (user, residuals) => {
    correlate ??= correlator(fitted, items, { formula: "cosine", shrinkage }, coRaters);
    const own = residuals.row(user);
    const { members, similarities } = correlate(user, own);
    // No more coefficients than ratings to learn them from.
    const indices = Int32Array.from(topK(similarities, Math.min(most, own.indices.length)), (k) => members[k]);
    const neighbours = Array.from(indices, (neighbour) => residuals.row(neighbour));
    const width = neighbours.length;
    const equations = new LeastSquares(width, ridge * noise);
    const starts = new Int32Array(width);
    for (let from = 0; from < own.indices.length; from += BLOCK) {
      const wanted = own.indices.subarray(from, from + BLOCK);
      features.fill(0, 0, wanted.length * width);
      for (let k = 0; k < width; k++)
        starts[k] = fillColumn(neighbours[k], starts[k], wanted, features.subarray(k), width);
      for (let k = 0; k < wanted.length; k++) equations.add(features, k * width, 1, own.values[from + k]);
    }
    return { indices, values: new Float32Array(equations.solve()) };
  };
}
