import { InputError } from "./errors";
import { type Message, say } from "./messages";

/** Input past one of these is refused. docs/limits.md lists them. */
export const LIMITS = {
  rows: 50_000_000,
  columns: 2_000,
  /** Rows times columns. */
  cells: 300_000_000,
  contexts: 64,
  /** Distinct ids or values of one dimension or attribute. */
  members: 5_000_000,
  fieldBytes: 1_000_000,
} as const;

export const pastLimit = (source: string, limit: number, what: string, advice: string | Message): InputError =>
  new InputError(say`${source}: more than the limit of ${limit.toLocaleString("en")} ${what}. ${advice}`);

export function checkSize(source: string, rows: number, columns: number): void {
  if (columns > LIMITS.columns) throw pastLimit(source, LIMITS.columns, "columns", "Give one rating in each row.");
  if (rows > LIMITS.rows) throw pastLimit(source, LIMITS.rows, "rows", "Use a sample, such as the latest rows.");
  if (rows * columns > LIMITS.cells) throw pastLimit(source, LIMITS.cells, "cells", "Use fewer rows or columns.");
}
