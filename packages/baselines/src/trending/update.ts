import type { Change } from "@ctxrec/core";
import { type Dataset, ITEM, USER } from "@ctxrec/data";
import { concatDatasets, timesOf } from "@ctxrec/data/internal";
import { extendTimeline, filterRows } from "@ctxrec/stats/internal";
import { addTo, Counts, type Tables } from "./counts";
import { MOST_DOUBLINGS, nowOf, type Trend } from "./state";
import { eachVote, interestOf } from "./votes";

function advance(trend: Trend, change: Change): Trend {
  const moved = { ...trend, timeline: extendTimeline(trend.timeline, change) };
  const now = nowOf(moved);
  const doublings = (now - trend.anchor) / trend.halfLife;
  if (doublings < MOST_DOUBLINGS) return moved;
  return { ...moved, anchor: now, counts: Counts.from(trend.counts.save(2 ** -doublings)) };
}

/** Takes back the votes of the users and items that the change touches, and casts them again. */
export function updateTrend(trend: Trend, change: Change): Trend {
  const { added, removed, kept, forget } = change;
  const next = advance(trend, change);
  const changes: Tables = new Map();

  function cast(data: Dataset, sign: number, now: number, untimed: number): void {
    const times = timesOf(data);
    function fading(row: number): number {
      if (!times || next.halfLife === Infinity) return 1;
      return 2 ** (((Number.isNaN(times[row]) ? untimed : Math.min(now, times[row])) - next.anchor) / next.halfLife);
    }
    eachVote(data, interestOf(data, next.liked), fading, (table, item, vote) =>
      addTo(changes, table, item, sign * vote),
    );
  }

  const where = (data: Dataset, dimension: number, test: (member: number) => boolean) =>
    filterRows(data, (row) => test(data.codes[dimension][row]));
  const [items, forgotten] = [new Set(added.codes[ITEM]), new Set(forget)];
  const others = where(kept, ITEM, (item) => items.has(item));
  const replaced = where(removed, USER, (user) => !forgotten.has(user));
  cast(
    where(removed, USER, (user) => forgotten.has(user)),
    -1,
    nowOf(trend),
    -Infinity,
  );
  cast(concatDatasets([others, replaced]), -1, nowOf(trend), nowOf(next));
  cast(concatDatasets([others, added]), 1, nowOf(next), nowOf(next));
  return { ...next, counts: next.counts.plus(changes) };
}
