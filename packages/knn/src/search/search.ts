// The k ratings q nearest to a cell p, by cost(p, q) = Σ over the dimensions of what each costs. Every part is at least
// 0, so a stretch of ratings is skipped once its cheapest possible cost passes the k-th best so far. That is exact.
import { type Cells, contextsOf, type Dataset, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { createNearest } from "@ctxrec/kernels";
import type { Nearest } from "@ctxrec/kernels/internal";
import type { Rating } from "@ctxrec/stats";
import { MOST_RECENT } from "@ctxrec/stats/internal";
import type { Options } from "../options";
import { type Metric, termsReading, type Weights } from "../terms";
import { type Axes, type Axis, axesOf } from "./axes";
import { capped, SWEEP } from "./cap";
import { ContextCosts, packsOf, placesIn, sameContext } from "./context-costs";
import { CostTable } from "./cost-table";
import { EqualityCosts, MemberCosts } from "./member-costs";
import { type NeighbourCache, neighbourCacheOf } from "./neighbour-cache";
import { OffAxisScan } from "./off-axis";
import { isSameCell, type RecentRatings } from "./recent";
import { ValueCosts } from "./value-costs";

function costOfValues(terms: readonly ValueCosts[], { values }: Dataset, row: number): number {
  let cost = 0;
  for (let t = 0; t < terms.length; t++)
    cost += terms[t].weight * terms[t].unitCost((values[terms[t].dimension] as Float64Array)[row]);
  return cost;
}

/** Finds the ratings nearest to a cell, anywhere in the cube. */
export class Search {
  /** The last question's answer is the first `size` of its rows and costs. At `capacity`, the costliest stands first. */
  readonly nearest: Nearest;
  readonly capacity: number;
  size = 0;
  /** One for each dimension. */
  readonly members: readonly MemberCosts[];
  private readonly values: readonly ValueCosts[];
  private readonly contexts: ContextCosts;
  private readonly options: Options;
  private readonly axes: Axes;
  private readonly offAxis: OffAxisScan;

  /** `items` holds the items' neighbours, where they were measured before. */
  constructor(
    readonly data: Dataset,
    residuals: Float64Array,
    { terms, options, unknown }: Metric,
    items?: NeighbourCache,
  ) {
    this.options = options;
    const { cap, metric, k, taper } = options;
    const squared = metric === "euclidean";
    const allInputs = data.codes.map((_, dimension) => ({ data, dimension, residuals, cap }));
    const sizes = data.space.dimensions.map(({ members }) => members.length);
    const ownTerms = sizes.map((_, dimension) => termsReading("members", terms, dimension));
    const packs = packsOf(
      data,
      contextsOf(data.space).filter((dimension) => metric === "reduction" || ownTerms[dimension].length > 0),
    );
    const values = allInputs.flatMap((inputs, d) =>
      termsReading("values", terms, d).map(
        (term) => new ValueCosts(d, terms[term].distance.prepare(inputs), term, squared, unknown[d]),
      ),
    );
    const budget = capped(data.size, cap);
    this.values = values;
    const mostRows = Math.ceil(data.size * (1 + MOST_RECENT));
    this.capacity = Math.min(k === "all" ? Infinity : k + Number(taper), mostRows + 1);
    this.nearest = createNearest(
      {
        capacity: this.capacity,
        entries: mostRows,
        packs: packs.length,
        table: packs.reduce((sum, { size }) => sum + size, 0),
        list: budget,
        members: sizes.reduce((sum, size) => sum + size + 1, 0),
        near: Math.min(cap, Math.max(...sizes)),
      },
      values.length > 0 ? (row) => costOfValues(values, data, row) : undefined,
    );
    let start = 0;
    this.members = allInputs.map((inputs, dimension) => {
      const cache = (dimension === ITEM && items) || neighbourCacheOf(terms, inputs);
      const table = new CostTable(this.nearest, start, sizes[dimension]);
      start += sizes[dimension] + 1;
      return new MemberCosts(table, cache, ownTerms[dimension], squared, unknown[dimension]);
    });
    const byDimension = metric === "reduction" ? sizes.map(() => new EqualityCosts()) : this.members;
    this.contexts = new ContextCosts(packs, this.nearest.table, byDimension, values);
    this.axes = axesOf(
      data,
      this.nearest,
      packs.map((pack) => placesIn(data, pack)),
      options.among,
    );
    this.offAxis = new OffAxisScan(this.axes, this.members[USER], this.members[ITEM], this.nearest, budget);
  }

  /** Whether the cell's user has rated its item in some other cell. */
  knowsPair(cells: Cells, at: number, recent?: RecentRatings): boolean {
    const [user, item] = [cells.codes[USER][at], cells.codes[ITEM][at]];
    const found = this.axes.ofUser.firstOfPair(user, item);
    let known =
      found >= 0 &&
      (this.axes.ofUser.endOfPair(user, found) > found + 1 ||
        !sameContext(this.data, this.axes.ofUser.rows[found], cells, at));
    recent?.eachNewRow(USER, user, SWEEP * this.options.cap, (rating) => {
      known ||= rating.codes[ITEM] === item && !isSameCell(rating, cells, at);
    });
    return known;
  }

  /** Finds one cell's neighbours. The axes go first, since what they find may spare the rest. */
  find(cells: Cells, at: number, weights: Weights, recent?: RecentRatings): void {
    const { among } = this.options;
    const user = cells.codes[USER][at];
    const item = cells.codes[ITEM][at];
    const newUser = this.members[USER].moveTo(user, weights, recent?.neighboursOf(USER, user));
    this.members[ITEM].moveTo(item, weights, recent?.neighboursOf(ITEM, item));
    if (this.contexts.moveTo(cells, at, weights, recent) || newUser) this.offAxis.reset();
    this.nearest.kernels.clear();
    if (recent) this.scanRecent(cells, at, recent);
    this.scanPair(cells, at);
    if (user >= 0 && user < this.members[USER].table.size && among !== "item") this.scanUser(user, item);
    if (item >= 0 && item < this.members[ITEM].table.size && this.axes.ofItem)
      this.scanItem(this.axes.ofItem, user, item);
    if (among === "space") this.offAxis.run(user, item);
    this.size = this.nearest.kernels.finish();
  }

  /** What a user or an item costs, from the last question's. */
  costOf(dimension: number, member: number, recent?: RecentRatings): number {
    const costs = this.members[dimension];
    const cost = costs.costOf(member);
    const own = dimension === ITEM && cost > 0 && recent?.neighboursOf(ITEM, member);
    return own ? costs.costFrom(own) : cost;
  }

  /** How alike each user or item is to one. */
  similarities(dimension: number, origin: number, weights: Weights, recent?: RecentRatings): Float64Array {
    const costs = this.members[dimension];
    costs.moveTo(origin, weights, recent?.neighboursOf(dimension, origin));
    // The list of candidates is for the last question's user.
    this.offAxis.reset();
    const { length } = (recent?.store ?? this.data).space.dimensions[dimension].members;
    return new Float64Array(length).map((_, member) =>
      member === origin ? Number.NaN : costs.similarityAt(this.costOf(dimension, member, recent)),
    );
  }

  /** Adds to each term the sum over the neighbours of `gradients` times their cost at a weight of 1. */
  addUnitCosts(gradients: Float64Array, into: Float64Array): void {
    const { size, data } = this;
    const { rows } = this.nearest;
    for (const [d, costs] of this.members.entries()) costs.addUnitCosts(data.codes[d], rows, gradients, size, into);
    for (const costs of this.values) {
      const values = data.values[costs.dimension] as Float64Array;
      for (let k = 0; k < size; k++) into[costs.term] += gradients[k] * costs.unitCost(values[rows[k]]);
    }
  }

  /** The rows on the two axes that the index lacks. */
  private scanRecent(cells: Cells, at: number, recent: RecentRatings): void {
    const { among, cap } = this.options;
    const [user, item] = [cells.codes[USER][at], cells.codes[ITEM][at]];
    const offer = (rating: Rating, row: number, dimension: number) =>
      this.nearest.kernels.offerRow(
        row,
        this.costOf(dimension, rating.codes[dimension], recent) + this.contexts.costOf(rating),
      );
    recent.eachNewRow(USER, user, SWEEP * cap, (rating, row) => {
      if (rating.codes[ITEM] === item ? !isSameCell(rating, cells, at) : among !== "item") offer(rating, row, ITEM);
    });
    if (among === "user") return;
    recent.eachNewRow(ITEM, item, SWEEP * cap, (rating, row) => {
      if (rating.codes[USER] !== user) offer(rating, row, USER);
    });
  }

  /** The user's ratings of the item, but for the cell itself (q ≠ p in eq. 5). */
  private scanPair(cells: Cells, at: number): void {
    const { ofUser } = this.axes;
    const user = cells.codes[USER][at];
    const first = ofUser.firstOfPair(user, cells.codes[ITEM][at]);
    for (let k = first, end = ofUser.endOfPair(user, first); k < end; k++)
      if (!sameContext(this.data, ofUser.rows[k], cells, at))
        ofUser.scan(k, k + 1, this.members[ITEM].table.address, UNKNOWN);
  }

  /** The user's ratings of other items. Past the cap, only those near the item. */
  private scanUser(user: number, item: number): void {
    const { ofUser } = this.axes;
    const { table, near } = this.members[ITEM];
    const end = ofUser.offsets[user + 1];
    const last = Math.min(end, ofUser.offsets[user] + SWEEP * this.options.cap);
    ofUser.scan(ofUser.offsets[user], last, table.address, item);
    if (last === end) return;
    for (const other of near.members) {
      const first = ofUser.firstOfPair(user, other);
      ofUser.scan(Math.max(first, last), ofUser.endOfPair(user, first), table.address, item);
    }
  }

  /** Other users' ratings of the item. */
  private scanItem(ofItem: Axis, user: number, item: number): void {
    const { least, address } = this.members[USER].table;
    const start = ofItem.offsets[item];
    if (least < this.nearest.kernels.tighten())
      ofItem.scan(start, Math.min(ofItem.offsets[item + 1], start + SWEEP * this.options.cap), address, user);
  }
}
