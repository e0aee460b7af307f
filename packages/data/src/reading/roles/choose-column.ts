import { InputError, unknownName } from "../../errors";
import { findByName, namesOf } from "../../find-named";
import { type Message, option, quote, say } from "../../messages";
import { type Column, textOf } from "../tables/column";
import type { Table } from "../tables/table";
import { bestNamed, type NamedRole } from "./names";

/** The columns that say who did what. In a table without users, the session is the user too. */
export interface Roles {
  readonly user: Column;
  readonly item: Column;
  /** Ratings, or a log's weights. */
  readonly rating?: Column;
  readonly event?: Column;
  readonly session?: Column;
}

export type Role = keyof Roles;

/** By its name, or else by its position, counted from 1. */
export const findColumn = ({ columns }: Table, name: string): Column | undefined =>
  findByName(columns, name) ?? (/^[1-9]\d*$/.test(name) ? columns[Number(name) - 1] : undefined);

export function columnNamed(table: Table, name: string): Column {
  const column = findColumn(table, name);
  if (!column) throw unknownName(`${table.source} column`, name, namesOf(table.columns));
  return column;
}

/** The one column among these whose name suggests the role. */
export function guessRole(
  table: Table,
  among: readonly Column[],
  role: NamedRole,
  admit?: (column: Column, rank: number) => boolean,
): Column | undefined {
  const found = bestNamed(among, role, admit);
  if (found.length < 2) return found[0];
  const isWeight = role === "weight" || role === "choice";
  const readings = found.map(({ name }) =>
    isWeight
      ? say`${option("columns", { rating: name })} ${option("implicit")}`
      : [option("columns", { [role]: name })],
  );
  const problem = `both "${found[0].name}" and "${found[1].name}" could be the ${isWeight ? "feedback" : role}`;
  throw question(table, problem, found, readings);
}

/** The error that shows some columns with their first values, and the options for each way to read them. */
export function question(
  table: Table,
  problem: string,
  shown: readonly Column[],
  readings: readonly Message[],
): InputError {
  const lines = shown.slice(0, 20).map((column) => {
    const values = Array.from({ length: Math.min(3, column.texts.length) }, (_, code) => quote(textOf(column, code)));
    const name = table.headerless ? `column ${table.columns.indexOf(column) + 1}` : column.name;
    return `\n  ${name}: ${values.join(", ")}${column.texts.length > 3 ? ", …" : ""}`;
  });
  const choices = readings.slice(0, 20).flatMap((reading) => say`\n  ${reading}`);
  return new InputError(say`${table.source}: ${problem}.${lines.join("")}\nGive one of these:${choices}`);
}

export function missingRole(table: Table, role: Role): InputError {
  const found = namesOf(table.columns).slice(0, 20).join(", ").slice(0, 300);
  return new InputError(
    say`${table.source}: no ${role} column among: ${found}. Name it with ${option("columns", { [role]: "NAME" })}.`,
  );
}
