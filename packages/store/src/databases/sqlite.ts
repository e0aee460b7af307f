import { closeSync, existsSync, openSync, realpathSync, statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { getSystemErrorMap } from "node:util";
import { InputError } from "@ctxrec/data";
import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import Libsql from "libsql/promise";
import { LRUCache } from "lru-cache";
import type { Tables } from "../tables";
import { type Database, PATIENCE_MS } from "./database";

// Each event touches a page of each index, so small pages and rare checkpoints make a commit a quarter cheaper.
const SETTINGS = `pragma page_size = 1024; pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on;
  pragma wal_autocheckpoint = 32000; pragma cache_size = -65536; pragma journal_size_limit = ${64 << 20};
  pragma temp_store = file`;

const EMPTY_LOG = "pragma wal_checkpoint(truncate)";

interface Statement {
  all(parameters: readonly unknown[]): Promise<never[]>;
  run(parameters: readonly unknown[]): { changes: number };
}

/**
 * Kysely's own driver blocks. libsql runs `exec` on another thread, and all waiting is in `begin` and `commit`: for
 * other writers, and for the disk. So a slow write holds up no request.
 */
function connect(path: string, begin: string) {
  const file = new Libsql(path, { timeout: PATIENCE_MS });
  const statements = new LRUCache<string, Statement>({ max: 100, fetchMethod: (sql) => file.prepare(sql) });
  const connection: DatabaseConnection = {
    async executeQuery({ sql, parameters, query }) {
      const statement = await statements.forceFetch(sql);
      if (query.kind === "SelectQueryNode") return { rows: await statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    },
    streamQuery() {
      throw new TypeError("the store reads in pages");
    },
  };
  let turn = Promise.resolve();
  let release = () => {};
  const driver: Driver = {
    init: async () => {},
    acquireConnection: () =>
      new Promise((acquired) => {
        turn = turn.then(
          () =>
            new Promise((released) => {
              release = released;
              acquired(connection);
            }),
        );
      }),
    releaseConnection: async () => release(),
    beginTransaction: () => file.exec(begin),
    commitTransaction: () => file.exec("commit"),
    // On a full disk SQLite has rolled back already, and a second try would hide the cause.
    rollbackTransaction: async () =>
      (file as unknown as { inTransaction: boolean }).inTransaction && file.exec("rollback"),
    destroy: () => turn.then(() => file.close()),
  };
  const queries = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (queries) => new SqliteIntrospector(queries),
    },
  });
  /** Runs statements, and then `after`, between transactions. */
  const exec = <T = void>(sql: string, after?: () => T): Promise<T> =>
    queries.connection().execute(() => file.exec(sql).then(after));
  return { queries, exec };
}

/** The file's real path, which libsql cannot take for a URL. A new file is its owner's alone, as it will hold people. */
function locate(path: string, create: boolean): string {
  try {
    // Closing any handle on a file drops the process's SQLite locks on it, so an existing file is never opened here.
    if (create && !existsSync(path)) closeSync(openSync(path, "a", 0o600));
    if (statSync(path).isFile()) return realpathSync(path);
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw new InputError(`cannot open the store ${path}: ${reason}`);
  }
  throw new InputError(`cannot open the store ${path}: it is not a regular file`);
}

const isBusy = (error: unknown) => (error as { code?: string }).code === "SQLITE_BUSY";

/** When two connections switch a new file to WAL at once, SQLite refuses one without waiting for its timeout. */
async function configure(exec: (sql: string) => Promise<void>): Promise<void> {
  for (const deadline = performance.now() + PATIENCE_MS; ; await setTimeout(10)) {
    try {
      return await exec(SETTINGS);
    } catch (error) {
      if (!isBusy(error) || performance.now() >= deadline) throw error;
    }
  }
}

export async function openSqlite(name: string, create: boolean): Promise<Database> {
  const path = locate(name, create);
  const [writer, reader] = [connect(path, "begin immediate"), connect(path, "begin")];
  await configure(writer.exec);
  const emptyLog = () => writer.exec(EMPTY_LOG);
  let guard: Libsql | undefined;
  let held = false;
  return {
    name,
    isShared: false,
    // An integer key is the row's own id, and needs no index.
    types: { position: "integer", bytes: "blob" },
    write: (work) => writer.queries.transaction().execute(work),
    read: (work) => reader.queries.transaction().execute(work),
    withoutStatistics: () => [],
    emptyLog,
    // `secure_delete` zeroes a row, but not the copies that moving it between pages has left. Only a vacuum clears those.
    async rewrite() {
      const vacuum = writer.exec("vacuum");
      // Asked for at once, so that no write comes between, and also after a vacuum that has filled the disk.
      const [, left] = await Promise.all([vacuum, writer.exec(EMPTY_LOG, () => statSync(`${path}-wal`).size)]);
      return left === 0;
    },
    // An open transaction on an empty database beside the store, which the system ends if the process dies.
    async lock() {
      if (held) return undefined;
      guard ??= new Libsql(`${path}-lock`, {});
      held = true;
      try {
        await guard.exec("pragma journal_mode = off; begin immediate");
      } catch (error) {
        held = false;
        if (isBusy(error)) return undefined;
        throw error;
      }
      return async () => {
        await guard?.exec("rollback");
        held = false;
      };
    },
    async close() {
      // The file then stands alone, for whoever copies it.
      await emptyLog().catch(() => {});
      await Promise.all([writer.queries.destroy(), reader.queries.destroy()]);
      guard?.close();
    },
  };
}
