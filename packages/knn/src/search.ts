import { type Cells, type Dataset, findPair, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { type Axes, axesOf } from "./axes";
import { capped, SWEEP } from "./cap";
import { Contexts, sameContext } from "./contexts";
import { Nearest } from "./nearest";
import type { Options } from "./options";
import { type MemberRuler, rulersOf } from "./rulers";
import { BLOCK, type Surroundings } from "./surroundings";
import type { Term, Weights } from "./terms";
import { Walk } from "./walk";

/** Finds the ratings nearest to a cell, anywhere in the cube. */
export class Search {
  /** The answer to the last question. */
  readonly nearest: Nearest;
  /** The rulers of the user and the item. */
  readonly members: readonly MemberRuler[];
  private readonly contexts: Contexts;
  private readonly axes: Axes;
  private readonly walk: Walk;
  private user = UNKNOWN;
  private item = UNKNOWN;
  /** For each item, one more than the place on the user axis of the user's first rating of it, or 0. */
  private readonly rated: Int32Array;
  /** For each item, the number of the last question that looked at the user's ratings of it. */
  private readonly visited: Float64Array;
  private question = 0;

  /** `items` are the items' surroundings, where they were measured before. */
  constructor(
    readonly data: Dataset,
    residuals: Float64Array,
    terms: readonly Term[],
    private readonly options: Options,
    items?: Surroundings,
  ) {
    const { cap, metric } = options;
    const rulers = data.codes.map((_, dimension) =>
      rulersOf(
        terms,
        { data, dimension, residuals, cap },
        metric === "euclidean",
        dimension === ITEM ? items : undefined,
      ),
    );
    const members = rulers.map(({ members }) => members);
    const measured = members.slice(ITEM + 1).filter(({ terms }) => terms.length > 0);
    this.members = members.slice(0, ITEM + 1);
    this.contexts = new Contexts(
      data,
      measured,
      rulers.flatMap(({ values }) => values),
      metric === "reduction",
    );
    this.rated = new Int32Array(data.space.dimensions[ITEM].members.length);
    this.visited = new Float64Array(this.rated.length);
    this.axes = axesOf(data);
    this.nearest = new Nearest(
      Math.min(options.k === "all" ? Infinity : options.k + Number(options.taper), data.size + 1),
    );
    this.walk = new Walk(this.axes, this.members, this.contexts, this.nearest, capped(data.size, cap));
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
    const { among } = this.options;
    const user = cells.codes[USER][at];
    if (user !== this.user) this.turnTo(user);
    this.item = cells.codes[ITEM][at];
    const newUser = this.members[USER].moveTo(user, weights);
    this.members[ITEM].moveTo(this.item, weights);
    if (this.contexts.moveTo(cells, at, weights) || newUser) this.walk.forget();
    this.nearest.clear();
    this.scanPair(cells, at);
    if (user >= 0 && among !== "item") this.scanUser();
    if (this.item >= 0 && among !== "user") this.scanItem();
    if (among === "space") this.walk.run(user, this.item);
  }

  /** Adds to each term the sum over the neighbours of `pulls` times their cost at a weight of 1. */
  addUnitCosts(pulls: Float64Array, into: Float64Array): void {
    const { rows, size } = this.nearest;
    for (const ruler of this.members) ruler.addUnitCosts(this.data.codes[ruler.dimension], rows, pulls, size, into);
    this.contexts.addUnitCosts(rows, pulls, size, into);
  }

  private offer(row: number, pairCost: number): void {
    const { nearest } = this;
    if (pairCost >= nearest.bound) return;
    const cost = pairCost + this.contexts.costOf(row);
    if (cost < nearest.bound) nearest.add(row, cost);
  }

  private turnTo(user: number): void {
    const { rated, user: last } = this;
    const { offsets, seconds: items } = this.axes.ofUser;
    if (last >= 0) for (let k = offsets[last]; k < offsets[last + 1]; k++) rated[items[k]] = 0;
    if (user >= 0) for (let k = offsets[user + 1] - 1; k >= offsets[user]; k--) rated[items[k]] = k + 1;
    this.user = user;
  }

  /** The user's ratings of the item, but for the cell itself (q ≠ p in eq. 5). */
  private scanPair(cells: Cells, at: number): void {
    const { offsets, rows, seconds: items } = this.axes.ofUser;
    const { item } = this;
    if (item < 0 || this.rated[item] === 0) return;
    for (let k = this.rated[item] - 1; k < offsets[this.user + 1] && items[k] === item; k++)
      if (!sameContext(this.data, rows[k], cells, at)) this.offer(rows[k], 0);
  }

  /** The user's ratings of other items: those in the item's vicinity, for as long as they can get in, then the rest. */
  private scanUser(): void {
    const { offsets, rows, seconds: items } = this.axes.ofUser;
    const { nearest, rated, visited } = this;
    const ruler = this.members[ITEM];
    const { members } = ruler.vicinity;
    const question = ++this.question;
    const end = offsets[this.user + 1];
    for (let start = 0; start < members.length; start += BLOCK) {
      if (ruler.leastFrom(start / BLOCK) >= nearest.bound) return;
      for (let position = start, last = Math.min(start + BLOCK, members.length); position < last; position++) {
        const item = members[position];
        if (rated[item] === 0) continue;
        const cost = ruler.costAt(position);
        visited[item] = question;
        for (let k = rated[item] - 1; k < end && items[k] === item; k++) this.offer(rows[k], cost);
      }
    }
    const last = Math.min(end, offsets[this.user] + SWEEP * this.options.cap);
    for (let k = offsets[this.user]; k < last && ruler.far < nearest.bound; k++)
      if (visited[items[k]] !== question && items[k] !== this.item) this.offer(rows[k], ruler.far);
  }

  /** Other users' ratings of the item. */
  private scanItem(): void {
    const { offsets, rows, seconds: users } = this.axes.ofItem;
    const { nearest } = this;
    if (this.members[USER].leastFrom(0) >= nearest.bound) return;
    const costs = this.members[USER].spread();
    const { user, item } = this;
    const end = Math.min(offsets[item + 1], offsets[item] + SWEEP * this.options.cap);
    for (let k = offsets[item]; k < end; k++) {
      const cost = costs[users[k] + 1];
      if (cost < nearest.bound && users[k] !== user) this.offer(rows[k], cost);
    }
  }
}
