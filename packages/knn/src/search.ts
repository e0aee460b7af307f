import { type Cells, type Dataset, findPair, ITEM, USER } from "@ctxrec/data";
import { type Axes, axesOf } from "./axes";
import { Nearest } from "./nearest";
import type { Options } from "./options";
import { MemberRuler, ValueRuler } from "./rulers";
import { sameContext } from "./state";
import { type Surroundings, SWEEP, surroundingsOf } from "./surroundings";
import { type Term, termsReading, type Weights } from "./terms";

/** Finds the ratings nearest to a cell, anywhere in the cube. */
export class Search {
  /** The answer to the last question. */
  readonly nearest: Nearest;
  readonly members: MemberRuler[] = [];
  private readonly values: ValueRuler[] = [];
  private readonly axes: Axes;
  /** The question's code in each dimension. */
  private readonly cell: Int32Array;

  /** `items` are the items' surroundings, where they were measured before. */
  constructor(
    readonly data: Dataset,
    residuals: Float64Array,
    terms: readonly Term[],
    private readonly options: Options,
    items?: Surroundings,
  ) {
    const squared = options.metric === "euclidean";
    for (const dimension of data.codes.keys()) {
      const material = { data, dimension, residuals, cap: options.cap };
      for (const term of termsReading("values", terms, dimension)) {
        const gauge = terms[term].distance.prepare(material);
        this.values.push(new ValueRuler(dimension, gauge, term, data.values[dimension] as Float64Array, squared));
      }
      const ofMembers = termsReading("members", terms, dimension);
      if (dimension > ITEM && ofMembers.length === 0) continue;
      const surroundings = (dimension === ITEM && items) || surroundingsOf(terms, material);
      this.members.push(new MemberRuler(dimension, surroundings, ofMembers, squared, dimension > ITEM));
    }
    this.axes = axesOf(data);
    this.cell = new Int32Array(data.codes.length);
    this.nearest = new Nearest(
      Math.min(options.k === "all" ? Infinity : options.k + Number(options.taper), data.size + 1),
    );
  }

  /** Whether the cell's user has rated its item in some other cell. */
  knowsPair(cells: Cells, at: number): boolean {
    const { ofUser } = this.axes;
    const user = cells.codes[USER][at];
    const item = cells.codes[ITEM][at];
    const found = findPair(ofUser, user, item);
    if (found < 0) return false;
    const ofPair = (k: number) =>
      k >= ofUser.offsets[user] && k < ofUser.offsets[user + 1] && ofUser.seconds[k] === item;
    return ofPair(found - 1) || ofPair(found + 1) || !sameContext(this.data, ofUser.rows[found], cells, at);
  }

  /** Fills `nearest` for one cell. The axes go first, since what they find lets the walk stop early. */
  find(cells: Cells, at: number, weights: Weights): void {
    const { cell, nearest } = this;
    const { among } = this.options;
    for (let dimension = 0; dimension < cell.length; dimension++) cell[dimension] = cells.codes[dimension][at];
    for (const ruler of this.members) ruler.moveTo(cell[ruler.dimension], weights);
    for (const ruler of this.values) ruler.moveTo((cells.values[ruler.dimension] as Float64Array)[at], weights);
    nearest.clear();
    if (cell[USER] >= 0) this.scanOwn(cells, at);
    if (cell[ITEM] >= 0 && among !== "user") this.scanItem();
    if (among === "space") this.walk();
  }

  /** Writes what each term would cost at a weight of 1, between the last question and a row. */
  split(row: number, into: Float64Array): void {
    for (const ruler of this.members) ruler.split(this.data.codes[ruler.dimension][row], into);
    for (const ruler of this.values) into[ruler.term] = ruler.unitCost(row);
  }

  /** Adds the contexts to the cost of a row's user and item, and gives up as soon as the row is too far. */
  private offer(row: number, pairCost: number): void {
    const { nearest, members, values, cell } = this;
    const { codes } = this.data;
    const { bound } = nearest;
    let cost = pairCost;
    if (this.options.metric === "reduction") {
      // Adomavicius and Tuzhilin, eq. 6. A context that the question leaves unknown rules nothing out.
      for (let d = ITEM + 1; d < cell.length; d++) if (cell[d] >= 0 && cell[d] !== codes[d][row]) return;
    }
    for (let r = ITEM + 1; r < members.length && cost < bound; r++)
      cost += members[r].costs[codes[members[r].dimension][row] + 1];
    for (let r = 0; r < values.length && cost < bound; r++) cost += values[r].weight * values[r].unitCost(row);
    if (cost < bound) nearest.add(row, cost);
  }

  /** The user's own ratings, but for the cell itself (q ≠ p in eq. 5). */
  private scanOwn(cells: Cells, at: number): void {
    const { offsets, rows, seconds: items } = this.axes.ofUser;
    const { nearest } = this;
    const { costs } = this.members[ITEM];
    const user = this.cell[USER];
    const item = this.cell[ITEM];
    const anyItem = this.options.among !== "item";
    for (let k = offsets[user], end = offsets[user + 1]; k < end; k++) {
      const cost = costs[items[k] + 1];
      if (cost < nearest.bound && (items[k] === item ? !sameContext(this.data, rows[k], cells, at) : anyItem))
        this.offer(rows[k], cost);
    }
  }

  /** Other users' ratings of the item. */
  private scanItem(): void {
    const { offsets, rows, seconds: users } = this.axes.ofItem;
    const { nearest } = this;
    const { costs, least } = this.members[USER];
    const user = this.cell[USER];
    const item = this.cell[ITEM];
    if (least >= nearest.bound) return;
    const end = Math.min(offsets[item + 1], offsets[item] + SWEEP * this.options.cap);
    for (let k = offsets[item]; k < end; k++) {
      const cost = costs[users[k] + 1];
      if (cost < nearest.bound && users[k] !== user) this.offer(rows[k], cost);
    }
  }

  /** The ratings off both axes. It walks users by distance, and stops when even the nearest item would be too far. */
  private walk(): void {
    const { nearest } = this;
    const { costs, far, least } = this.members[USER];
    const leastItem = this.members[ITEM].least;
    if (least + leastItem >= nearest.bound) return;
    let budget = SWEEP * this.options.cap;
    const near = this.members[USER].sorted();
    for (let k = 0; k < near.length && budget > 0; k++) {
      const cost = costs[near[k] + 1];
      if (cost >= far || cost + leastItem >= nearest.bound) break;
      budget -= this.scanOther(near[k], cost, budget);
    }
    const { users } = this.axes;
    for (let k = 0; k < users.length && budget > 0 && far + leastItem < nearest.bound; k++) {
      if (costs[users[k] + 1] >= far && users[k] !== this.cell[USER]) budget -= this.scanOther(users[k], far, budget);
    }
  }

  /** Looks at up to `budget` of another user's ratings of other items, and returns how many. */
  private scanOther(user: number, userCost: number, budget: number): number {
    const { offsets, rows, seconds: items } = this.axes.ofUser;
    const { nearest } = this;
    const { costs } = this.members[ITEM];
    const item = this.cell[ITEM];
    const end = Math.min(offsets[user + 1], offsets[user] + budget);
    for (let k = offsets[user]; k < end; k++) {
      const cost = userCost + costs[items[k] + 1];
      if (cost < nearest.bound && items[k] !== item) this.offer(rows[k], cost);
    }
    return end - offsets[user];
  }
}
