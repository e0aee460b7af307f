import type { Changes, Entry, EventStore } from "@ctxrec/data";
import type { Queries } from "./databases/database";
import { readState } from "./format";
import { eventEntry, memberEntries, PAGE } from "./rows";
import type { Tables } from "./tables";

type Positioned = "ctxrec_events" | "ctxrec_members" | "ctxrec_forgotten";

/** A table's next rows, in order. */
export const pageAfter = <T extends Positioned>(queries: Queries, table: T, position: number) =>
  queries
    .selectFrom(table as Positioned)
    .selectAll()
    .where("position", ">", position)
    .orderBy("position")
    .limit(PAGE)
    .execute() as unknown as Promise<Tables[T][]>;

export async function changesAfter(queries: Queries, after?: number): Promise<Changes> {
  const state = await readState(queries);
  const from = after ?? state.position;
  if (from >= state.position) return { state, from, to: state.position, entries: [] };
  const events = await pageAfter(queries, "ctxrec_events", from);
  const members = await pageAfter(queries, "ctxrec_members", from);
  const forgotten = await pageAfter(queries, "ctxrec_forgotten", from);
  // Past the end of a full page, that table may have more.
  const to = Math.min(...[events, members, forgotten].map((page) => page[PAGE - 1]?.position ?? state.position));
  const entries: Entry[] = [
    ...events.map(eventEntry),
    ...memberEntries(members),
    ...forgotten.map(({ position, user_id }) => ({ kind: "forget" as const, position, id: user_id })),
  ];
  return {
    state,
    from,
    to,
    entries: entries.filter(({ position }) => position <= to).sort((a, b) => a.position - b.position),
  };
}

export async function forgottenAfter(queries: Queries, after: number): ReturnType<EventStore["forgotten"]> {
  const rows = await queries.selectFrom("ctxrec_forgotten").select("user_id").where("position", ">", after).execute();
  return { users: rows.map(({ user_id }) => user_id), state: await readState(queries) };
}
