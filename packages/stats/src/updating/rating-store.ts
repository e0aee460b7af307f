import { type Dataset, type Groups, groupRows, type Space, selectRows, UNKNOWN, USER } from "@ctxrec/data";
import { blankCells, concatDatasets, matchCells } from "@ctxrec/data/internal";
import { sumOf } from "../algebra/moments";
import { inPairOrder } from "../pairs";
import type { SavedRatings } from "../state-schemas";
import { filterRows, type RowChange, rowsByCode } from "./change";
import { Overlay } from "./overlay";
import { RECENT_SHARE, type SavedStore, sizesOf, truncated } from "./saved-store";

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
    private readonly shared: { byUser?: Groups } = {},
  ) {}

  /** The rows and members that the index lacks. */
  get pending(): number {
    return this.recent.size + newMembersIn(this.space, this.indexed.space);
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
    const { indexed, shared } = this;
    shared.byUser ??= groupRows(indexed.codes[USER], sizesOf(indexed.space)[USER]);
    const { offsets, rows: grouped } = shared.byUser;
    const rows = user + 1 < offsets.length ? [...grouped.subarray(offsets[user], offsets[user + 1])] : [];
    for (let list = this.recentOf(USER, user); list; list = list.next)
      if (list.row >= indexed.size) rows.push(list.row);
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

  /** Forgetting, new attributes and a large change give a store with nothing pending. */
  with({ added, removed, forget, redescribed = [] }: RowChange): RatingStore {
    const most = RECENT_SHARE * this.indexed.size;
    const isLarge = added.size + newMembersIn(added.space, this.space) > most;
    const shrinks = forget.length > 0 || matchCells(added, removed).includes(UNKNOWN);
    if (isLarge || shrinks || redescribed.some(({ length }) => length > 0)) {
      const [old, gone] = [this.current(), new Set(forget)];
      const leaving = matchCells(concatDatasets([removed, added]), old);
      const kept = filterRows(old, (row) => leaving[row] < 0 && !gone.has(old.codes[USER][row]));
      return new RatingStore(inPairOrder(concatDatasets([kept, added])));
    }
    // Kept, since each query that carries ratings updates the same store.
    this.settled ??= this.pending > most ? new RatingStore(inPairOrder(this.current())) : this;
    return this.settled.withRecent(added);
  }

  save(): SavedStore {
    const since = this.pending > 0 && { members: sizesOf(this.indexed.space), recent: plain(this.recentRows()) };
    return { indexed: plain(this.indexed), ...(since && { since }) };
  }

  static restore({ indexed, since }: SavedStore, space: Space): RatingStore {
    const store = new RatingStore({ ...indexed, space: since ? truncated(space, since.members) : space });
    return since ? store.withRecent({ ...since.recent, space }) : store;
  }

  private recentRows(): Dataset {
    const rows: Rating[] = [];
    this.recent.forEach((rating) => {
      rows.push(rating);
    });
    return datasetOf(rows, this.space);
  }

  private withRecent(added: Dataset): RatingStore {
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
    return new RatingStore(this.indexed, added.space, size, recent, lists, this.shared);
  }
}
