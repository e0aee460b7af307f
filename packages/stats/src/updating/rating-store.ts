import { type Dataset, type Groups, groupRows, ITEM, type Space, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { blankCells, concatDatasets, matchCells, Overlay } from "@ctxrec/data/internal";
import { sumOf } from "../algebra/moments";
import { inPairOrder } from "../pairs";
import type { SavedRatings } from "../state-schemas";
import { filterRows, type RowChange, rowsByCode } from "./change";
import { formerOf, indexedSpace, LARGE_SHARE, mostPending, type SavedStore, sizesOf } from "./saved-store";

/** One row. Its `values` are NaN for the dimensions that have none. */
export interface Rating {
  readonly codes: readonly number[];
  readonly values: readonly number[];
  readonly rating: number;
}

/** Rows, latest first. An update adds to the front, and shares the rest with the older store. */
export interface RowList {
  readonly row: number;
  readonly next?: RowList;
}

const ratingAt = ({ codes, values, ratings }: Dataset, row: number): Rating => ({
  codes: codes.map((column) => column[row]),
  values: values.map((column) => column?.[row] ?? Number.NaN),
  rating: ratings[row],
});

function datasetOf(rows: readonly Rating[], space: Space): Dataset {
  const cells = blankCells(space, rows.length);
  for (const [d, column] of cells.codes.entries()) column.set(rows.map(({ codes }) => codes[d]));
  for (const [d, column] of cells.values.entries()) column?.set(rows.map(({ values }) => values[d]));
  return { ...cells, space, ratings: Float64Array.from(rows, ({ rating }) => rating) };
}

const newMembersIn = (later: Space, earlier: Space) => sumOf(sizesOf(later)) - sumOf(sizesOf(earlier));

const plain = ({ size, codes, values, ratings }: Dataset): SavedRatings => ({ size, codes, values, ratings });

/**
 * The ratings of a model that answers from them. It builds its index on `indexed`, which small updates leave alone:
 * they lay recent rows over it. A new rating of a known cell takes that cell's row, and others get rows past the end.
 */
export class RatingStore {
  private settled?: RatingStore;

  constructor(
    readonly indexed: Dataset,
    readonly space = indexed.space,
    readonly size = indexed.size,
    private readonly recent = new Overlay<Rating>(),
    private readonly lists = [new Overlay<RowList>(), new Overlay<RowList>()],
    /** The indexed users and items whose attributes are no longer those of the index. */
    private readonly redescribed = [new Overlay<true>(), new Overlay<true>()],
    private readonly groups: Groups[] = [],
  ) {}

  /** The rows and members that the index lacks, or has otherwise. */
  get pending(): number {
    const [users, items] = this.redescribed;
    return this.recent.size + newMembersIn(this.space, this.indexed.space) + users.size + items.size;
  }

  isRedescribed(dimension: number, member: number): boolean {
    return this.redescribed[dimension]?.get(member) === true;
  }

  /** A member's rows among the indexed. */
  indexedRowsOf(dimension: number, member: number): Int32Array {
    const { indexed, groups } = this;
    const size = sizesOf(indexed.space)[dimension];
    if (member >= size) return new Int32Array();
    groups[dimension] ??= groupRows(indexed.codes[dimension], size);
    const { offsets, rows } = groups[dimension];
    return rows.subarray(offsets[member], offsets[member + 1]);
  }

  at(row: number): Rating {
    return this.recent.get(row) ?? ratingAt(this.indexed, row);
  }

  ratingAt(row: number): number {
    return this.recent.get(row)?.rating ?? this.indexed.ratings[row];
  }

  /** A user's or an item's recent rows, whether new or replaced. */
  recentOf(dimension: number, member: number): RowList | undefined {
    return member < 0 ? undefined : this.lists[dimension].get(member);
  }

  /** All of one user's ratings as they now are, and their rows. */
  ofUser(user: number): { data: Dataset; rows: number[] } {
    const rows = [...this.indexedRowsOf(USER, user)];
    for (let list = this.recentOf(USER, user); list; list = list.next)
      if (list.row >= this.indexed.size) rows.push(list.row);
    return {
      rows,
      data: datasetOf(
        rows.map((row) => this.at(row)),
        this.space,
      ),
    };
  }

  /** All the ratings as they now are. It costs a pass over them. */
  current(): Dataset {
    return concatDatasets([filterRows(this.indexed, (row) => !this.recent.get(row)), this.recentRows()]);
  }

  /**
   * A large change gives a store with nothing pending. So does forgetting: what an index has worked out from a user's
   * ratings must leave with them, since a saved model has only the other ratings from which to build it again.
   */
  with({ added, removed, forget, redescribed = [] }: RowChange): RatingStore {
    const described = newMembersIn(added.space, this.space) + sumOf(redescribed.map(({ length }) => length));
    const isLarge = added.size + described > LARGE_SHARE * this.indexed.size;
    const shrinks = forget.length > 0 || matchCells(added, removed).includes(UNKNOWN);
    if (isLarge || shrinks || redescribed.some(({ length }, d) => d > ITEM && length > 0)) {
      const [old, gone] = [this.current(), new Set(forget)];
      const leaving = matchCells(concatDatasets([removed, added]), old);
      const kept = filterRows(old, (row) => leaving[row] < 0 && !gone.has(old.codes[USER][row]));
      return new RatingStore(inPairOrder(concatDatasets([kept, added])));
    }
    // Kept, since each query that carries ratings updates the same store.
    this.settled ??=
      this.pending > mostPending(this.indexed.size) ? new RatingStore(inPairOrder(this.current())) : this;
    return this.settled.withRecent(added, redescribed);
  }

  save(): SavedStore {
    const { indexed } = this;
    if (this.pending === 0) return { indexed: plain(indexed) };
    const former = this.redescribed.flatMap((members, dimension) =>
      members.codes().map((member) => formerOf(indexed.space, dimension, member)),
    );
    return {
      indexed: plain(indexed),
      since: { members: sizesOf(indexed.space), recent: plain(this.recentRows()), former },
    };
  }

  static restore({ indexed, since }: SavedStore, space: Space): RatingStore {
    if (!since) return new RatingStore({ ...indexed, space });
    const redescribed = [USER, ITEM].map((d) =>
      (since.former ?? []).flatMap(({ dimension, member }) => (dimension === d ? member : [])),
    );
    const store = new RatingStore({ ...indexed, space: indexedSpace(space, since) });
    return store.withRecent({ ...since.recent, space }, redescribed);
  }

  private recentRows(): Dataset {
    const rows: Rating[] = [];
    this.recent.forEach((rating) => {
      rows.push(rating);
    });
    return datasetOf(rows, this.space);
  }

  private withRecent(added: Dataset, changed: readonly (readonly number[])[]): RatingStore {
    const places = new Int32Array(added.size);
    for (const [user, own] of rowsByCode(added.codes[USER])) {
      const known = this.ofUser(user);
      for (const [k, match] of matchCells(known.data, selectRows(added, own)).entries())
        places[own[k]] = known.rows[match] ?? UNKNOWN;
    }
    let { size, recent, lists } = this;
    for (const [k, place] of places.entries()) {
      const [row, rating] = [place < 0 ? size++ : place, ratingAt(added, k)];
      if (!recent.get(row))
        lists = lists.map((list, d) => list.with(rating.codes[d], { row, next: list.get(rating.codes[d]) }));
      recent = recent.with(row, rating);
    }
    const sizes = sizesOf(this.indexed.space);
    const redescribed = this.redescribed.map((known, d) =>
      (changed[d] ?? []).reduce((all, member) => (member < sizes[d] ? all.with(member, true) : all), known),
    );
    return new RatingStore(this.indexed, added.space, size, recent, lists, redescribed, this.groups);
  }
}
