export interface Simulation {
  /** Default: 5,000. No cell occurs twice, so there must be room: at most `users × items`. */
  readonly rows?: number;
  /** Default: one for each 50 rows. */
  readonly users?: number;
  /** Default: twice the square root of the rows. */
  readonly items?: number;
  /** The number of values of each context. Those with more than five get a roll-up level. Default: [4, 3, 2]. */
  readonly contexts?: readonly number[];
  /** The share of context values that are unknown. Default: 0. */
  readonly unknown?: number;
  /** The share of pairs that come again in another context. Default: 0.1. */
  readonly repeats?: number;
  /** How far the first items outdraw the rest, from 0 up to, but never, 1. Default: 0.6. */
  readonly skew?: number;
  /** Gives users a group and an age, and items a genre and tags. Default: true. */
  readonly attributes?: boolean;
  /** How many tags each item has. Default: 3. */
  readonly tags?: number;
  /** Adds a time dimension, which has no effect. Default: false. */
  readonly timestamps?: boolean;
  /** Scales every planted effect. With 0 the rows are pure noise. Default: 1. */
  readonly signal?: number;
  /** Makes a log of counts instead of ratings from 1 to 5. Default: false. */
  readonly implicit?: boolean;
  /** Default: 1. */
  readonly seed?: number;
}

export function withDefaults({ rows = 5000, ...given }: Simulation): Required<Simulation> {
  return {
    rows,
    users: Math.ceil(rows / 50),
    items: Math.max(100, Math.ceil(2 * Math.sqrt(rows))),
    contexts: [4, 3, 2],
    unknown: 0,
    repeats: 0.1,
    skew: 0.6,
    attributes: true,
    tags: 3,
    timestamps: false,
    signal: 1,
    implicit: false,
    seed: 1,
    ...given,
  };
}

/** Shapes that strain an estimator in different ways, at any size: `simulate(SHAPES.manyUsers(1e6))`. */
export const SHAPES = {
  typical: (rows) => ({ rows }),
  manyUsers: (rows) => ({ rows, users: Math.ceil(rows / 3), items: Math.max(100, Math.ceil(rows / 30)) }),
  manyItems: (rows) => ({ rows, items: Math.max(100, Math.ceil(rows / 5)) }),
  heavyItems: (rows) => ({ rows, users: Math.ceil(rows / 10), skew: 0.99 }),
  sparseContexts: (rows) => ({ rows, contexts: Array(12).fill(5), unknown: 0.7 }),
  wideSets: (rows) => ({ rows, tags: 60 }),
} satisfies Record<string, (rows: number) => Simulation>;
