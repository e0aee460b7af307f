import type { Kysely } from "kysely";
import type { Tables } from "../tables";

export type Queries = Kysely<Tables>;

/** All that differs between SQLite and Postgres. The queries themselves are written once. */
export interface Database {
  /** What messages call it. It holds no password. */
  readonly name: string;
  readonly isShared: boolean;
  readonly types: { readonly position: string; readonly bytes: string };
  /** A transaction that no other writer is inside, in any process. It is on disk when this resolves. */
  write<T>(work: (queries: Queries) => Promise<T>): Promise<T>;
  /** A transaction that sees one moment, and waits for no writer. */
  read<T>(work: (queries: Queries) => Promise<T>): Promise<T>;
  /** Takes a lock that dies with its process, unless it is taken. Gives the function that frees it. */
  lock(): Promise<(() => Promise<void>) | undefined>;
  /** The statements that keep the planner from holding samples of these columns, which no deletion would reach. */
  withoutStatistics(table: string, columns: readonly string[]): string[];
  /** Leaves no old version of a page in a log of its own, unless a reader still needs it. */
  emptyLog(): Promise<void>;
  /** Writes the tables anew, so that their files hold nothing of deleted rows. False if a reader still needed those. */
  rewrite(): Promise<boolean>;
  close(): Promise<void>;
}

/** How long a write waits for another, or for a connection. */
export const PATIENCE_MS = 5000;
