import { type Cells, findPair, ITEM, type Projection, USER } from "@ctxrec/data";
import { type Biases, dotRows, meanOf, pairsOf } from "@ctxrec/stats";

/** For each pair that was rated, what the biases and the factors leave of its average, shrunken. */
export type PairEffects = { readonly offsets: Int32Array; readonly seconds: Int32Array; readonly values: Float32Array };

export type State = {
  readonly biases: Biases;
  readonly width: number;
  readonly penalty: number;
  /** The users' factors, then the items'. */
  readonly tables: readonly Float32Array[];
  /** Turns a product of factors into a part of the rating. */
  readonly scale: number;
  /** Null unless pairs repeat. */
  readonly known: PairEffects | null;
};

/** What the factors add to each cell. */
export function factorEffects({ tables, width, scale }: Omit<State, "known">, { codes, size }: Cells): Float64Array {
  const effects = new Float64Array(size);
  const [users, items] = codes;
  for (let row = 0; row < size; row++) {
    if (users[row] >= 0 && items[row] >= 0)
      effects[row] = scale * dotRows(tables[USER], users[row], tables[ITEM], items[row], width);
  }
  return effects;
}

export function pairEffect({ known }: State, user: number, item: number): number {
  return known?.values[findPair(known, user, item)] ?? 0;
}

const LEAST_REPEATS = 30;

/** Repeats tell a pair's own effect from noise: the part of the misfit that their scatter does not explain. */
export function fitPairEffects(pairs: Projection, misfits: Float64Array, noise: number): PairEffects | null {
  const { counts, scatter } = pairs;
  if (counts.reduce((repeats, count) => repeats + count - 1, 0) < LEAST_REPEATS) return null;
  const variance = noise - meanOf(misfits.map((_, pair) => scatter / counts[pair]));
  if (variance <= 0) return null;
  const { offsets, seconds } = pairsOf(pairs);
  const values = new Float32Array(pairs.size).map(
    (_, pair) => (misfits[pair] * variance) / (variance + scatter / counts[pair]),
  );
  return { offsets, seconds, values };
}
