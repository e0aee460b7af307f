import { type Cells, type Coding, codesAt, crossCodes, findPair, ITEM, UNKNOWN, withUnknown } from "@ctxrec/data";
import { ALL } from "../terms/term";
import { type Catalogue, keyOf } from "./catalogue";

/** The code of a combination whose parts are all known, but which no rating has. */
export const UNSEEN = -2;

/** The pairs of codes that occur. Only those are stored, so memory follows the rows and never the cube. */
export type Pairing = {
  readonly offsets: Int32Array;
  readonly indices: Int32Array;
  /** Pairs that updates brought, packed by `pack`. They are numbered after the others. */
  readonly added: Float64Array;
};

/** By the JSON of the keys that each one crosses. */
export type Pairings = Record<string, Pairing>;

/** Gives each cell's group, for any list of keys. */
export type Grouper = (by: readonly string[]) => Coding;

type Cross = (name: string, first: Coding, second: Coding) => Coding;

const RADIX = 2 ** 26;
const pack = (first: number, second: number) => first * RADIX + second;

/** Unlike a context, a user or an item is always there, so one that is not known is one that was not seen. */
function markUnseen({ codes, count }: Coding): Coding {
  const first = codes.indexOf(UNKNOWN);
  if (first < 0) return { codes, count };
  const marked = codes.slice();
  for (let row = first; row < marked.length; row++) if (marked[row] < 0) marked[row] = UNSEEN;
  return { codes: marked, count };
}

/** A list of keys is crossed one key at a time, so that terms share their common starts. `store` moves the codes. */
export function createGrouper(
  catalogue: Catalogue,
  cells: Cells,
  cross: Cross,
  store = (codes: Int32Array) => codes,
): Grouper {
  const known = new Map<string, Coding>();

  function readKey(name: string): Coding {
    const { read, dimensions, sparse } = keyOf(catalogue, name);
    if (read && sparse) return cross(JSON.stringify([name, 0]), groupsOf([]), read(cells));
    if (read)
      return dimensions[0] <= ITEM && name === catalogue.space.dimensions[dimensions[0]].name
        ? markUnseen(read(cells))
        : read(cells);
    const contexts = catalogue.levels.filter(
      ({ dimension, attribute }) => !attribute && dimensions.includes(dimension),
    );
    return contexts.reduce<Coding>(
      (situations, level, k) => cross(JSON.stringify([name, k]), situations, withUnknown(codesAt(level, cells))),
      groupsOf([]),
    );
  }

  function groupsOf(by: readonly string[]): Coding {
    if (by.length === 0) return groupsOf([ALL]);
    const name = JSON.stringify(by);
    if (!known.has(name)) {
      const { codes, count } =
        by.length > 1 ? cross(name, groupsOf(by.slice(0, -1)), groupsOf(by.slice(-1))) : readKey(by[0]);
      known.set(name, { codes: store(codes), count });
    }
    return known.get(name) as Coding;
  }
  return groupsOf;
}

/** Numbers the pairs that occur, and notes them in `pairings`. */
export const learning =
  (pairings: Pairings): Cross =>
  (name, first, second) => {
    const { codes, count, offsets, indices } = crossCodes(first, second);
    pairings[name] = { offsets, indices, added: new Float64Array() };
    return { codes, count };
  };

const indexes = new WeakMap<Pairing, Map<number, number>>();

function addedPairs(pairing: Pairing): Map<number, number> {
  const index =
    indexes.get(pairing) ?? new Map(Array.from(pairing.added, (pair, k) => [pair, pairing.indices.length + k]));
  indexes.set(pairing, index);
  return index;
}

export const lookingUp =
  (pairings: Pairings): Cross =>
  (name, { codes: firsts }, { codes: seconds }) => {
    const pairing = pairings[name];
    const added = addedPairs(pairing);
    const codes = new Int32Array(firsts.length);
    for (let row = 0; row < codes.length; row++) {
      const first = firsts[row];
      const second = seconds[row];
      if (row > 0 && first === firsts[row - 1] && second === seconds[row - 1]) codes[row] = codes[row - 1];
      else if (first < 0 || second < 0) codes[row] = first === UNKNOWN || second === UNKNOWN ? UNKNOWN : UNSEEN;
      else {
        const found = findPair(pairing, first, second);
        codes[row] = found >= 0 ? found : ((added.size > 0 ? added.get(pack(first, second)) : undefined) ?? UNSEEN);
      }
    }
    return { codes, count: pairing.indices.length + pairing.added.length };
  };

/** Looks pairs up, and replaces an entry of `pairings` with a longer one where there are new pairs. */
export const extending =
  (pairings: Pairings): Cross =>
  (name, first, second) => {
    const { codes, count } = lookingUp(pairings)(name, first, second);
    const fresh = new Map<number, number>();
    for (let row = 0; row < codes.length; row++) {
      if (codes[row] !== UNSEEN) continue;
      const pair = pack(first.codes[row], second.codes[row]);
      codes[row] = fresh.get(pair) ?? count + fresh.size;
      fresh.set(pair, codes[row]);
    }
    if (fresh.size > 0)
      pairings[name] = { ...pairings[name], added: Float64Array.from([...pairings[name].added, ...fresh.keys()]) };
    return { codes, count: count + fresh.size };
  };

/** Makes a pairing's pairs with these first codes unreadable and unreachable. Returns it, and their numbers. */
export function erase({ offsets, indices, added }: Pairing, firsts: ReadonlySet<number>): [Pairing, Set<number>] {
  const erased = new Set<number>();
  for (const first of firsts) for (let pair = offsets[first]; pair < offsets[first + 1]; pair++) erased.add(pair);
  added.forEach((pair, k) => {
    if (firsts.has(Math.floor(pair / RADIX))) erased.add(indices.length + k);
  });
  const pairing = {
    offsets,
    indices: indices.map((second, pair) => (erased.has(pair) ? UNKNOWN : second)),
    added: added.map((pair, k) => (erased.has(indices.length + k) ? UNKNOWN : pair)),
  };
  return [pairing, erased];
}
