/** A request past one of these is refused before any scoring. docs/server.md lists them. */
export const LIMITS = {
  bodyBytes: 1_048_576,
  /** Strings, numbers, lists and objects in one body. */
  values: 20_000,
  /** Names in one object, such as the conditions of `where`. */
  names: 100,
  n: 1000,
  /** `offset` and `shortlist`. */
  depth: 5000,
  combinations: 100_000,
  /** Entries in `queries`, `ratings`, `events` or `rows`. */
  batch: 1000,
  /** Characters in an id or a name that is written. Postgres indexes no more than 2,700 bytes. */
  idLength: 500,
} as const;
