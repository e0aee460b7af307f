import { type Dataset, ITEM, USER } from "@ctxrec/data";
import { findPair, gather, regroup, type SortedRows, sortRows } from "@ctxrec/data/internal";
import type { Nearest } from "@ctxrec/kernels/internal";
import { codingOf } from "@ctxrec/stats/internal";
import type { Options } from "../options";
import { byActivity } from "./cap";

/** Each user's or each item's ratings, in the search's memory. The contexts lie beside them, so a scan reads in order. */
export class Axis implements SortedRows {
  readonly offsets: Int32Array;
  readonly rows: Int32Array;
  readonly indices: Int32Array;
  private readonly kernels: Nearest["kernels"];
  private readonly indicesAt: number;
  private readonly rowsAt: number;
  private readonly placesAt: number;

  /** `packs` has a column of places for each pack of contexts. */
  constructor({ axes, kernels }: Nearest, side: number, sorted: SortedRows, packs: readonly Int32Array[]) {
    const size = sorted.rows.length;
    const memory = axes.subarray((side * axes.length) / 2);
    const places = memory.subarray(2 * size);
    this.offsets = sorted.offsets;
    this.rows = memory.subarray(0, size);
    this.indices = memory.subarray(size, 2 * size);
    this.rows.set(sorted.rows);
    this.indices.set(sorted.indices);
    for (const [k, pack] of packs.entries())
      if (packs.length === 1) gather(pack, sorted.rows, places);
      else interleave(gather(pack, sorted.rows, new Int32Array(size)), places.subarray(k), packs.length);
    this.kernels = kernels;
    [this.indicesAt, this.rowsAt, this.placesAt] = [this.indices.byteOffset, this.rows.byteOffset, places.byteOffset];
  }

  /** Where a member's ratings with another start, or UNKNOWN. It needs them in order, as the user axis has them. */
  firstOfPair(member: number, other: number): number {
    let found = findPair(this, member, other);
    while (found > 0 && found > this.offsets[member] && this.indices[found - 1] === other) found--;
    return found;
  }

  endOfPair(member: number, first: number): number {
    let end = first;
    while (first >= 0 && end < this.offsets[member + 1] && this.indices[end] === this.indices[first]) end++;
    return end;
  }

  /** Offers the ratings from `from` up to `to`, but for those whose other member is `skip`. */
  scan(from: number, to: number, costsAt: number, skip: number): void {
    this.kernels.scanAxis(this.indicesAt, this.rowsAt, this.placesAt, from, to, costsAt, skip);
  }

  /** Adds the ratings from `from` up to `to` to a list that has `length` of them. */
  list(from: number, to: number, cost: number, listAt: number, length: number): void {
    this.kernels.extendList(this.indicesAt, this.rowsAt, this.placesAt, from, to, cost, listAt, length);
  }
}

function interleave(column: Int32Array, into: Int32Array, step: number): void {
  for (let k = 0; k < column.length; k++) into[k * step] = column[k];
}

export interface Axes {
  /** Each user's ratings, in order of item. */
  readonly ofUser: Axis;
  /** Each item's ratings, the most active raters first. Absent where neighbours are the user's own ratings alone. */
  readonly ofItem?: Axis;
  /** The users, most active first. */
  readonly users: Int32Array;
}

export function axesOf(data: Dataset, nearest: Nearest, packs: readonly Int32Array[], among: Options["among"]): Axes {
  const [user, item] = [USER, ITEM].map((dimension) => codingOf(data, dimension));
  const users = byActivity(user.codes, user.count);
  const ofUser = new Axis(nearest, USER, sortRows(user, item), packs);
  if (among === "user") return { users, ofUser };
  return { users, ofUser, ofItem: new Axis(nearest, ITEM, regroup(ofUser, item.count, users), packs) };
}
