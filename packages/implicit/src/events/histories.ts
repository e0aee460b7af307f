import type { Change } from "@ctxrec/core";
import { type Dataset, ITEM, UNKNOWN, USER } from "@ctxrec/data";
import { rowsWhere, runningTotals, timesOf } from "@ctxrec/data/internal";
import { Overlay } from "@ctxrec/stats";
import { lengthened } from "@ctxrec/stats/internal";
import { type Events, eventsOfUser, inTimeOrder, joinEvents, type Sequence, selectEvents, sliceOf } from "./events";
import { interestOf, type Verdicts, withUnrated } from "./interest";
import { type Revision, revisionOf } from "./revision";

/** One user's events. The last `appended` of them came after the fit. */
export type History = { readonly events: Sequence; readonly appended: number };

export type SavedHistories = { readonly events: Events; readonly appended: Int32Array };

/** Everyone's events: the saved table, and in front of it the users whom updates have changed. */
export class Histories {
  constructor(
    private readonly saved: SavedHistories,
    private readonly changed = new Overlay<History>(),
  ) {}

  of(user: number): History {
    const { events, appended } = this.saved;
    return this.changed.get(user) ?? { events: eventsOfUser(events, user), appended: appended[user] ?? 0 };
  }

  /** Some rows as a sequence for each user, with the columns that the saved events have. */
  private byUser(data: Dataset, verdicts: Verdicts | null): Map<number, Sequence> {
    const { times, sessions, contexts } = this.saved.events;
    const all: Sequence = {
      items: data.codes[ITEM],
      weights: interestOf(data, verdicts),
      times: times && (timesOf(data) as Float64Array),
      sessions: sessions && (data.sessions ?? new Int32Array(data.size).fill(UNKNOWN)),
      contexts: contexts.map((_, k) => data.codes[ITEM + 1 + k]),
    };
    const rows = new Map<number, number[]>();
    for (const [row, user] of data.codes[USER].entries()) rows.get(user)?.push(row) ?? rows.set(user, [row]);
    return new Map([...rows].map(([user, own]) => [user, selectEvents(all, own)]));
  }

  /** An added event without a time happened at `now`, and after its user's others. */
  update({ added, removed, forget }: Change, verdicts: Verdicts | null, now: number): [Histories, Revision[]] {
    const [arriving, leaving] = [withUnrated(added), removed].map((data) => this.byUser(data, verdicts));
    const forgotten = new Set(forget);
    let { changed } = this;
    const revisions = [...new Set([...forget, ...arriving.keys()])].map((user) => {
      const { events: before, appended } = this.of(user);
      const stay = forgotten.has(user) ? sliceOf(before, 0, 0) : without(before, leaving.get(user));
      const fresh = arriving.get(user) ?? sliceOf(before, 0, 0);
      const joined = joinEvents([stay, fresh]);
      const { times } = joined;
      for (let k = stay.items.length; times && k < times.length; k++)
        if (Number.isNaN(times[k])) times[k] = Math.max(now, times[k - 1] || now);
      const after = inTimeOrder(joined);
      changed = changed.with(user, { events: after, appended: fresh.items.length + (stay.items.length && appended) });
      return revisionOf(before, after);
    });
    return [new Histories(this.saved, changed), revisions];
  }

  /** Those whose events are not the ones that were fitted on. */
  changedUsers(): Int32Array {
    const { appended } = this.saved;
    const users = new Set(rowsWhere(appended.length, (user) => appended[user] > 0));
    this.changed.forEach((_, user) => void users.add(user));
    return Int32Array.from(users).sort();
  }

  /** One table again, for `users` users. */
  merged(users: number): SavedHistories {
    const { saved, changed } = this;
    if (changed.size === 0) return saved;
    const old = saved.events.offsets;
    const starts = lengthened(old, users + 1).fill(saved.events.items.length, old.length);
    const counts = starts.subarray(1).map((end, user) => end - starts[user]);
    const appended = lengthened(saved.appended, users);
    const parts: Sequence[] = [];
    let next = 0;
    changed.forEach((history, user) => {
      parts.push(sliceOf(saved.events, starts[next], starts[user]), history.events);
      [counts[user], appended[user], next] = [history.events.items.length, history.appended, user + 1];
    });
    parts.push(sliceOf(saved.events, starts[next]));
    return { events: { offsets: runningTotals(counts), ...joinEvents(parts) }, appended };
  }
}

/** Drops one event for each that leaves: the one with its item and weight, and its time if there is such a one. */
function without(events: Sequence, leaving?: Sequence): Sequence {
  if (!leaving) return events;
  const gone = new Uint8Array(events.items.length);
  const places = new Map<number, number[]>();
  for (const [k, item] of events.items.entries()) places.get(item)?.push(k) ?? places.set(item, [k]);
  for (const [row, item] of leaving.items.entries()) {
    const alike = places.get(item)?.filter((k) => !gone[k] && events.weights[k] === leaving.weights[row]) ?? [];
    const found = alike.find((k) => events.times?.[k] === leaving.times?.[row]) ?? alike[0];
    if (found !== undefined) gone[found] = 1;
  }
  return selectEvents(
    events,
    rowsWhere(gone.length, (k) => gone[k] === 0),
  );
}
