import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@ctxrec/data";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Tables } from "../tables";
import { type Database, PATIENCE_MS } from "./database";

/** Advisory locks belong to a whole database, so the first half of the key keeps the stores of its schemas apart. */
const keyOf = (purpose: string) => `hashtext(coalesce(current_schema(), '')), hashtext('ctxrec ${purpose}')`;

const ignore = () => {};

function nameOf(url: string): string {
  if (!URL.canParse(url))
    throw new InputError("the store's URL is malformed. Percent-encode any # / ? or @ in its password");
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

/** A plain vacuum only marks space as free. A full one writes new files, but with any row that some snapshot can still see. */
async function vacuumFull(url: string): Promise<boolean> {
  // Not of the pool, whose queries have a time limit.
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true });
  client.on("error", ignore);
  try {
    await client.connect();
    const [{ now }] = (await client.query("select (txid_current() % 4294967296)::text as now")).rows;
    const older =
      "select from pg_stat_activity where datname = current_database() and age(backend_xmin) >= age($1::xid)";
    for (const end = performance.now() + PATIENCE_MS; (await client.query(older, [now])).rowCount; await sleep(50))
      if (performance.now() > end) return false;
    await client.query(`set lock_timeout = ${PATIENCE_MS}; set statement_timeout = 0`);
    await client.query("vacuum (full) ctxrec_events, ctxrec_members, ctxrec_forgotten, ctxrec_model");
    return true;
  } finally {
    await client.end();
  }
}

export function openPostgres(url: string): Database {
  const name = nameOf(url);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: 2 * PATIENCE_MS,
    keepAlive: true,
    // Positions are bigints, and far below 2^53.
    types: { getTypeParser: (id) => (id === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(id)) },
  });
  // A connection that breaks fails its next query. Unheard, the event would end the process.
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const queries = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  // Writers take turns, so positions are in the order of the commits and a reader misses none. One that hangs is cut off.
  const takeTurn = sql.raw(
    `set local lock_timeout = ${PATIENCE_MS}; set local idle_in_transaction_session_timeout = '60s';
     select pg_advisory_xact_lock(${keyOf("write")})`,
  );
  return {
    name,
    isShared: true,
    types: { position: "bigint", bytes: "bytea" },
    write: (work) =>
      queries
        .transaction()
        .setIsolationLevel("read committed")
        .execute(async (transaction) => {
          await takeTurn.execute(transaction);
          return work(transaction);
        }),
    read: (work) => queries.transaction().setIsolationLevel("repeatable read").execute(work),
    withoutStatistics: (table, columns) =>
      columns.map((column) => `alter table ${table} alter column ${column} set statistics 0`),
    emptyLog: async () => {},
    rewrite: () => vacuumFull(url),
    async lock() {
      const client = await pool.connect();
      // Ending the connection frees the lock, whatever state it is in.
      const free = async () => client.release(true);
      try {
        const { rows } = await client.query(`select pg_try_advisory_lock(${keyOf("refit")}) as taken`);
        if (rows[0].taken) return () => client.query("select pg_advisory_unlock_all()").then(free, free);
      } catch (error) {
        await free();
        throw error;
      }
      client.release();
      return undefined;
    },
    close: () => queries.destroy(),
  };
}
