import { Overlay } from "@ctxrec/stats";

/** A count for each member. It never changes, and a changed one shares all but what differs. */
export class Counts {
  constructor(
    private readonly base: Int32Array,
    private readonly changed = new Overlay<number>(),
  ) {}

  at(member: number): number {
    return this.changed.get(member) ?? this.base[member] ?? 0;
  }

  /** With one more for each code in `more`, and one fewer for each in `fewer`. UNKNOWN counts for nobody. */
  plus(more: Iterable<number>, fewer: Iterable<number>): Counts {
    const steps = new Map<number, number>();
    for (const member of more) steps.set(member, (steps.get(member) ?? 0) + 1);
    for (const member of fewer) steps.set(member, (steps.get(member) ?? 0) - 1);
    let { changed } = this;
    for (const [member, step] of steps) if (member >= 0 && step) changed = changed.with(member, this.at(member) + step);
    return new Counts(this.base, changed);
  }

  toArray(length: number): Int32Array {
    const counts = new Int32Array(length);
    counts.set(this.base);
    this.changed.forEach((count, member) => {
      counts[member] = count;
    });
    return counts;
  }
}
