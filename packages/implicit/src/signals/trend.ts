import { topK } from "@ctxrec/core/internal";
import { groupRows } from "@ctxrec/data";
import { DAY } from "@ctxrec/data/internal";
import { Overlay } from "@ctxrec/stats";
import { areOffsets, ensure } from "@ctxrec/stats/internal";
import * as z from "zod";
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

/** In days. The last is all of the past. */
const WINDOWS = [1, 7, 60, Infinity];
const PROPOSED = 100;
/** Past questions share their candidates within this part of the data's span. */
const ERAS = 32;

/** The first place from `from` up to `to` whose day is after `day`. */
function firstAfter(days: ArrayLike<number>, from: number, to: number, day: number): number {
  let [low, high] = [from, to];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (days[middle] > day) high = middle;
    else low = middle + 1;
  }
  return low;
}

const countUpTo = (days: readonly number[], day: number) => firstAfter(days, 0, days.length, day);
const inserted = (days: readonly number[], day: number) => days.toSpliced(countUpTo(days, day), 0, day);

/** What all versions of one fit share: its leaders in each era, and the span of its days. */
type Leaders = { readonly byEra: Map<number, Int32Array>; span?: number };

function trendModel(state: State, changes: Overlay<Changes>, latest: readonly number[], leaders: Leaders): SignalModel {
  const { offsets, days, origin } = state;
  const dayOf = (time: number) => Math.fround((time - origin) / DAY);

  /** The item's users up to a day. */
  function usersBy(item: number, day: number, changed = changes): number {
    const saved =
      item >= 0 && item + 1 < offsets.length
        ? firstAfter(days, offsets[item], offsets[item + 1], day) - offsets[item]
        : 0;
    const own = changed.size > 0 ? changed.get(item) : undefined;
    return own ? saved + countUpTo(own.gained, day) - countUpTo(own.lost, day) : saved;
  }

  const heatOf = (item: number, day: number, changed?: Overlay<Changes>) =>
    2.1 * usersBy(item, day, changed) -
    usersBy(item, day - 1, changed) -
    usersBy(item, day - 7, changed) -
    0.1 * usersBy(item, day - 60, changed);

  function leadersAt(day: number): Int32Array {
    leaders.span ??= days.reduce((span, each) => Math.max(span, -each), 0);
    const length = Math.max(1, leaders.span / ERAS);
    const era = Math.max(-ERAS, Math.min(0, Math.ceil(day / length)));
    const none = new Overlay<Changes>();
    const found =
      leaders.byEra.get(era) ??
      new Int32Array(
        topK(
          new Float32Array(offsets.length - 1).map((_, item) => heatOf(item, era * length, none)),
          PROPOSED,
        ),
      );
    leaders.byEra.set(era, found);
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
            const all = usersBy(items[row], day);
            for (let k = 0; k < 3; k++) columns[k][row] = all - usersBy(items[row], day - WINDOWS[k]);
            columns[3][row] = all;
          }
        },
        propose(pool) {
          const items = leadersAt(day);
          pool.propose(
            items,
            Float32Array.from(items, (item) => heatOf(item, day)),
            0.5,
          );
        },
        reason: (feature, item, raises) =>
          raises && feature < 3 && usersBy(item, day) > usersBy(item, day - WINDOWS[feature]) + 1
            ? { kind: "trending", days: WINDOWS[feature] }
            : undefined,
      };
    },
    update({ revisions }) {
      let changed = changes;
      const fresh = new Set(latest);
      function note(side: keyof Changes, item: number, time = Number.NaN) {
        if (Number.isNaN(time)) return;
        const old = changed.get(item) ?? { gained: [], lost: [] };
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
