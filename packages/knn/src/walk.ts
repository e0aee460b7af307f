import type { Nearest } from "@ctxrec/kernels";
import type { Axes } from "./axes";
import type { MemberRuler } from "./rulers";

/** The ratings off both axes: those of the nearest users. Ranking takes the same way for every item, so it is kept. */
export class Walk {
  /** How many ratings the way has, or -1 if it is still to be found. */
  private length = -1;
  private readonly listAt: number;

  /** `budget` is the most ratings that it passes. */
  constructor(
    private readonly axes: Axes,
    private readonly users: MemberRuler,
    private readonly items: MemberRuler,
    private readonly nearest: Nearest,
    private readonly budget: number,
  ) {
    this.listAt = nearest.list.byteOffset;
  }

  /** Call this when the user, a context or the weights change. */
  forget(): void {
    this.length = -1;
  }

  run(user: number, item: number): void {
    const { users, items } = this;
    const { kernels } = this.nearest;
    if (users.least + items.least >= kernels.tighten()) return;
    if (this.length < 0) this.findWay(user);
    kernels.scanList(this.listAt, this.length, items.costsAt, item);
  }

  /** The users in the vicinity, roughly nearest first, and then the others, most active first. */
  private findWay(user: number): void {
    const { budget } = this;
    const { far, costs, vicinity } = this.users;
    const { members } = vicinity;
    const { users } = this.axes;
    this.length = 0;
    for (let k = 0; k < members.length && this.length < budget; k++)
      if (costs[members[k] + 1] < far) this.pass(members[k], costs[members[k] + 1]);
    for (let k = 0; k < users.length && this.length < budget; k++)
      if (costs[users[k] + 1] >= far && users[k] !== user) this.pass(users[k], far);
  }

  private pass(user: number, cost: number): void {
    const { ofUser } = this.axes;
    const start = ofUser.offsets[user];
    const count = Math.min(ofUser.offsets[user + 1] - start, this.budget - this.length);
    ofUser.list(start, start + count, cost, this.listAt, this.length);
    this.length += count;
  }
}
