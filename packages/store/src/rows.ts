// Between the database's rows and the rows that `data` reads.
import type { DatasetOptions, Entry, Fields } from "@ctxrec/data";
import { sessionUser, valueKey } from "@ctxrec/data/internal";
import type { EventRow, Layout, MemberRecord } from "./tables";

/** The columns that every event may have. No context can have one of these names. */
export const ROLES = ["user", "session", "item", "rating", "event", "timestamp"] as const;

export const isRole = (name: string): boolean => ROLES.some((role) => role === name);

/** Few enough for either database's limit on a statement's parameters, and to leave the thread soon. */
export const PAGE = 1000;

export function* pagesOf<T>(values: Iterable<T>, size = PAGE): Generator<T[]> {
  let page: T[] = [];
  for (const value of values) {
    if (page.push(value) < size) continue;
    yield page;
    page = [];
  }
  if (page.length > 0) yield page;
}

export type NewEvent = Omit<EventRow, "position">;

const isAnonymous = ({ user_id, session }: Pick<EventRow, "user_id" | "session">): boolean =>
  session !== null && user_id === sessionUser(session);

export function flatten(row: NewEvent): Fields {
  const { user_id, session, item_id, rating, event, timestamp, context } = row;
  return {
    user: isAnonymous(row) ? "" : user_id,
    item: item_id,
    rating,
    ...(session !== null && { session }),
    ...(event !== null && { event }),
    ...(timestamp !== null && { timestamp }),
    ...(context !== null && JSON.parse(context)),
  };
}

/** The options that read a table of flattened events with these columns. No role is left to a guess. */
export function readingOf(
  { implicit, missing, events = {}, names }: Layout,
  columns: readonly { name: string }[],
): DatasetOptions {
  const has = (role: string) => columns.some(({ name }) => name === role);
  const roles = ROLES.filter((role) => role !== "timestamp" && has(role));
  // The reader would take the weight of a type that has yet to come for a slip.
  const weights = Object.entries(events).filter(([type]) =>
    names.event?.some((name) => valueKey(name) === valueKey(type)),
  );
  return {
    columns: Object.fromEntries(roles.map((role) => [role, role])),
    implicit,
    missing,
    decimal: ".",
    ...(weights.length > 0 && has("event") && { events: Object.fromEntries(weights) }),
    types: has("timestamp") ? { timestamp: "time" } : {},
  };
}

export const eventEntry = (row: EventRow): Entry => ({
  kind: "event",
  position: row.position,
  user: row.user_id,
  row: flatten(row),
});

export const memberEntries = (records: readonly MemberRecord[]): Entry[] =>
  records.flatMap(({ dimension: kind, id, position, attributes, withdrawn }) =>
    kind === "user" || kind === "item"
      ? { kind, id, position, attributes: JSON.parse(attributes), withdrawn: withdrawn === 1 }
      : [],
  );

/** A time as ISO 8601, keeping the offset that gives its local hour. */
export function timeText({ instant, offset }: { instant: number; offset: number }): string {
  const local = new Date(instant + offset).toISOString();
  if (offset === 0) return local;
  return `${local.slice(0, -1)}${offset < 0 ? "-" : "+"}${new Date(Math.abs(offset)).toISOString().slice(11, 16)}`;
}
