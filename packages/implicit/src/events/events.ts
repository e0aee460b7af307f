import { type Dataset, groupRows, ITEM, USER } from "@ctxrec/data";
import { countTo, gather, sortRows, timesOf } from "@ctxrec/data/internal";
import { codingOf } from "@ctxrec/stats/internal";

/** Events as columns, oldest first. A column that the ranker has no use for is null. */
export type Sequence = {
  readonly items: Int32Array;
  /** Interest above 0, and evidence against the item at or below it. */
  readonly weights: Float32Array;
  /** Milliseconds since 1970. */
  readonly times: Float64Array | null;
  readonly sessions: Int32Array | null;
  /** A code for each context, kept where people come back to items. */
  readonly contexts: readonly Int32Array[];
};

/** Every user's events: user u has those from `offsets[u]` up to `offsets[u + 1]`. */
export type Events = Sequence & { readonly offsets: Int32Array };

export type Column = Int32Array | Float32Array | Float64Array;

const blankLike = <T extends Column>(column: T, length: number): T =>
  new (column.constructor as new (length: number) => T)(length);

/** A sequence made column by column. `pick` gives the same column of another sequence. */
function mapColumns(like: Sequence, make: <T extends Column>(column: T, pick: (other: Sequence) => T) => T): Sequence {
  return {
    items: make(like.items, ({ items }) => items),
    weights: make(like.weights, ({ weights }) => weights),
    times: like.times && make(like.times, ({ times }) => times as Float64Array),
    sessions: like.sessions && make(like.sessions, ({ sessions }) => sessions as Int32Array),
    contexts: like.contexts.map((column, k) => make(column, ({ contexts }) => contexts[k])),
  };
}

export const sliceOf = (sequence: Sequence, from: number, to?: number): Sequence =>
  mapColumns(sequence, (column) => column.subarray(from, to) as typeof column);

export const selectEvents = (sequence: Sequence, rows: ArrayLike<number>): Sequence =>
  mapColumns(sequence, (column) => gather(column, rows, blankLike(column, rows.length)));

export function joinEvents(parts: readonly Sequence[]): Sequence {
  const size = parts.reduce((sum, { items }) => sum + items.length, 0);
  return mapColumns(parts[0], (column, pick) => {
    const joined = blankLike(column, size);
    let end = 0;
    for (const part of parts) {
      joined.set(pick(part), end);
      end += part.items.length;
    }
    return joined;
  });
}

/** A user whom the table lacks has no events. */
export const eventsOfUser = (events: Events, user: number): Sequence =>
  user >= 0 && user + 1 < events.offsets.length
    ? sliceOf(events, events.offsets[user], events.offsets[user + 1])
    : sliceOf(events, 0, 0);

/** Whether one event is known to follow another. */
export const isOrdered = ({ times, sessions }: Sequence): boolean => times !== null || sessions !== null;

/** Sorts a few rows by time, in place. Rows of one time keep their order, and those without a time come first. */
function sortByTime(rows: Int32Array, times: Float64Array): Int32Array {
  const timeAt = (row: number) => (Number.isNaN(times[row]) ? -Number.MAX_VALUE : times[row]);
  for (let k = 1; k < rows.length; k++)
    if (timeAt(rows[k]) < timeAt(rows[k - 1])) return rows.sort((a, b) => timeAt(a) - timeAt(b) || a - b);
  return rows;
}

export function inTimeOrder(sequence: Sequence): Sequence {
  const { times } = sequence;
  if (!times || times.every((time, k) => k === 0 || time >= times[k - 1])) return sequence;
  return selectEvents(sequence, sortByTime(countTo(times.length), times));
}

/** A dataset's events, and the row of each. Without times or sessions the file's order says nothing, and is dropped. */
export function eventsOf(data: Dataset, weights: Float32Array): { events: Events; rows: Int32Array } {
  const column = timesOf(data);
  const times = column?.some((time) => !Number.isNaN(time)) ? column : null;
  const { sessions = null, space, codes } = data;
  const ordered = times !== null || sessions !== null;
  const users = codingOf(data, USER);
  const { offsets, rows } = ordered ? groupRows(users.codes, users.count) : sortRows(users, codingOf(data, ITEM));
  for (let user = 0; times && user < users.count; user++)
    sortByTime(rows.subarray(offsets[user], offsets[user + 1]), times);
  const contexts = ordered && space.implicit ? codes.slice(ITEM + 1) : [];
  return {
    events: { offsets, ...selectEvents({ items: codes[ITEM], weights, times, sessions, contexts }, rows) },
    rows,
  };
}
