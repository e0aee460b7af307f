import { InputError } from "../../errors";
import { byName } from "../../find-named";
import { nameKey } from "../../keys";
import { option, say } from "../../messages";
import { anonymousCodes } from "../events/sessions";
import type { Schema } from "../schema";
import { type Column, textOf } from "../tables/column";
import type { Table } from "../tables/table";
import { fieldOf } from "../values/field";
import { isNumber } from "../values/numbers";
import { columnNamed, findColumn, guessRole, missingRole, type Role, type Roles } from "./choose-column";
import { MANY, mostly } from "./column-types";
import { fixes } from "./dependence";
import { findFeedback } from "./feedback";
import { bestNamed, isIdName, isLineIdName, isRowIdName } from "./names";

/** `session` may also be a context, such as morning or evening, and an id that no two rows share groups nothing. */
export function guessSession(table: Table, among: readonly Column[]): Column | undefined {
  const holdsIds = (column: Column, rank: number) => {
    const { sample } = fieldOf(table, column, {});
    const bare = !isIdName(column.name) && !/id$/i.test(column.name);
    if (sample.length === 0 || (bare && !mostly(sample, (text) => /\d/.test(text)))) return false;
    return rank < 2 || sample.some((text) => text.length > 3);
  };
  const [named] = bestNamed(among, "session", holdsIds).sort(byName);
  // Shopify calls an order's number its Name.
  return named ?? among.find((column) => nameKey(column.name) === "name" && /^#\d{4,}$/.test(textOf(column, 0)));
}

function wideOrMissing(table: Table, role: "user" | "item"): InputError {
  const cells = table.columns.slice(1).map((column) => fieldOf(table, column, {}).sample);
  const isWide =
    cells.length >= 4 && cells.every((sample) => sample.every((text) => isNumber(text) && text.length < 6));
  if (!isWide) return missingRole(table, role);
  return new InputError(
    say`${table.source} looks like a wide matrix, with a row for each user and a column for each item. Reshape it to one row for each rating: user, item, rating. If it is no matrix, name the ${role} with ${option("columns", { [role]: "NAME" })}.`,
  );
}

export function findRoles(table: Table, schema: Schema): Roles & { readonly implicit: boolean } {
  const { columns = {}, context = [], ignore = [] } = schema;
  const named = (role: Role) => (columns[role] === undefined ? undefined : columnNamed(table, columns[role]));
  const spoken = [...Object.values(columns), ...context, ...ignore].map((name) => findColumn(table, name ?? ""));
  let free = table.columns.filter((column) => !spoken.includes(column));
  function take(column: Column | undefined) {
    free = free.filter((other) => other !== column);
    return column;
  }
  /** Where only one role is open and only one id is left, they belong together, whatever the id is of. */
  function spareId(other: Column | undefined) {
    const isSpare = (column: Column) =>
      isIdName(column.name) && !isRowIdName(column.name) && !isLineIdName(column.name);
    const spare = other
      ? free.filter((column) => isSpare(column) && !fixes(other, fieldOf(table, column, schema)))
      : [];
    return spare.length === 1 ? spare[0] : undefined;
  }

  const isFilled = (column: Column) => column.texts.length > 1 || textOf(column, 0).trim() !== "";
  const person = named("user") ?? take(guessRole(table, free, "user", isFilled));
  const session = named("session") ?? guessSession(table, free);
  const guessed = named("item") ?? take(guessRole(table, free, "item"));
  const isRowId = session && person && !columns.session && table.size >= MANY && session.texts.length === table.size;
  take(session);
  const item = guessed ?? take(spareId(person ?? session));
  const user = person ?? session ?? take(spareId(item));
  if (!user || !item) throw wideOrMissing(table, user ? "item" : "user");

  const feedback = findFeedback(table, free, { user, item, rating: named("rating"), event: named("event") }, schema);
  const taken = [user, item, feedback.rating, feedback.event, session === user ? undefined : session].filter(Boolean);
  if (new Set(taken).size < taken.length)
    throw new InputError(`${table.source}: the user, the item, the rating and the event need a column each`);
  const hasAnonymous = () => anonymousCodes(user, session, schema).size > 0;
  return { user, item, ...feedback, session: isRowId && !hasAnonymous() ? undefined : session };
}
