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
    // Deleted rows leave the files when Postgres next vacuums them.
    scrub: async () => {},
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
