import { contextsOf, type Dataset, ITEM, placeRows, type Space, scatter, UNKNOWN, USER } from "@ctxrec/data";
import { codingOf } from "@ctxrec/stats";

/** What each user has met, without the ratings: user u has the rows from `offsets[u]` up to `offsets[u + 1]`. */
export interface History {
  readonly offsets: Int32Array;
  readonly items: Int32Array;
  /** For each context, each row's code plus one, in a byte where it fits. */
  readonly contexts: readonly (Uint8Array | Int32Array)[];
}

const contextColumns = (space: Space, size: number) =>
  contextsOf(space).map((d) =>
    space.dimensions[d].members.length < 256 ? new Uint8Array(size) : new Int32Array(size),
  );

export function historyOf(data: Dataset): History {
  const { space, codes, size } = data;
  const { offsets, places } = placeRows(codingOf(data, USER));
  return {
    offsets,
    items: scatter(codes[ITEM], places, new Int32Array(size)),
    contexts: contextColumns(space, size).map((column, k) => scatter(codes[ITEM + 1 + k], places, column, -UNKNOWN)),
  };
}

/** A row's item or context. */
export const codeIn = ({ items, contexts }: History, dimension: number, row: number): number =>
  dimension === ITEM ? items[row] : contexts[dimension - ITEM - 1][row] + UNKNOWN;

/** A history for the added rows' space: the old rows, but for those of forgotten users, and then the added ones. */
export function updateHistory(history: History, added: Dataset, forget: readonly number[]): History {
  const fresh = historyOf(added);
  const forgotten = new Set(forget);
  const stretchesOf = (user: number) =>
    (forgotten.has(user) || user + 1 >= history.offsets.length ? [fresh] : [history, fresh]).map((source) => ({
      source,
      from: source.offsets[user],
      to: source.offsets[user + 1],
    }));

  const offsets = new Int32Array(fresh.offsets.length);
  for (let user = 0; user + 1 < offsets.length; user++)
    offsets[user + 1] = stretchesOf(user).reduce((end, { from, to }) => end + to - from, offsets[user]);
  const size = offsets[offsets.length - 1];
  const items = new Int32Array(size);
  const contexts = contextColumns(added.space, size);
  for (let user = 0, at = 0; user + 1 < offsets.length; user++) {
    for (const { source, from, to } of stretchesOf(user)) {
      items.set(source.items.subarray(from, to), at);
      for (const [k, column] of contexts.entries()) column.set(source.contexts[k].subarray(from, to), at);
      at += to - from;
    }
  }
  return { offsets, items, contexts };
}
