import { type Cells, countCodes, findPair, ITEM, type Projection, runningTotals, USER } from "@ctxrec/data";
import { type Biases, codingOf, dotRows } from "@ctxrec/stats";

/** For each pair that was rated, what the biases and the factors leave of its average, shrunken. */
export type PairEffects = { readonly offsets: Int32Array; readonly indices: Int32Array; readonly values: Float32Array };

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

/** How many ratings repeat a pair, and the mean over the pairs of one over their count. */
function repeatsIn(counts: Int32Array): { repeats: number; meanInverse: number } {
  let [repeats, inverses] = [0, 0];
  for (let pair = 0; pair < counts.length; pair++) {
    repeats += counts[pair] - 1;
    inverses += 1 / counts[pair];
  }
  return { repeats, meanInverse: inverses / counts.length };
}

/** Repeats tell a pair's own effect from noise: the part of the misfit that their scatter does not explain. */
export function fitPairEffects(pairs: Projection, misfits: Float64Array, noise: number): PairEffects | null {
  const { counts, scatter } = pairs;
  const { repeats, meanInverse } = repeatsIn(counts);
  const variance = noise - scatter * meanInverse;
  if (repeats < LEAST_REPEATS || variance <= 0) return null;
  const users = codingOf(pairs, USER);
  const values = new Float32Array(pairs.size);
  for (let pair = 0; pair < values.length; pair++)
    values[pair] = (misfits[pair] * variance) / (variance + scatter / counts[pair]);
  // A projection is sorted by user and item already.
  return { offsets: runningTotals(countCodes(users.codes, users.count)), indices: pairs.codes[ITEM], values };
}
