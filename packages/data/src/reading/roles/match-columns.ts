import { ITEM, type Space } from "../../cube/cube";
import { InputError, unknownName } from "../../errors";
import { findByName, namesOf } from "../../find-named";
import { nameKey } from "../../keys";
import type { Schema } from "../schema";
import type { Column } from "../tables/column";
import type { Table } from "../tables/table";
import { isProseName, isRowIdName } from "./column-types";
import { columnNamed, fitsRole, guessRole, type Role } from "./roles";

/** The columns of a table that a space knows. */
export interface Matched {
  /** One for each dimension that the table gives. */
  readonly dimensions: readonly (Column | undefined)[];
  readonly rating?: Column;
}

/** What `predict` adds, so that its output can be asked again. */
const ANSWERS = ["estimate", "low", "high", "liked", "unknown"];

/** Whether a name that is no dimension's may stand beside them, as a rating or a column left out in training may. */
export function isBystander({ dimensions, origin }: Space, name: string): boolean {
  const attributes = dimensions.slice(0, ITEM + 1).flatMap(({ attributes }) => namesOf(attributes));
  const known = [...ANSWERS, ...attributes, ...(origin?.ignored ?? []), origin?.columns.rating ?? "rating"];
  return (
    known.some((other) => nameKey(other) === nameKey(name)) ||
    [isRowIdName(name), isProseName(name), fitsRole(name, "rating"), fitsRole(name, "weight")].includes(true)
  );
}

/** Matches by name and by role, whatever the spelling. A column that fits nothing is taken for a slip. */
export function matchColumns(space: Space, table: Table, { columns = {}, ignore = [] }: Schema = {}): Matched {
  const ignored = ignore.map((name) => findByName(table.columns, name));
  let free = table.columns.filter((column) => !ignored.includes(column));
  function take(column: Column | undefined) {
    free = free.filter((other) => other !== column);
    return column;
  }
  function takeRole(role: Role) {
    const given = columns[role];
    if (given !== undefined) return take(columnNamed(table, given));
    const trained = findByName(free, space.origin?.columns[role] ?? role) ?? findByName(free, role);
    const candidates = free.filter(({ name }) => !space.origin?.ignored.includes(name));
    return take(trained ?? guessRole(table, role === "rating" ? candidates : candidates.filter(isNoAttribute), role));
  }
  const isNoAttribute = ({ name }: Column) => !findByName(space.dimensions[ITEM].attributes, name);

  const contexts = space.dimensions.slice(ITEM + 1).map(({ name }) => take(findByName(free, name)));
  const dimensions = [takeRole("user"), takeRole("item"), ...contexts];
  const rating = takeRole("rating") ?? (space.implicit ? take(guessRole(table, free, "weight")) : undefined);
  const stray = free.find(({ name }) => !isBystander(space, name));
  const twin = stray && findByName(space.dimensions, stray.name);
  // Where nothing is missing, one more column cannot be a slip.
  if (!stray || (!twin && dimensions.every(Boolean))) return { dimensions, rating };
  if (twin) throw new InputError(`${table.source}: two columns give the ${twin.name}. Remove "${stray.name}".`);
  const { message } = unknownName("dimension", stray.name, namesOf(space.dimensions));
  throw new InputError(`${table.source}: ${message} To pass the column over, use ignore (--ignore).`);
}
