import type { Nearest } from "@ctxrec/kernels/internal";
import type { Axes } from "./axes";
import type { MemberCosts } from "./member-costs";

/**
 * Searches the ratings that share neither the user nor the item, among those of the nearest users. That list of
 * candidates does not depend on the item, so a ranking builds it once.
 */
export class OffAxisScan {
  /** The length of the list, or -1 if it is still to be built. */
  private length = -1;
  private readonly listAt: number;

  /** `budget` is the most candidates. */
  constructor(
    private readonly axes: Axes,
    private readonly users: MemberCosts,
    private readonly items: MemberCosts,
    private readonly nearest: Nearest,
    private readonly budget: number,
  ) {
    this.listAt = nearest.list.byteOffset;
  }

  /** Call this when the user, a context or the weights change. */
  reset(): void {
    this.length = -1;
  }

  run(user: number, item: number): void {
    const { kernels } = this.nearest;
    if (this.users.table.least + this.items.table.least >= kernels.tighten()) return;
    if (this.length < 0) this.listCandidates(user);
    kernels.scanList(this.listAt, this.length, this.items.table.address, item);
  }

  /** The near users, roughly nearest first, and then the others, most active first. */
  private listCandidates(user: number): void {
    const { table, near } = this.users;
    const { users } = this.axes;
    this.length = 0;
    for (let k = 0; k < near.members.length && this.length < this.budget; k++)
      if (table.at(near.members[k]) < table.far) this.add(near.members[k]);
    for (let k = 0; k < users.length && this.length < this.budget; k++)
      if (table.at(users[k]) >= table.far && users[k] !== user) this.add(users[k]);
  }

  private add(user: number): void {
    const { ofUser } = this.axes;
    const start = ofUser.offsets[user];
    const count = Math.min(ofUser.offsets[user + 1] - start, this.budget - this.length);
    ofUser.list(start, start + count, this.users.table.at(user), this.listAt, this.length);
    this.length += count;
  }
}
