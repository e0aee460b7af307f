// The k ratings q nearest to a cell p, by cost(p, q) = Σ over the dimensions of what each costs. Every part is at least
// 0, so a stretch of ratings is skipped once its cheapest possible cost passes the k-th best so far. That is exact.
import { type Cells, contextsOf, type Dataset, findPair, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { createNearest, type Nearest } from "@ctxrec/kernels";
import { isSeldomLeftOut } from "@ctxrec/stats";
import { TO_UNKNOWN } from "../distances/distance";
import type { Options } from "../options";
import { type Term, termsReading, type Weights } from "../terms";
import { type Axes, type Axis, axesOf } from "./axes";
import { capped, SWEEP } from "./cap";
import { ContextCosts, packsOf, placesIn, sameContext } from "./context-costs";
import { CostTable } from "./cost-table";
import { EqualityCosts, MemberCosts } from "./member-costs";
import { type NeighbourCache, neighbourCacheOf } from "./neighbour-cache";
import { OffAxisScan } from "./off-axis";
import { ValueCosts } from "./value-costs";

function costOfValues(terms: readonly ValueCosts[], { values }: Dataset, row: number): number {
  let cost = 0;
  for (let t = 0; t < terms.length; t++)
    cost += terms[t].weight * terms[t].unitCost((values[terms[t].dimension] as Float64Array)[row]);
  return cost;
}

/** Where ratings seldom leave a context out, a question without it asks about any value, and is near them all. */
function distanceFromUnknown(codes: Int32Array, dimension: number): number {
  if (dimension <= ITEM) return 1;
  return isSeldomLeftOut(codes.filter((code) => code >= 0).length, codes.length) ? 0 : TO_UNKNOWN;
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
  private readonly axes: Axes;
  private readonly offAxis: OffAxisScan;

  /** `items` holds the items' neighbours, where they were measured before. */
  constructor(
    readonly data: Dataset,
    residuals: Float64Array,
    terms: readonly Term[],
    private readonly options: Options,
    items?: NeighbourCache,
  ) {
    const { cap, metric, k, taper } = options;
    const squared = metric === "euclidean";
    const allInputs = data.codes.map((_, dimension) => ({ data, dimension, residuals, cap }));
    const sizes = data.space.dimensions.map(({ members }) => members.length);
    const ownTerms = sizes.map((_, dimension) => termsReading("members", terms, dimension));
    const packs = packsOf(
      data,
      contextsOf(data.space).filter((dimension) => metric === "reduction" || ownTerms[dimension].length > 0),
    );
    const unknown = data.codes.map(distanceFromUnknown);
    const values = allInputs.flatMap((inputs, d) =>
      termsReading("values", terms, d).map(
        (term) => new ValueCosts(d, terms[term].distance.prepare(inputs), term, squared, unknown[d]),
      ),
    );
    const budget = capped(data.size, cap);
    this.values = values;
    this.capacity = Math.min(k === "all" ? Infinity : k + Number(taper), data.size + 1);
    this.nearest = createNearest(
      {
        capacity: this.capacity,
        entries: data.size,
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
  knowsPair(cells: Cells, at: number): boolean {
    const { rows } = this.axes.ofUser;
    const found = this.firstOfPair(cells.codes[USER][at], cells.codes[ITEM][at]);
    return (
      found >= 0 &&
      (this.endOfPair(cells.codes[USER][at], found) > found + 1 || !sameContext(this.data, rows[found], cells, at))
    );
  }

  /** Finds one cell's neighbours. The axes go first, since what they find may spare the rest. */
  find(cells: Cells, at: number, weights: Weights): void {
    const { among } = this.options;
    const user = cells.codes[USER][at];
    const item = cells.codes[ITEM][at];
    const newUser = this.members[USER].moveTo(user, weights);
    this.members[ITEM].moveTo(item, weights);
    if (this.contexts.moveTo(cells, at, weights) || newUser) this.offAxis.reset();
    this.nearest.kernels.clear();
    this.scanPair(cells, at);
    if (user >= 0 && among !== "item") this.scanUser(user, item);
    if (item >= 0 && this.axes.ofItem) this.scanItem(this.axes.ofItem, user, item);
    if (among === "space") this.offAxis.run(user, item);
    this.size = this.nearest.kernels.finish();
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

  /** Where a user's ratings of an item start on the user axis, or UNKNOWN. */
  private firstOfPair(user: number, item: number): number {
    const { ofUser } = this.axes;
    let found = findPair(ofUser, user, item);
    while (found > 0 && found > ofUser.offsets[user] && ofUser.indices[found - 1] === item) found--;
    return found;
  }

  private endOfPair(user: number, first: number): number {
    const { offsets, indices: items } = this.axes.ofUser;
    let end = first;
    while (first >= 0 && end < offsets[user + 1] && items[end] === items[first]) end++;
    return end;
  }

  /** The user's ratings of the item, but for the cell itself (q ≠ p in eq. 5). */
  private scanPair(cells: Cells, at: number): void {
    const { ofUser } = this.axes;
    const user = cells.codes[USER][at];
    const first = this.firstOfPair(user, cells.codes[ITEM][at]);
    for (let k = first, end = this.endOfPair(user, first); k < end; k++)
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
      const first = this.firstOfPair(user, other);
      ofUser.scan(Math.max(first, last), this.endOfPair(user, first), table.address, item);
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
