// An item's lift at one value of a context, or of an attribute of the user, counting each user once:
//
//   log((observed + 10) / (expected + 10)),   expected = the item's total × the value's share of all
import { type Cells, ITEM, type Level, levelsOf, type Space, UNKNOWN, USER } from "@ctxrec/data";
import { codesAt, countCodes, findPair, gather, runningTotals } from "@ctxrec/data/internal";
import { ensure, isCsr } from "@ctxrec/stats/internal";
import * as z from "zod";
import { defineSignal, isAsGood, itemCountOf, type Log, type SignalModel } from "./signal";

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

/** Added to the observed and the expected count, so that a few events make little lift. */
const SMOOTHING = 10;
const LEAST_HOLDERS = 5;
const MOST_CACHED = 1 << 21;

/** The contexts and their roll-ups, and the users' attributes, which serve a user with no events. */
const levelsIn = (space: Space): Level[] =>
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
    indices.subarray(offsets[item], end).sort();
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

function logLift({ observed, itemTotals, valueShares }: Lift, value: number, item: number): number {
  const pair = findPair(observed, item, value);
  const expected = itemTotals[item] * valueShares[value];
  return Math.fround(Math.log(((pair < 0 ? 0 : observed.counts[pair]) + SMOOTHING) / (expected + SMOOTHING)));
}

const caches = new WeakMap<Lift, Float32Array>();

/** Values and items that came after the fit have no lift. */
function fillLift(lift: Lift, value: number, items: Int32Array, column: Float32Array): void {
  const [valueCount, itemCount] = [lift.valueShares.length, lift.itemTotals.length];
  if (!(value >= 0 && value < valueCount)) return;
  const size = valueCount * itemCount;
  const cache = caches.get(lift) ?? new Float32Array(size <= MOST_CACHED ? size : 0);
  caches.set(lift, cache);
  for (let row = 0; row < items.length; row++) {
    const item = items[row];
    if (item < 0 || item >= itemCount) continue;
    if (cache.length === 0) column[row] = logLift(lift, value, item);
    else column[row] = cache[value * itemCount + item] ||= logLift(lift, value, item);
  }
}

export function liftsModel(all: readonly Lift[], space: Space): SignalModel {
  const named = levelsIn(space);
  const levels = all.map(({ name }) => named.find((level) => level.name === name));
  const valueAt = (level: Level | undefined, cell: Cells) => {
    const member = level ? cell.codes[level.dimension][0] : UNKNOWN;
    return level?.ofMember && member >= 0 ? level.ofMember[member] : member;
  };
  return {
    features: all.map(({ name }, k) => ({ name: `lift by ${name}`, prior: levels[k]?.ofMember ? 0.1 : 0.5 })),
    ask({ cell }) {
      const values = levels.map((level) => valueAt(level, cell));
      return {
        fill(items, columns) {
          for (const [k, lift] of all.entries()) fillLift(lift, values[k], items, columns[k]);
        },
        reason(k, item) {
          const level = levels[k];
          if (!level || !(values[k] >= 0 && values[k] < all[k].valueShares.length)) return undefined;
          const attribute = level.attribute?.name;
          const at = {
            dimension: space.dimensions[level.dimension].name,
            ...(attribute && { attribute }),
            value: level.values[values[k]],
          };
          return { kind: "lift", at, ...(logLift(all[k], values[k], item) < 0 && { less: true }) };
        },
      };
    },
    update: (change) => liftsModel(all, change.space),
    save: () => all,
  };
}

export const lifts = defineSignal({
  id: "lifts",
  description: "How much more often an item is chosen in this context, or by users with these attributes",
  options: z.strictObject({}),
  create: () => ({
    fit(log, _, trial) {
      if (isAsGood(trial)) return trial.model;
      const all = fitLifts(log);
      return all.length > 0 ? liftsModel(all, log.data.space) : undefined;
    },
    restore(saved, { space }) {
      const all = saved as Lift[];
      for (const {
        observed: { offsets, indices, counts },
        itemTotals,
        valueShares,
      } of all) {
        const sized = offsets.length === itemTotals.length + 1 && counts.length === indices.length;
        ensure(sized && isCsr(offsets, indices, valueShares.length), "its lifts");
      }
      return liftsModel(all, space);
    },
  }),
});
