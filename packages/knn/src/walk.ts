import { ITEM, USER } from "@ctxrec/data";
import type { Axes } from "./axes";
import type { Contexts } from "./contexts";
import type { Nearest } from "./nearest";
import type { MemberRuler } from "./rulers";
import { BLOCK } from "./surroundings";

/** Finds the ratings off both axes. It walks users by distance, and stops when even the nearest item is too far. */
export class Walk {
  /** The context cost of each rating on the way, or NaN. Ranking takes the same way for every item. */
  private readonly contextCosts: Float64Array;
  /** How many ratings the walk has passed, and the most that any has since `forget`. */
  private passed = 0;
  private reached = 0;

  /** `budget` is the most ratings that it passes. */
  constructor(
    private readonly axes: Axes,
    private readonly members: readonly MemberRuler[],
    private readonly contexts: Contexts,
    private readonly nearest: Nearest,
    private readonly budget: number,
  ) {
    this.contextCosts = new Float64Array(budget).fill(Number.NaN);
  }

  /** Call this when the user, a context or the weights change. */
  forget(): void {
    this.contextCosts.fill(Number.NaN, 0, this.reached);
    this.reached = 0;
  }

  run(user: number, item: number): void {
    const { nearest, budget } = this;
    const ruler = this.members[USER];
    const leastItem = this.members[ITEM].leastFrom(0);
    const { far, vicinity } = ruler;
    this.passed = 0;
    for (let k = 0; k < vicinity.members.length && this.passed < budget; k++) {
      if (k % BLOCK === 0 && ruler.leastFrom(k / BLOCK) + leastItem >= nearest.bound) return;
      const cost = ruler.costAt(k);
      if (cost < far) this.pass(vicinity.members[k], cost, item, leastItem);
    }
    if (this.passed === budget || far + leastItem >= nearest.bound) return;
    const costs = ruler.spread();
    const { users } = this.axes;
    for (let k = 0; k < users.length && this.passed < budget && far + leastItem < nearest.bound; k++)
      if (costs[users[k] + 1] >= far && users[k] !== user) this.pass(users[k], far, item, leastItem);
  }

  /** Offers one other user's ratings of other items. */
  private pass(user: number, userCost: number, item: number, leastItem: number): void {
    const { offsets, rows, seconds: items } = this.axes.ofUser;
    const { nearest, contextCosts, passed } = this;
    const start = offsets[user];
    const count = Math.min(offsets[user + 1] - start, this.budget - passed);
    this.passed += count;
    if (userCost + leastItem >= nearest.bound) return;
    this.reached = Math.max(this.reached, this.passed);
    const itemCosts = this.members[ITEM].spread();
    for (let k = 0; k < count; k++) {
      const pairCost = userCost + itemCosts[items[start + k] + 1];
      if (pairCost >= nearest.bound || items[start + k] === item) continue;
      if (Number.isNaN(contextCosts[passed + k])) contextCosts[passed + k] = this.contexts.costOf(rows[start + k]);
      const cost = pairCost + contextCosts[passed + k];
      if (cost < nearest.bound) nearest.add(rows[start + k], cost);
    }
  }
}
