// How many users chose each item at each value of a context, or of an attribute of theirs.
import { ITEM, type Level, levelsOf, type Space, UNKNOWN, USER } from "@ctxrec/data";
import { codesAt, countCodes, gather, runningTotals } from "@ctxrec/data/internal";
import { itemCountOf, type Log } from "./signal";

/** It holds codes of the level's values, and never the values, which may be a forgotten user's. */
export type Lift = {
  /** The level's name. */
  readonly name: string;
  /** One row for each item, whose columns are the level's values. */
  readonly observed: { readonly offsets: Int32Array; readonly indices: Int32Array; readonly counts: Int32Array };
  readonly itemTotals: Int32Array;
  readonly valueShares: Float64Array;
};

type Seen = Pick<Log, "events" | "data" | "rows">;

const LEAST_HOLDERS = 5;

/** The contexts and their roll-ups, and the users' attributes, which serve a user with no events. */
export const levelsIn = (space: Space): Level[] =>
  levelsOf({ ...space, dimensions: space.dimensions.with(ITEM, { ...space.dimensions[ITEM], attributes: [] }) }).filter(
    ({ dimension, ofMember }) => dimension > ITEM || (dimension === USER && ofMember),
  );

/** The lift of a value that one user has, such as an address, would be a list of what that user chose. */
function widelyHeld(level: Level): Level[] {
  if (level.dimension !== USER || !level.ofMember) return [level];
  const holders = countCodes(level.ofMember, level.values.length);
  const ofMember = level.ofMember.map((value) => (holders[value] >= LEAST_HOLDERS ? value : UNKNOWN));
  return ofMember.some((value) => value >= 0) ? [{ ...level, ofMember }] : [];
}

/** The events that show interest, by item and then by user: the user of each, and its row. */
function byItemOf({ events: { offsets, items, weights }, rows: given, data }: Seen) {
  const counts = new Int32Array(itemCountOf(data.space));
  for (let k = 0; k < items.length; k++) counts[items[k]] += +(weights[k] > 0);
  const starts = runningTotals(counts);
  const [next, users, rows] = [starts.slice(), ...[0, 1].map(() => new Int32Array(starts[counts.length]))];
  for (let user = 0; user + 1 < offsets.length; user++) {
    for (let k = offsets[user], end = offsets[user + 1]; k < end; k++) {
      if (weights[k] <= 0) continue;
      users[next[items[k]]] = user;
      rows[next[items[k]]++] = given[k];
    }
  }
  return { starts, users, rows };
}

export function fitLifts(log: Seen): Lift[] {
  const levels = levelsIn(log.data.space).flatMap(widelyHeld);
  if (levels.length === 0) return [];
  const { starts, users, rows } = byItemOf(log);
  const values = new Int32Array(rows.length);
  return levels.map((level) => {
    if (level.dimension === USER) gather(level.ofMember as Int32Array, users, values);
    else gather(codesAt(level, log.data).codes, rows, values);
    return countLevel(level, starts, users, values);
  });
}

/** The rows come sorted by item, then by user. */
function countLevel(
  { name, values: { length: size } }: Level,
  starts: Int32Array,
  users: Int32Array,
  values: Int32Array,
): Lift {
  const [tally, lastUser, valueTotals] = [new Int32Array(size), new Int32Array(size), new Float64Array(size)];
  const offsets = new Int32Array(starts.length);
  const itemTotals = new Int32Array(starts.length - 1);
  const indices = new Int32Array(Math.min(values.length, size * itemTotals.length));
  const counts = new Int32Array(indices.length);
  let end = 0;
  for (let item = 0; item < itemTotals.length; item++) {
    for (let k = starts[item]; k < starts[item + 1]; k++) {
      const value = values[k];
      if (value < 0 || (tally[value] > 0 && lastUser[value] === users[k])) continue;
      if (tally[value]++ === 0) indices[end++] = value;
      lastUser[value] = users[k];
      valueTotals[value]++;
      itemTotals[item]++;
    }
    if (end > offsets[item] + 1) indices.subarray(offsets[item], end).sort();
    for (let k = offsets[item]; k < end; k++) {
      counts[k] = tally[indices[k]];
      tally[indices[k]] = 0;
    }
    offsets[item + 1] = end;
  }
  const total = valueTotals.reduce((sum, count) => sum + count, 0) || 1;
  const observed = { offsets, indices: indices.slice(0, end), counts: counts.slice(0, end) };
  return { name, observed, itemTotals, valueShares: valueTotals.map((count) => count / total) };
}
