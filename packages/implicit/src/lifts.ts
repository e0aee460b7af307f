import { type Cells, codesAt, type Dataset, findPair, gather, ITEM, levelsOf, sortRows, USER } from "@ctxrec/data";
import { codingOf, type SavedLevel } from "@ctxrec/stats";

/** How often each item was met at each value of one level, counting each user once. */
export type Lift = {
  readonly level: SavedLevel;
  /** One row for each item, whose columns are the level's values. */
  readonly observed: { readonly offsets: Int32Array; readonly indices: Int32Array; readonly counts: Int32Array };
  readonly itemTotals: Int32Array;
  readonly valueShares: Float64Array;
};

/** Added to the observed and the expected count, so that a few events make little lift. */
const SMOOTHING = 10;
const MOST_CACHED = 1 << 21;

/** Lifts for the contexts and their roll-ups, and for the users' attributes, which serve a user with no events. */
export function fitLifts(log: Dataset): Lift[] {
  const levels = levelsOf(log.space).filter(
    ({ dimension, ofMember }) => dimension > ITEM || (dimension === USER && ofMember),
  );
  if (levels.length === 0) return [];
  const { offsets, rows, indices: users } = sortRows(codingOf(log, ITEM), codingOf(log, USER));
  const values = new Int32Array(rows.length);
  return levels.map(({ attribute: _, ...level }) =>
    countLevel(level, offsets, users, gather(codesAt(level, log).codes, rows, values)),
  );
}

/** The rows come sorted by item, then by user. */
function countLevel(level: Lift["level"], starts: Int32Array, users: Int32Array, values: Int32Array): Lift {
  const size = level.values.length;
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
    indices.subarray(offsets[item], end).sort();
    for (let k = offsets[item]; k < end; k++) {
      counts[k] = tally[indices[k]];
      tally[indices[k]] = 0;
    }
    offsets[item + 1] = end;
  }
  const total = valueTotals.reduce((sum, count) => sum + count, 0) || 1;
  const observed = { offsets, indices: indices.slice(0, end), counts: counts.slice(0, end) };
  return { level, observed, itemTotals, valueShares: valueTotals.map((count) => count / total) };
}

function logLift({ observed, itemTotals, valueShares }: Lift, value: number, item: number): number {
  const pair = findPair(observed, item, value);
  const expected = itemTotals[item] * valueShares[value];
  return Math.fround(Math.log(((pair < 0 ? 0 : observed.counts[pair]) + SMOOTHING) / (expected + SMOOTHING)));
}

const caches = new WeakMap<Lift["observed"], Float32Array>();

/** The log of each cell's lift. Values and items that came after the fit have none. */
export function scoreLift(lift: Lift, cells: Cells): Float64Array {
  const [valueCount, itemCount] = [lift.valueShares.length, lift.itemTotals.length];
  const size = valueCount * itemCount;
  const cache = caches.get(lift.observed) ?? new Float32Array(size <= MOST_CACHED ? size : 0);
  caches.set(lift.observed, cache);
  const values = codesAt(lift.level, cells).codes;
  const items = cells.codes[ITEM];
  const scores = new Float64Array(cells.size);
  for (let row = 0; row < scores.length; row++) {
    const value = values[row];
    const item = items[row];
    if (value < 0 || item < 0 || value >= valueCount || item >= itemCount) continue;
    if (cache.length === 0) scores[row] = logLift(lift, value, item);
    else scores[row] = cache[value * itemCount + item] ||= logLift(lift, value, item);
  }
  return scores;
}
