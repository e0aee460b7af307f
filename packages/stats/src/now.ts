// When the data ends, which is "now" for a question without a time. Neither a few misdated rows nor any number of them from
// one account may move it, so each user has one say: the time of their latest row.
import { type Dataset, USER } from "@ctxrec/data";
import { DAY, rowsWhere, timesOf } from "@ctxrec/data/internal";
import type { RowChange } from "./updating/change";

export type Timeline = {
  /** In milliseconds since 1970, or NaN where the data has no times. */
  readonly end: number;
  /** The users who were active last, and when. An update finds the new end from these. */
  readonly lastUsers: Int32Array;
  readonly lastTimes: Float64Array;
};

const UNTIMED: Timeline = { end: Number.NaN, lastUsers: new Int32Array(), lastTimes: new Float64Array() };

/** So many users are enough to tell a wrong clock from a quiet spell. */
const LAST_USERS = 64;

/** The latest times that may be misdated, at least and as a share. */
const SUSPECTS = 5;
const SUSPECT_SHARE = 0.001;

/** The latest time, but for a few that lie beyond a gap far longer than the times before it would lead one to expect. */
function endOf(all: Float64Array): number {
  const times = all.filter((time) => !Number.isNaN(time));
  if (times.length === 0) return Number.NaN;
  const suspects = Math.min(times.length >> 2, Math.max(SUSPECTS, Math.ceil(times.length * SUSPECT_SHARE)));
  // An even sample finds where the last tenth starts, so that only that is sorted.
  const step = Math.ceil(times.length / 4096);
  const sample = times.filter((_, row) => row % step === 0).sort();
  const from = step > 1 ? sample[Math.floor(sample.length * 0.9)] : -Infinity;
  const latest = times.filter((time) => time >= from).sort();
  let last = Math.max(0, latest.length - 1 - suspects);
  const longestGap = Math.max(DAY, (latest[last] - sample[sample.length >> 1]) / 5);
  while (last + 1 < latest.length && latest[last + 1] - latest[last] <= longestGap) last++;
  return latest[last];
}

function lastOf(latest: Iterable<readonly [user: number, time: number]>): Omit<Timeline, "end"> {
  const last = [...latest].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, LAST_USERS);
  return { lastUsers: Int32Array.from(last, ([user]) => user), lastTimes: Float64Array.from(last, ([, time]) => time) };
}

export function timelineOf(data: Dataset): Timeline {
  const times = timesOf(data);
  if (!times) return UNTIMED;
  const ofUsers = new Float64Array(data.space.dimensions[USER].members.length).fill(Number.NaN);
  for (let row = 0, users = data.codes[USER]; row < times.length; row++)
    if (times[row] > ofUsers[users[row]] || Number.isNaN(ofUsers[users[row]])) ofUsers[users[row]] = times[row];
  const end = Math.min(endOf(times), endOf(ofUsers));
  const from =
    ofUsers
      .filter((time) => time <= end)
      .sort()
      .at(-LAST_USERS) ?? -Infinity;
  const users = rowsWhere(ofUsers.length, (user) => ofUsers[user] >= from && ofUsers[user] <= end);
  return { end, ...lastOf(Array.from(users, (user) => [user, ofUsers[user]])) };
}

/** The end never moves back. */
export function extendTimeline({ end, lastUsers, lastTimes }: Timeline, { added, forget }: RowChange): Timeline {
  if (Number.isNaN(end)) return UNTIMED;
  const latest = new Map(Array.from(lastUsers, (user, k) => [user, lastTimes[k]]));
  for (const user of forget) latest.delete(user);
  timesOf(added)?.forEach((time, row) => {
    if (time > (latest.get(added.codes[USER][row]) ?? -Infinity)) latest.set(added.codes[USER][row], time);
  });
  const last = lastOf(latest);
  const reached = endOf(last.lastTimes);
  return { end: reached > end ? reached : end, ...last };
}

/** For a saved state. */
export const isTimeline = ({ end, lastUsers, lastTimes }: Timeline): boolean =>
  typeof end === "number" &&
  lastUsers instanceof Int32Array &&
  lastTimes instanceof Float64Array &&
  lastUsers.length === lastTimes.length;
