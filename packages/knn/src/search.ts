import { type Cells, contextsOf, type Dataset, findPair, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { createNearest, type Nearest } from "@ctxrec/kernels";
import { type Axes, type Axis, axesOf } from "./axes";
import { capped, SWEEP } from "./cap";
import { Contexts, packsOf, placesIn, sameContext } from "./contexts";
import type { Options } from "./options";
import { EqualityRuler, MemberRuler, type ValueRuler, valueRulers } from "./rulers";
import { type Surroundings, surroundingsOf } from "./surroundings";
import { type Term, termsReading, type Weights } from "./terms";
import { Walk } from "./walk";

function costOfValues(rulers: readonly ValueRuler[], row: number): number {
  let cost = 0;
  for (let r = 0; r < rulers.length; r++) cost += rulers[r].weight * rulers[r].unitCost(row);
  return cost;
}

/** Finds the ratings nearest to a cell, anywhere in the cube. */
export class Search {
  /** The last question's answer is the first `size` of its rows and costs. At `capacity`, the costliest stands first. */
  readonly nearest: Nearest;
  readonly capacity: number;
  size = 0;
  /** One for each dimension. */
  readonly members: readonly MemberRuler[];
  private readonly values: readonly ValueRuler[];
  private readonly contexts: Contexts;
  private readonly axes: Axes;
  private readonly walk: Walk;

  /** `items` are the items' surroundings, where they were measured before. */
  constructor(
    readonly data: Dataset,
    residuals: Float64Array,
    terms: readonly Term[],
    private readonly options: Options,
    items?: Surroundings,
  ) {
    const { cap, metric, k, taper } = options;
    const squared = metric === "euclidean";
    const materials = data.codes.map((_, dimension) => ({ data, dimension, residuals, cap }));
    const sizes = data.space.dimensions.map(({ members }) => members.length);
    const ownTerms = sizes.map((_, dimension) => termsReading("members", terms, dimension));
    const packs = packsOf(
      data,
      contextsOf(data.space).filter((dimension) => metric === "reduction" || ownTerms[dimension].length > 0),
    );
    const values = materials.flatMap((material) => valueRulers(terms, material, squared));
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
      values.length > 0 ? (row) => costOfValues(values, row) : undefined,
    );
    let start = 0;
    this.members = materials.map((material, dimension) => {
      const surroundings = (dimension === ITEM && items) || surroundingsOf(terms, material);
      const ruler = new MemberRuler(material, surroundings, ownTerms[dimension], squared, this.nearest, start);
      start += ruler.costs.length;
      return ruler;
    });
    const rulers = metric === "reduction" ? sizes.map((size) => new EqualityRuler(size)) : this.members;
    this.contexts = new Contexts(packs, this.nearest.table, rulers, values);
    this.axes = axesOf(
      data,
      this.nearest,
      packs.map((pack) => placesIn(data, pack)),
      options.among,
    );
    this.walk = new Walk(this.axes, this.members[USER], this.members[ITEM], this.nearest, budget);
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

  /** Finds one cell's neighbours. The axes go first, since what they find may spare the walk. */
  find(cells: Cells, at: number, weights: Weights): void {
    const { among } = this.options;
    const user = cells.codes[USER][at];
    const item = cells.codes[ITEM][at];
    const newUser = this.members[USER].moveTo(user, weights);
    this.members[ITEM].moveTo(item, weights);
    if (this.contexts.moveTo(cells, at, weights) || newUser) this.walk.forget();
    this.nearest.kernels.clear();
    this.scanPair(cells, at);
    if (user >= 0 && among !== "item") this.scanUser(user, item);
    if (item >= 0 && this.axes.ofItem) this.scanItem(this.axes.ofItem, user, item);
    if (among === "space") this.walk.run(user, item);
    this.size = this.nearest.kernels.finish();
  }

  /** Adds to each term the sum over the neighbours of `pulls` times their cost at a weight of 1. */
  addUnitCosts(pulls: Float64Array, into: Float64Array): void {
    const { size, data } = this;
    const { rows } = this.nearest;
    for (const ruler of this.members) ruler.addUnitCosts(data.codes[ruler.dimension], rows, pulls, size, into);
    for (const ruler of this.values)
      for (let k = 0; k < size; k++) into[ruler.term] += pulls[k] * ruler.unitCost(rows[k]);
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
        ofUser.scan(k, k + 1, this.members[ITEM].costsAt, UNKNOWN);
  }

  /** The user's ratings of other items. Past the cap, only those in the item's vicinity. */
  private scanUser(user: number, item: number): void {
    const { ofUser } = this.axes;
    const { costsAt, vicinity } = this.members[ITEM];
    const end = ofUser.offsets[user + 1];
    const last = Math.min(end, ofUser.offsets[user] + SWEEP * this.options.cap);
    ofUser.scan(ofUser.offsets[user], last, costsAt, item);
    if (last === end) return;
    for (const near of vicinity.members) {
      const first = this.firstOfPair(user, near);
      ofUser.scan(Math.max(first, last), this.endOfPair(user, first), costsAt, item);
    }
  }

  /** Other users' ratings of the item. */
  private scanItem(ofItem: Axis, user: number, item: number): void {
    const { least, costsAt } = this.members[USER];
    const start = ofItem.offsets[item];
    if (least < this.nearest.kernels.tighten())
      ofItem.scan(start, Math.min(ofItem.offsets[item + 1], start + SWEEP * this.options.cap), costsAt, user);
  }
}
