// When the data ends, which is "now" for a question without a time. Neither a few misdated events nor any number of them
// from one account may move it.
import { topK } from "@ctxrec/core/internal";
import { type Dataset, USER } from "@ctxrec/data";
import { concatenate, timesOf } from "@ctxrec/data/internal";
import { endOfTimes } from "@ctxrec/stats/internal";
import type { Events } from "./events";
import type { Histories } from "./histories";

export type Timeline = {
  /** NaN where the data has no times. */
  readonly end: number;
  /** The latest times, from which an update finds the new end. */
  readonly lastTimes: Float64Array;
};

/** So many of the latest times are enough to tell a misdated event from a quiet spell. */
const LAST_TIMES = 64;

const lastOf = (times: Float64Array, end = Infinity) =>
  Float64Array.from(
    topK(times, LAST_TIMES, (row) => times[row] <= end),
    (row) => times[row],
  );

export function timelineOf({ times, offsets }: Events): Timeline {
  if (!times) return { end: Number.NaN, lastTimes: new Float64Array() };
  const ofUsers = new Float64Array(offsets.length - 1).map((_, user) =>
    offsets[user] < offsets[user + 1] ? times[offsets[user + 1] - 1] : Number.NaN,
  );
  const end = Math.min(endOfTimes(times), endOfTimes(ofUsers));
  return { end, lastTimes: lastOf(times, end) };
}

/** Each user adds one time, and none if they are past the end already. */
export function extendTimeline({ end, lastTimes }: Timeline, added: Dataset, histories: Histories): Timeline {
  const times = Number.isNaN(end) ? null : timesOf(added);
  if (!times) return { end, lastTimes };
  const byUser = new Map<number, number>();
  for (const [row, user] of added.codes[USER].entries())
    if (times[row] > (byUser.get(user) ?? -Infinity)) byUser.set(user, times[row]);
  const fresh = [...byUser].flatMap(([user, time]) =>
    (histories.of(user).events.times?.at(-1) ?? end) > end ? [] : [time],
  );
  const all = concatenate(Float64Array, [lastTimes, fresh]);
  return { end: Math.max(end, endOfTimes(all)), lastTimes: lastOf(all) };
}
