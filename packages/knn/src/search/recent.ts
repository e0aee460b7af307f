// What updates have brought since the index was built. Their rows are searched from lists beside it, and the members
// that they add or change are measured against the indexed ones. Distances between indexed members wait for the next index.
import { type Cells, type Dimension, selectRows, USER } from "@ctxrec/data";
import { type Biases, type Rating, type RatingStore, residualsOf } from "@ctxrec/stats";
import { effectOf } from "@ctxrec/stats/internal";
import type { DistanceFunction } from "../distances/distance";
import { type Metric, termsReading } from "../terms";
import type { NeighbourCache, NeighbourList } from "./neighbour-cache";

/** An item's or a context value's neighbours follow from its attributes and its indexed ratings, so later updates can share them. */
const ofNewMembers = new WeakMap<Dimension, { cache: NeighbourCache; lists: Map<number, NeighbourList> }>();

export const isSameCell = ({ codes, values }: Rating, cells: Cells, at: number): boolean =>
  codes.every((code, d) => code === cells.codes[d][at] && Object.is(values[d], cells.values[d]?.[at] ?? Number.NaN));

export class RecentRatings {
  private lastUser?: { user: number; list: NeighbourList };
  private readonly preparedAgain: DistanceFunction[] = [];

  /** `baseline` is that after the updates. `caches` has one for each dimension. */
  constructor(
    readonly store: RatingStore,
    private readonly biases: Readonly<Record<"indexed" | "now", Biases>>,
    readonly baseline: Biases,
    private readonly metric: Metric,
    private readonly caches: readonly NeighbourCache[],
  ) {}

  /** A row's rating less its baseline. */
  residualAt(row: number): number {
    const { store, baseline } = this;
    const codes = row < store.indexed.size ? undefined : store.at(row).codes;
    let residual = store.ratingAt(row) - baseline.mean;
    for (let k = 0; k < baseline.dimensions.length; k++) {
      const { dimension } = baseline.dimensions[k];
      residual -= effectOf(baseline, k, codes ? codes[dimension] : store.indexed.codes[dimension][row]);
    }
    return residual;
  }

  /** Undefined where the index's own list holds. */
  neighboursOf(dimension: number, member: number): NeighbourList | undefined {
    const cache = this.caches[dimension];
    const isChanged =
      this.store.isRedescribed(dimension, member) || (dimension === USER && this.store.recentOf(USER, member));
    if (member < cache.size && !isChanged) return undefined;
    if (dimension === USER) {
      if (this.lastUser?.user !== member) this.lastUser = { user: member, list: this.measure(USER, member) };
      return this.lastUser.list;
    }
    const own = this.store.space.dimensions[dimension];
    const known = ofNewMembers.get(own);
    const lists = known?.cache === cache ? known.lists : new Map<number, NeighbourList>();
    if (lists !== known?.lists) ofNewMembers.set(own, { cache, lists });
    return lists.get(member) ?? lists.set(member, this.measure(dimension, member)).get(member);
  }

  /** Visits a user's or an item's latest rows that the index lacks. */
  eachNewRow(dimension: number, member: number, most: number, visit: (rating: Rating, row: number) => void): void {
    const { store } = this;
    for (let list = store.recentOf(dimension, member), left = most; list && left > 0; list = list.next) {
      if (list.row < store.indexed.size) continue;
      visit(store.at(list.row), list.row);
      left--;
    }
  }

  private measure(dimension: number, member: number): NeighbourList {
    const { store, biases, preparedAgain } = this;
    const { terms, options } = this.metric;
    const cache = this.caches[dimension];
    const inputsOf = (data = store.current(), baseline = biases.now) => ({
      data,
      dimension,
      residuals: residualsOf(baseline, data),
      cap: options.cap,
    });
    const indexed = () => ({
      ...selectRows(store.indexed, store.indexedRowsOf(dimension, member)),
      space: store.space,
    });
    const own = dimension === USER ? inputsOf(store.ofUser(member).data) : inputsOf(indexed(), biases.indexed);
    const distances = termsReading("members", terms, dimension).map((term, k) => {
      const folded = cache.terms[k].foldIn?.(own);
      if (!folded) preparedAgain[term] ??= terms[term].distance.prepare(inputsOf());
      return folded ?? preparedAgain[term];
    });
    return cache.find(member, distances);
  }
}
