// The store's format, its migrations, and the one row that holds its state.
import { InputError } from "@ctxrec/data";
import { sql } from "kysely";
import type { Database, Queries } from "./databases/database";
import type { State } from "./tables";

const EMPTY: State = { position: 0, lastEvent: 0, reshaped: 0, forgot: 0, erased: 0, layout: { names: {} } };

/**
 * The index of users has a part for each block of this many positions. A write then touches only the last few pages, where
 * one part for all would have it touch a page for each event. Finding a user's events, which is rare, asks every block.
 */
export const BLOCK = 4096;

/** The statements that take a store from each format to the next. Never change one that was released: add another. */
const MIGRATIONS: readonly ((database: Database) => readonly string[])[] = [
  ({ types, withoutStatistics }) => [
    `create table ctxrec_events (
       "position" ${types.position} primary key, id text, user_id text not null, session text, item_id text not null,
       rating double precision, event text, "timestamp" text, context text)`,
    "create unique index ctxrec_events_id on ctxrec_events (id) where id is not null",
    `create index ctxrec_events_user on ctxrec_events (("position" / ${BLOCK}), user_id)`,
    `create table ctxrec_members (
       dimension text not null, id text not null, "position" ${types.position} not null unique, attributes text not null,
       withdrawn integer not null, primary key (dimension, id))`,
    `create table ctxrec_forgotten ("position" ${types.position} primary key, user_id text not null)`,
    `create table ctxrec_model (part integer primary key, bytes ${types.bytes} not null)`,
    ...withoutStatistics("ctxrec_events", ["id", "user_id", "session", '"timestamp"', "context"]),
    ...withoutStatistics("ctxrec_members", ["id", "attributes"]),
    ...withoutStatistics("ctxrec_forgotten", ["user_id"]),
  ],
];

const FORMAT = MIGRATIONS.length;

function checkFormat(format: number): void {
  if (format > FORMAT)
    throw new InputError(`the store has format ${format}, and this ctxrec reads ${FORMAT}. Upgrade ctxrec`);
}

export async function readState(queries: Queries): Promise<State> {
  const { format, state } = await queries.selectFrom("ctxrec_state").selectAll().executeTakeFirstOrThrow();
  checkFormat(format);
  return JSON.parse(state);
}

export async function writeState(queries: Queries, state: State): Promise<void> {
  await queries
    .updateTable("ctxrec_state")
    .set({ state: JSON.stringify(state) })
    .execute();
}

const formatOf = async (queries: Queries) =>
  (await queries.selectFrom("ctxrec_state").select("format").executeTakeFirst())?.format ?? 0;

/** One transaction, which Kysely's Migrator does not give SQLite: a process that is killed leaves no half of a store. */
export async function migrate(database: Database): Promise<void> {
  // A store that is up to date opens without waiting for a writer, and with no right to write.
  if ((await database.read(formatOf).catch(() => 0)) === FORMAT) return;
  await database.write(async (queries) => {
    await sql`create table if not exists ctxrec_state (format integer not null, state text not null)`.execute(queries);
    const format = await formatOf(queries);
    checkFormat(format);
    if (format === 0)
      await queries
        .insertInto("ctxrec_state")
        .values({ format, state: JSON.stringify(EMPTY) })
        .execute();
    for (const statement of MIGRATIONS.slice(format).flatMap((migration) => migration(database)))
      await sql.raw(statement).execute(queries);
    await queries.updateTable("ctxrec_state").set({ format: FORMAT }).execute();
  });
}
