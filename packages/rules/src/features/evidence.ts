import { type Cells, type Dataset, type Groups, groupRows, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { type Coding, gather } from "@ctxrec/data/internal";
import { likedLabels, likedThresholds, type RatingStore, type Thresholds } from "@ctxrec/stats";
import { codingOf, thresholdOf } from "@ctxrec/stats/internal";

export interface LabelledRows extends Groups {
  readonly liked: Uint8Array;
  /** How many of each member's ratings are liked. */
  readonly likes: Int32Array;
}

function countLikes(offsets: Int32Array, liked: Uint8Array): Int32Array {
  const likes = new Int32Array(offsets.length - 1);
  for (let member = 0; member < likes.length; member++) {
    let sum = 0;
    for (let k = offsets[member]; k < offsets[member + 1]; k++) sum += liked[k];
    likes[member] = sum;
  }
  return likes;
}

function labelledRows({ codes, count }: Coding, labels: Uint8Array): LabelledRows {
  const { offsets, rows } = groupRows(codes, count);
  const liked = gather(labels, rows, new Uint8Array(rows.length));
  return { offsets, rows, liked, likes: countLikes(offsets, liked) };
}

/** What an item's recent ratings add to its indexed ones. */
export type Recent = { readonly count: number; readonly likes: number; readonly sum: number };

/** The ratings from which features are worked out. It never holds the example whose features they are. */
export interface Evidence {
  readonly data: Dataset;
  readonly thresholds: Thresholds;
  readonly liked: Uint8Array;
  /** The rows of each user, or of each item, with their labels in the same order. */
  rowsOf(dimension: number): LabelledRows;
  /** The cells' users or items, with those that have no ratings as UNKNOWN. One batch always gets the same array. */
  rated(dimension: number, cells: Cells): Int32Array;
  /** Works something out from the ratings once, for all the models that updates make of this one. */
  once<T>(name: string, make: () => T): T;
  /** After an update. */
  recentOf?(item: number): Recent;
  /** Where `data` is one updated user's ratings, as user 0: their true code, and everyone's evidence. */
  readonly asker?: { readonly user: number; readonly everyone: Evidence };
}

export const everyoneIn = (evidence: Evidence): Evidence => evidence.asker?.everyone ?? evidence;

export function evidenceOf(data: Dataset, thresholds: Thresholds): Evidence {
  const liked = likedLabels(thresholds, data, data.ratings);
  const made = new Map<string, unknown>();
  const known = new WeakMap<Int32Array, Int32Array>();
  const once = <T>(name: string, make: () => T) => (made.get(name) ?? made.set(name, make()).get(name)) as T;
  const rowsOf = (dimension: number) => once(`rows ${dimension}`, () => labelledRows(codingOf(data, dimension), liked));
  function rated(dimension: number, cells: Cells): Int32Array {
    const { offsets } = rowsOf(dimension);
    const members = cells.codes[dimension];
    const found =
      known.get(members) ?? members.map((code) => (code >= 0 && offsets[code] < offsets[code + 1] ? code : UNKNOWN));
    known.set(members, found);
    return found;
  }
  return { data, thresholds, liked, rowsOf, rated, once };
}

/** The evidence of a store's indexed ratings, with its recent ones added for each item. They are labelled by the indexed. */
export function withRecent(indexed: Evidence, store: RatingStore): Evidence {
  function recentOf(item: number): Recent {
    const recent = { count: 0, likes: 0, sum: 0 };
    for (let list = store.recentOf(ITEM, item); list; list = list.next) {
      const { codes, rating } = store.at(list.row);
      const threshold = thresholdOf(indexed.thresholds, codes[USER]);
      const old = indexed.data.ratings[list.row];
      recent.count += Number(old === undefined);
      recent.likes += Number(rating >= threshold) - Number(old >= threshold);
      recent.sum += rating - (old ?? 0);
    }
    return recent;
  }
  return store.pending > 0 ? { ...indexed, recentOf } : indexed;
}

/** One updated user's ratings, in a space that has no other user, so that no work follows the number of users. */
export function evidenceOfUser(everyone: Evidence, store: RatingStore, user: number, likedShare: number): Evidence {
  const { data } = store.ofUser(user);
  const { dimensions } = data.space;
  const space = {
    ...data.space,
    dimensions: dimensions.with(USER, { ...dimensions[USER], members: [""], attributes: [] }),
  };
  const own = asUserZero({ ...data, space });
  return { ...evidenceOf(own, likedThresholds(own, likedShare)), asker: { user, everyone } };
}

export const asUserZero = <T extends Cells>(cells: T): T => ({
  ...cells,
  codes: cells.codes.with(USER, new Int32Array(cells.size)),
});

/** How many ratings a user or an item has, and how many of them are liked. */
export function countsOf({ rowsOf, recentOf }: Evidence, dimension: number): (member: number) => Omit<Recent, "sum"> {
  const { offsets, likes } = rowsOf(dimension);
  return (member) => {
    const recent = dimension === ITEM ? recentOf?.(member) : undefined;
    const count = (offsets[member + 1] - offsets[member] || 0) + (recent?.count ?? 0);
    return { count, likes: (likes[member] ?? 0) + (recent?.likes ?? 0) };
  };
}
