import { Overlay } from "@ctxrec/data/internal";

/** A count for each member. It never changes, and a changed one shares all but what differs. */
export class Counts {
  constructor(
    private readonly base: Int32Array,
    private readonly changed = new Overlay<number>(),
  ) {}

  at(member: number): number {
    const count = this.changed.size > 0 ? this.changed.get(member) : undefined;
    return count ?? (member >= 0 && member < this.base.length ? this.base[member] : 0);
  }

  /** With each member's count moved by its step, but never below 0. UNKNOWN counts for nobody. */
  moved(steps: ReadonlyMap<number, number>): Counts {
    let { changed } = this;
    for (const [member, step] of steps)
      if (member >= 0 && step) changed = changed.with(member, Math.max(0, this.at(member) + step));
    return new Counts(this.base, changed);
  }

  /** With one more for each code in `more`, and one fewer for each in `fewer`. */
  plus(more: Iterable<number>, fewer: Iterable<number>): Counts {
    const steps = new Map<number, number>();
    for (const member of more) steps.set(member, (steps.get(member) ?? 0) + 1);
    for (const member of fewer) steps.set(member, (steps.get(member) ?? 0) - 1);
    return this.moved(steps);
  }

  /** The members whose counts may differ in another version of these counts. Nothing if the two are not related. */
  differences(other: Counts): number[] | undefined {
    return this.base === other.base ? this.changed.differences(other.changed) : undefined;
  }

  /** Of at least this length. */
  toArray(length = 0): Int32Array {
    let size = Math.max(length, this.base.length);
    this.changed.forEach((_, member) => {
      size = Math.max(size, member + 1);
    });
    return new Int32Array(size).map((_, member) => this.at(member));
  }
}
