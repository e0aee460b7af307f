import { type Dataset, groupRows, ITEM, USER } from "@ctxrec/data";
import { byActivity } from "./cap";

/** Member m's ratings run from `offsets[m]` to `offsets[m + 1]`: their rows, and the item or user of each. */
export interface Axis {
  readonly offsets: Int32Array;
  readonly rows: Int32Array;
  readonly seconds: Int32Array;
}

export interface Axes {
  /** Each user's ratings, in order of item. */
  readonly ofUser: Axis;
  /** Each item's ratings, the most active raters first. */
  readonly ofItem: Axis;
  /** The users, most active first. */
  readonly users: Int32Array;
}

/** Turns an axis into the other, taking its members in the given order. */
function turn({ offsets, rows, seconds }: Axis, order: ArrayLike<number>, starts: Int32Array): Axis {
  const next = starts.slice();
  const turned = { offsets: starts, rows: new Int32Array(rows.length), seconds: new Int32Array(rows.length) };
  for (let position = 0; position < order.length; position++) {
    const member = order[position];
    for (let k = offsets[member]; k < offsets[member + 1]; k++) {
      const at = next[seconds[k]]++;
      turned.rows[at] = rows[k];
      turned.seconds[at] = member;
    }
  }
  return turned;
}

export function axesOf({ space, codes }: Dataset): Axes {
  const [userCount, itemCount] = space.dimensions.map(({ members }) => members.length);
  const users = byActivity(codes[USER], userCount);
  const { offsets, rows } = groupRows(codes[USER], userCount);
  const items = codes[ITEM];
  const seconds = new Int32Array(rows.length);
  const starts = new Int32Array(itemCount + 1);
  for (let k = 0; k < rows.length; k++) {
    seconds[k] = items[rows[k]];
    starts[seconds[k] + 1]++;
  }
  for (let item = 0; item < itemCount; item++) starts[item + 1] += starts[item];
  const ofItem = turn({ offsets, rows, seconds }, users, starts);
  return { users, ofItem, ofUser: turn(ofItem, [...Array(itemCount).keys()], offsets) };
}
