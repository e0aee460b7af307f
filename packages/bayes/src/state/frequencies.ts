import { sumOf } from "@ctxrec/stats/internal";
import { type Table, tableOf } from "./table";

/** How often each group of a grouping occurs. */
export type Frequencies = {
  readonly counts: Table;
  /**
   * How far a cell that lacks the key is averaged over its groups, from 0 to 1. The rest is as training's rows that
   * lacked it.
   */
  readonly averaged: number;
};

/**
 * Ratings that lack a key teach what its absence means, which may be a situation of its own: on Frappe, where 7% lack a
 * country and 13% the weather, averaging over them costs 2% of RMSE. The average gives way as they near this share.
 */
const learnedAbsence = (rows: number) => Math.min(0.25, 0.05 + 50 / rows);

/** `coverage` is the share of the rows that have a group. */
export function frequenciesOf(counts: Float32Array, coverage: number): Frequencies {
  const rows = sumOf(counts) / coverage;
  return { counts: tableOf(counts, 0), averaged: Math.max(0, 1 - (1 - coverage) / learnedAbsence(rows)) || 0 };
}
