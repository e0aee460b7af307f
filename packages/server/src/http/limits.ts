/** A request past one of these is refused before any scoring. docs/server.md lists them. */
export const LIMITS = {
  bodyBytes: 1_048_576,
  /** Strings, numbers, lists and objects in one body. */
  values: 20_000,
  /** Names in one object, such as the conditions of `where`. */
  names: 100,
  n: 1000,
  combinations: 100_000,
  queries: 1000,
  ratings: 1000,
} as const;
