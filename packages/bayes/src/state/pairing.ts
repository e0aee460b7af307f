import { UNKNOWN } from "@ctxrec/data";
import { type Coding, findPair } from "@ctxrec/data/internal";
import { Overlay } from "@ctxrec/stats";

/** The code of a combination whose parts are all known, but which no rating has. */
export const UNSEEN = -2;

/** The pairs of codes that occur, in compressed sparse rows, so that memory follows the ratings and never the cube. */
export type Pairing = {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  /**
   * By first code and then by second: the numbers of the pairs that updates brought, and UNSEEN for those they took.
   */
  readonly updated?: Overlay<Overlay<number>>;
  /** How many they brought. These are numbered after the others. */
  readonly added?: number;
};

/** By the JSON of the keys that each one crosses. */
export type Pairings = Record<string, Pairing>;

export const pairCount = ({ indices, added = 0 }: Pairing): number => indices.length + added;

export function pairAt(pairing: Pairing, first: number, second: number): number {
  const pair = pairing.updated?.get(first)?.get(second) ?? findPair(pairing, first, second);
  return pair >= 0 ? pair : UNSEEN;
}

export function forEachPair(pairing: Pairing, first: number, visit: (second: number, pair: number) => void): void {
  const { offsets, indices } = pairing;
  const updated = pairing.updated?.get(first);
  if (first + 1 < offsets.length)
    for (let pair = offsets[first]; pair < offsets[first + 1]; pair++)
      if (indices[pair] >= 0 && updated?.get(indices[pair]) === undefined) visit(indices[pair], pair);
  updated?.forEach((pair, second) => {
    if (pair >= 0) visit(second, pair);
  });
}

function withPair(pairing: Pairing, first: number, second: number, pair: number): Pairing {
  const { updated = new Overlay<Overlay<number>>() } = pairing;
  return { ...pairing, updated: updated.with(first, (updated.get(first) ?? new Overlay<number>()).with(second, pair)) };
}

export const withNewPair = (pairing: Pairing, first: number, second: number): Pairing => ({
  ...withPair(pairing, first, second, pairCount(pairing)),
  added: (pairing.added ?? 0) + 1,
});

/** Nothing then leads to the pair's groups, nor to those within them, and a save leaves them out. */
export const withoutPair = (pairing: Pairing, first: number, second: number): Pairing =>
  withPair(pairing, first, second, UNSEEN);

/** Each row's pair. */
export function lookUpPairs(pairing: Pairing, { codes: firsts }: Coding, { codes: seconds }: Coding): Coding {
  const codes = new Int32Array(firsts.length);
  for (let row = 0; row < codes.length; row++) {
    const first = firsts[row];
    const second = seconds[row];
    if (row > 0 && first === firsts[row - 1] && second === seconds[row - 1]) codes[row] = codes[row - 1];
    else if (first < 0 || second < 0) codes[row] = first === UNKNOWN || second === UNKNOWN ? UNKNOWN : UNSEEN;
    else codes[row] = pairAt(pairing, first, second);
  }
  return { codes, count: pairCount(pairing) };
}
