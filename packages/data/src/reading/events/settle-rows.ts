import { rowsWhere } from "../../arrays/columns";
import type { Conventions, Origin } from "../../cube/cube";
import { InputError } from "../../errors";
import { counted, quote } from "../../messages";
import type { Roles } from "../roles/choose-column";
import { type Column, textOf } from "../tables/column";
import { selectTableRows, type Table } from "../tables/table";
import { fieldOf } from "../values/field";
import { anonymousCodes, standInSessions } from "./sessions";

/** A table in which every row has a user, with its columns' roles. */
interface Settled<R extends Roles> {
  readonly table: Table;
  readonly roles: R;
  /** The given table's row for each of these. Absent where all were kept. */
  readonly rows?: Int32Array;
  /** The user ids that marked anonymous rows, but for the empty one. */
  readonly marks: readonly string[];
  readonly notes: readonly string[];
}

/** Google Analytics writes `(not set)` for an empty cell. */
const NOTHING = /^\s*(\(not set\))?\s*$/;

const blankCodes = (column: Column) =>
  Uint8Array.from({ length: column.texts.length }, (_, code) => Number(NOTHING.test(textOf(column, code))));

/** The same roles in a table whose columns stand in the same places. */
export const rolesIn = <R extends object>(roles: R, from: Table, to: Table): R =>
  Object.fromEntries(
    Object.entries(roles).map(([role, value]) => [role, to.columns[from.columns.indexOf(value)] ?? value]),
  ) as R;

/**
 * Gives anonymous rows to their sessions. Skips those that have none, and the events that concern no item, such as a
 * page view. `origin` is that of the space which the rows extend.
 */
export function settleRows<R extends Roles>(
  given: Table,
  roles: R,
  conventions: Conventions,
  origin?: Origin,
): Settled<R> {
  const { user, item, event } = roles;
  const session = roles.session === user ? undefined : roles.session;
  const anonymous = anonymousCodes(user, session, conventions, origin?.anonymous);
  const noItem = event && blankCodes(item);
  if (anonymous.size === 0 && !noItem?.includes(1)) return { table: given, roles, marks: [], notes: [] };

  const prefixed = !origin || origin.columns.session !== origin.columns.user;
  const users = standInSessions(user, anonymous, session && fieldOf(given, session, conventions), prefixed);
  const named = { ...given, columns: given.columns.map((column) => (column === user ? users : column)) };
  const noUser = blankCodes(users);
  const where = (test: (row: number) => unknown) => rowsWhere(given.size, (row) => Boolean(test(row)));
  const rows = where((row) => !noUser[users.codes[row]] && !noItem?.[item.codes[row]]);
  const guests = rows.filter((row) => anonymous.has(user.codes[row]));
  const marks = [...anonymous].map((code) => textOf(user, code).trim()).filter(Boolean);
  const nobody = `no ${user.name}${marks.length > 0 ? ` (${marks.map(quote).join(" or ")})` : ""}`;
  const skipped = (found: Int32Array, lack: string) =>
    found.length > 0
      ? [`Skipped ${counted(found.length, "row")} with ${lack}, such as ${given.source} ${given.locate(found[0])}.`]
      : [];
  const notes = [
    ...(guests.length > 0
      ? [
          `${counted(guests.length, "row")} with ${nobody}: anonymous guests, so each ${session?.name} stands in for its user.`,
        ]
      : []),
    ...skipped(
      where((row) => noUser[users.codes[row]]),
      `${nobody} and no session`,
    ),
    ...skipped(
      where((row) => !noUser[users.codes[row]] && noItem?.[item.codes[row]]),
      `no ${item.name}`,
    ),
  ];
  if (rows.length === 0) throw new InputError(`no row can be read. ${notes.join(" ")}`);
  const table = rows.length < given.size ? selectTableRows(named, rows) : named;
  return { table, roles: rolesIn(roles, given, table), ...(table !== named && { rows }), marks, notes };
}
