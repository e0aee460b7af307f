import { topK } from "@ctxrec/core/internal";
import { groupRows } from "@ctxrec/data";
import { DAY } from "@ctxrec/data/internal";
import { Overlay } from "@ctxrec/stats";
import { areOffsets, ensure } from "@ctxrec/stats/internal";
import * as z from "zod";
import { SparseSums } from "../events/slots";
import { defineSignal, type SignalModel } from "./signal";

/** When each item's users first chose it: item i has `days[k]`, ascending, for k from `offsets[i]` up to `offsets[i + 1]`. */
type State = {
  readonly offsets: Int32Array;
  /** Days after `origin`, the end of the data at the fit, so that single precision is finest where it matters. */
  readonly days: Float32Array;
  readonly origin: number;
};

/** The days that updates have given an item and taken from it, ascending. */
type Changes = { readonly gained: readonly number[]; readonly lost: readonly number[] };

const UNCHANGED: Changes = { gained: [], lost: [] };

/** In days. The last is all of the past. */
const WINDOWS = [1, 7, 60, Infinity];
const PROPOSED = 100;
/** Past questions share their candidates within this part of the data's span. */
const ERAS = 32;

/** The first place from `from` up to `to` whose day is after `day`. */
function firstAfter(days: ArrayLike<number>, from: number, to: number, day: number): number {
  if (to === from || days[to - 1] <= day) return to;
  let low = from;
  let high = to - 1;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (days[middle] > day) high = middle;
    else low = middle + 1;
  }
  return low;
}

const countUpTo = (days: readonly number[], day: number) => firstAfter(days, 0, days.length, day);
const countIn = (days: readonly number[], since: number, day: number) => countUpTo(days, day) - countUpTo(days, since);
const inserted = (days: readonly number[], day: number) => days.toSpliced(countUpTo(days, day), 0, day);

const heatOf = (counts: Float32Array, at: number) => counts[at] + counts[at + 1] + 0.1 * counts[at + 2];

/** Most questions are asked at the end of the data, so the counts for the latest model and day are kept. */
const counted = new SparseSums(WINDOWS.length);
let latestCounts: { changes: Overlay<Changes>; day: number } | undefined;

/** What all versions of one fit share: its leaders in each era, and the span of its days. */
type Leaders = { readonly byEra: Map<number, Int32Array>; span?: number };

function trendModel(state: State, changes: Overlay<Changes>, latest: readonly number[], leaders: Leaders): SignalModel {
  const { offsets, days, origin } = state;
  const dayOf = (time: number) => Math.fround((time - origin) / DAY);

  /** Writes the item's users in each window that ends on a day, from `into[at]` on. */
  function count(item: number, day: number, into: Float32Array, at: number, own = changes.get(item)): Float32Array {
    const [from, to] = item >= 0 && item + 1 < offsets.length ? [offsets[item], offsets[item + 1]] : [0, 0];
    const end = firstAfter(days, from, to, day);
    for (let k = 0, start = end; k < WINDOWS.length; k++) {
      const since = day - WINDOWS[k];
      start = since === -Infinity ? from : firstAfter(days, from, start, since);
      into[at + k] = end - start + (own ? countIn(own.gained, since, day) - countIn(own.lost, since, day) : 0);
    }
    return into;
  }

  /** Where the item's counts stand in `counted.sums`. */
  function countedAt(item: number, day: number): number {
    if (latestCounts?.changes !== changes || latestCounts.day !== day) {
      counted.clear();
      latestCounts = { changes, day };
    }
    const slot = counted.find(item);
    if (slot >= 0) return WINDOWS.length * slot;
    const at = counted.at(item);
    count(item, day, counted.sums, at);
    return at;
  }

  function leadersAt(day: number): Int32Array {
    leaders.span ??= days.reduce((span, each) => Math.max(span, -each), 0);
    const length = Math.max(1, leaders.span / ERAS);
    const era = Math.max(-ERAS, Math.min(0, Math.ceil(day / length)));
    let found = leaders.byEra.get(era);
    if (!found) {
      const counts = new Float32Array(WINDOWS.length);
      const heat = (_: number, item: number) => heatOf(count(item, era * length, counts, 0, UNCHANGED), 0);
      found = new Int32Array(topK(new Float32Array(offsets.length - 1).map(heat), PROPOSED));
      leaders.byEra.set(era, found);
    }
    return latest.length > 0 ? Int32Array.from(new Set([...found, ...latest])) : found;
  }

  return {
    features: WINDOWS.map((length) => ({
      name: length < Infinity ? `users in ${length} days` : "users so far",
      prior: length <= 7 ? 0.4 : 0,
      floor: 0.5,
    })),
    ask({ now, end }) {
      const day = dayOf(Math.min(now, end));
      return {
        fill(items, columns) {
          for (let row = 0; row < items.length; row++) {
            if (items[row] < 0) continue;
            const at = countedAt(items[row], day);
            for (let k = 0; k < WINDOWS.length; k++) columns[k][row] = counted.sums[at + k];
          }
        },
        propose(pool) {
          const items = leadersAt(day);
          const heats = new Float32Array(items.length);
          for (let k = 0; k < items.length; k++) {
            const at = countedAt(items[k], day);
            heats[k] = heatOf(counted.sums, at);
          }
          pool.propose(items, heats, 0.5);
        },
        reason(feature, item, raises) {
          const at = countedAt(item, day);
          return raises && feature < 3 && counted.sums[at + feature] > 1
            ? { kind: "trending", days: WINDOWS[feature] }
            : undefined;
        },
      };
    },
    update({ revisions }) {
      let changed = changes;
      const fresh = new Set(latest);
      function note(side: keyof Changes, item: number, time = Number.NaN) {
        if (Number.isNaN(time)) return;
        const old = changed.get(item) ?? UNCHANGED;
        changed = changed.with(item, { ...old, [side]: inserted(old[side], dayOf(time)) });
        fresh.delete(item);
        if (side === "gained") fresh.add(item);
      }
      for (const { before, after, differences } of revisions) {
        for (const { item, from, to } of differences) {
          note("lost", item, before.times?.[from]);
          note("gained", item, after.times?.[to]);
        }
      }
      return trendModel(state, changed, [...fresh].slice(-PROPOSED), leaders);
    },
    save() {
      if (changes.size === 0) return { ...state, latest: new Int32Array(latest) };
      const rows: ArrayLike<number>[] = Array.from({ length: offsets.length - 1 }, (_, item) =>
        days.subarray(offsets[item], offsets[item + 1]),
      );
      changes.forEach(({ gained, lost }, item) => {
        const all = [...Array.from(rows[item] ?? []), ...gained].sort((a, b) => a - b);
        let next = 0;
        rows[item] = all.filter((day) => day !== lost[next] || next++ < 0);
      });
      const starts = new Int32Array(rows.length + 1);
      for (let item = 0; item < rows.length; item++) starts[item + 1] = starts[item] + (rows[item]?.length ?? 0);
      const merged = new Float32Array(starts[rows.length]);
      rows.forEach((row, item) => void merged.set(row, starts[item]));
      return { offsets: starts, days: merged, origin, latest: new Int32Array(latest) };
    },
  };
}

export const trend = defineSignal({
  id: "trend",
  description: "How many people chose an item in the day, the week and the two months before the question",
  options: z.strictObject({}),
  create: () => ({
    fit({ choices: { indices, times }, popularity, end: origin }) {
      if (!times) return undefined;
      const dated = indices.map((item, k) => (Number.isNaN(times[k]) ? -1 : item));
      const { offsets, rows } = groupRows(dated, popularity.length);
      const days = new Float32Array(rows.length);
      for (let k = 0; k < rows.length; k++) days[k] = (times[rows[k]] - origin) / DAY;
      for (let item = 0; item < popularity.length; item++) days.subarray(offsets[item], offsets[item + 1]).sort();
      return trendModel({ offsets, days, origin }, new Overlay(), [], { byEra: new Map() });
    },
    restore(saved, { space }) {
      const { latest, ...state } = saved as State & { latest: Int32Array };
      const { offsets, days } = state;
      const count = space.dimensions[1].members.length;
      const inOrder = areOffsets(offsets, days.length);
      ensure(inOrder && offsets.length <= count + 1 && latest.every((item) => item >= 0 && item < count), "its times");
      return trendModel(state, new Overlay(), [...latest], { byEra: new Map() });
    },
  }),
});
