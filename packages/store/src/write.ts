import { type Changes, type Entry, type Fields, InputError, type MemberRow, type Write } from "@ctxrec/data";
import { idKey, sessionUser } from "@ctxrec/data/internal";
import { sql } from "kysely";
import { checkEvents, located } from "./check-events";
import type { Database, Queries } from "./databases/database";
import { BLOCK, readState, writeState } from "./format";
import { namer } from "./layout";
import { eventEntry, memberEntries, type NewEvent, pagesOf } from "./rows";
import type { EventRow, Layout, MemberRecord, State } from "./tables";

type Member = MemberRow & { readonly withdrawn?: boolean };

/** The changes of one write. Each takes the next position. */
class Writer {
  #state: State;
  #layout: Layout;

  constructor(
    readonly queries: Queries,
    readonly before: State,
  ) {
    this.#state = before;
    this.#layout = before.layout;
  }

  /** Gives the events whose ids were new. */
  async addEvents(events: readonly NewEvent[]): Promise<EventRow[]> {
    const first = this.#state.position + 1;
    const rows = events.map((event, k) => ({ position: first + k, ...event }));
    const { numInsertedOrUpdatedRows: count } = await this.queries
      .insertInto("ctxrec_events")
      .values(rows)
      .onConflict((conflict) => conflict.column("id").where("id", "is not", null).doNothing())
      .executeTakeFirstOrThrow();
    if (!count) return [];
    const lastEvent = first + rows.length - 1;
    this.#state = { ...this.#state, position: lastEvent, lastEvent };
    if (Number(count) === rows.length) return rows;
    const inserted = this.queries.selectFrom("ctxrec_events").select("position").where("position", ">=", first);
    return (await inserted.orderBy("position").execute()).map(({ position }) => rows[position - first]);
  }

  /** Merges attributes into those that the members have. Gives the members that this changed. */
  async setMembers(dimension: string, members: readonly Member[]): Promise<MemberRecord[]> {
    const ids = members.map(({ id }) => id);
    const table = this.queries.selectFrom("ctxrec_members").selectAll();
    const found = await table.where("dimension", "=", dimension).where("id", "in", ids).execute();
    const known = new Map(found.map((record) => [record.id, record]));
    const changed = new Map<string, MemberRecord>();
    for (const member of members) {
      const { id } = member;
      const old = changed.get(id) ?? known.get(id);
      const attributes = JSON.stringify({ ...JSON.parse(old?.attributes ?? "{}"), ...member.attributes });
      const withdrawn = Number(member.withdrawn ?? old?.withdrawn ?? 0);
      if (attributes !== old?.attributes || withdrawn !== old.withdrawn)
        changed.set(id, { dimension, id, position: this.#advance(1), attributes, withdrawn });
    }
    const records = [...changed.values()];
    if (records.length === 0) return records;
    await this.queries
      .insertInto("ctxrec_members")
      .values(records)
      .onConflict((conflict) =>
        conflict.columns(["dimension", "id"]).doUpdateSet(({ ref }) => ({
          position: ref("excluded.position"),
          attributes: ref("excluded.attributes"),
          withdrawn: ref("excluded.withdrawn"),
        })),
      )
      .execute();
    return records;
  }

  /** Deletes a user's rows, with those of their sessions from before they signed in. */
  async forget(user: string): Promise<Entry[]> {
    const { queries } = this;
    const [size, last] = [BLOCK, Math.floor(this.#state.lastEvent / BLOCK)].map((number) => sql.lit(number));
    const inAnyBlock = sql<boolean>`"position" / ${size} in (
      with recursive blocks (block) as (select 0 union all select block + 1 from blocks where block < ${last})
      select block from blocks)`;
    const sessions = await queries
      .selectFrom("ctxrec_events")
      .select("session")
      .distinct()
      .where(inAnyBlock)
      .where("user_id", "=", user)
      .execute();
    const names = new Set([user, ...sessions.flatMap(({ session }) => (session === null ? [] : sessionUser(session)))]);
    const entries: Entry[] = [];
    for (const id of names) {
      const events = queries.deleteFrom("ctxrec_events").where(inAnyBlock).where("user_id", "=", id);
      const members = queries.deleteFrom("ctxrec_members").where("dimension", "=", "user").where("id", "=", id);
      const deleted = [await events.executeTakeFirstOrThrow(), await members.executeTakeFirstOrThrow()];
      if (!deleted.some(({ numDeletedRows }) => numDeletedRows)) continue;
      const position = this.#advance(1);
      await queries.insertInto("ctxrec_forgotten").values({ position, user_id: id }).execute();
      this.#state = { ...this.#state, forgot: position };
      entries.push({ kind: "forget", id, position });
      await new Promise(setImmediate);
    }
    return entries;
  }

  setLayout(layout: Layout): void {
    this.#layout = layout;
  }

  /** The state to keep, which is `before` itself if nothing changed. */
  finish(): State {
    if (JSON.stringify(this.#layout) !== JSON.stringify(this.before.layout)) {
      const reshaped = this.#advance(1);
      this.#state = { ...this.#state, layout: this.#layout, reshaped };
    }
    return this.#state;
  }

  #advance(count: number): number {
    this.#state = { ...this.#state, position: this.#state.position + count };
    return this.#state.position;
  }
}

export const writing = <T>(database: Database, work: (writer: Writer) => Promise<T>) =>
  database.write(async (queries) => {
    const writer = new Writer(queries, await readState(queries));
    const result = await work(writer);
    const state = writer.finish();
    if (state !== writer.before) await writeState(queries, state);
    return { result, from: writer.before.position, state };
  });

function checkedId(id: string): string {
  if (idKey(id) === "") throw new InputError("the id is empty");
  return idKey(id);
}

/** It refuses a write before it has changed anything. */
async function entriesOf(writer: Writer, write: Write): Promise<Entry[]> {
  const entries: Entry[] = [];
  if ("id" in write) {
    const id = checkedId(write.id);
    if (write.kind === "forget") return writer.forget(id);
    return memberEntries(await writer.setMembers("item", [{ id, attributes: {}, withdrawn: true }]));
  }
  if (write.kind === "events") {
    if (write.events.length === 0) return [];
    const { rows, layout } = checkEvents(write.events, writer.before.layout);
    for (const page of pagesOf(rows)) entries.push(...(await writer.addEvents(page)).map(eventEntry));
    writer.setLayout(layout);
    return entries;
  }
  const names = namer(writer.before.layout);
  const check = (id: string, fields: Fields) => ({
    id: checkedId(id),
    attributes: names.rename(write.kind, fields),
    withdrawn: false,
  });
  const members = write.rows.map(({ id, attributes }, k) => located("rows", k, id, () => check(id, attributes)));
  for (const page of pagesOf(members)) entries.push(...memberEntries(await writer.setMembers(write.kind, page)));
  writer.setLayout(names.layout());
  return entries;
}

/** Does a write inside a transaction, whose state the caller keeps. */
export async function changesOf(queries: Queries, before: State, write: Write): Promise<Changes & { state: State }> {
  const writer = new Writer(queries, before);
  const entries = (await entriesOf(writer, write)).sort((a, b) => a.position - b.position);
  const state = writer.finish();
  return { state, from: before.position, to: state.position, entries };
}
