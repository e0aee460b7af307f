import { ITEM, type Space, USER } from "../../cube/cube";
import { InputError, unknownName } from "../../errors";
import { findByName, namesOf } from "../../find-named";
import { nameKey } from "../../keys";
import { option, say } from "../../messages";
import type { Schema } from "../schema";
import type { Column } from "../tables/column";
import type { Table } from "../tables/table";
import { columnNamed, findColumn, guessRole, type Role, type Roles } from "./choose-column";
import { guessEvent, guessWeight } from "./feedback";
import { fitsRole, isProseName, isRowIdName } from "./names";
import { guessSession } from "./roles";

/** The columns of a table that a space knows. */
export interface Matched extends Pick<Roles, "rating" | "event" | "session"> {
  /** One for each dimension that the table gives. */
  readonly dimensions: readonly (Column | undefined)[];
}

/** What `predict` adds, so that its output can be asked again. */
const ANSWERS = ["estimate", "low", "high", "liked", "unknown"];

export const isAmong = (names: readonly (string | undefined)[] | undefined, name: string): boolean =>
  names?.some((other) => other !== undefined && nameKey(other) === nameKey(name)) ?? false;

/** The columns in which a yes turns a row against its item. */
export const againstColumns = ({ origin }: Space, table: Table, { ignore }: Schema): Column[] =>
  table.columns.filter(({ name }) => isAmong(origin?.against, name) && !isAmong(ignore, name));

/** Whether the rating table had this column, and it became no dimension. */
function wasRead({ origin }: Space, name: string): boolean {
  const { rating, event, session } = origin?.columns ?? {};
  return [[rating, event, session], origin?.ignored, origin?.attributes, origin?.against].some((names) =>
    isAmong(names, name),
  );
}

/** Whether a name that is no dimension's may stand beside them, as any column of the rating table may. */
export function isBystander(space: Space, name: string): boolean {
  const attributes = space.dimensions.slice(0, ITEM + 1).flatMap(({ attributes }) => namesOf(attributes));
  const roles = ["rating", "weight", "event", "session"] as const;
  return (
    wasRead(space, name) ||
    isAmong([...ANSWERS, ...attributes], name) ||
    isRowIdName(name) ||
    isProseName(name) ||
    roles.some((role) => fitsRole(name, role))
  );
}

/** Refuses an item's attribute in place of a context, since whoever gives one means to filter by it. */
export function checkNoFilter(space: Space, name: string, value: string): void {
  const [ofUser, ofItem] = [USER, ITEM].map((d) => {
    const dimension = space.dimensions[d];
    return dimension.attributes.find((each) => isAmong([each.name, `${dimension.name}.${each.name}`], name));
  });
  if (!ofItem || ofUser || wasRead(space, name)) return;
  throw new InputError(
    say`"${name}" is an attribute of the items, not a context. To list only some items, give ${option("where", `${ofItem.name}=${value}`)}.`,
  );
}

/** Matches by name and by role, whatever the spelling. A column that fits nothing is taken for a slip. */
export function matchColumns(space: Space, table: Table, schema: Schema = {}): Matched {
  const { origin, implicit } = space;
  const { columns = {}, ignore = [] } = schema;
  const spoken = [...ignore, ...Object.values(columns)].map((name) => findColumn(table, name ?? ""));
  let free = table.columns.filter((column) => !spoken.includes(column));
  function take(column: Column | undefined) {
    free = free.filter((other) => other !== column);
    return column;
  }
  const attributes = space.dimensions.slice(0, ITEM + 1).flatMap(({ attributes }) => namesOf(attributes));
  const unread = () => free.filter(({ name }) => !wasRead(space, name) && !isAmong(attributes, name));
  const known = (role: Role) =>
    columns[role] === undefined
      ? take(
          findByName(free, origin?.columns[role] ?? role) ??
            findByName(
              free.filter(({ name }) => !isAmong(origin?.ignored, name)),
              role,
            ),
        )
      : columnNamed(table, columns[role]);

  const contexts = space.dimensions.slice(ITEM + 1).map(({ name }) => take(findByName(free, name)));
  const [person, named, rated, typed, visit] = (["user", "item", "rating", "event", "session"] as const).map(known);
  const user = person ?? take(guessRole(table, unread(), "user"));
  const item = named ?? take(guessRole(table, unread(), "item"));
  const bySession = origin !== undefined && origin.columns.session === origin.columns.user;
  const session = visit ?? take(guessSession(table, unread())) ?? (bySession ? user : undefined);
  const rating =
    rated ?? take(guessRole(table, unread(), "rating") ?? (implicit ? guessWeight(table, unread()) : undefined));
  const event = implicit ? (typed ?? take(guessEvent(table, unread(), schema))) : undefined;
  const dimensions = [user ?? (bySession ? session : undefined), item, ...contexts];

  const stray = free.find(({ name }) => !isBystander(space, name));
  const twin = stray && findByName(space.dimensions, stray.name);
  // Where nothing is missing, one more column cannot be a slip.
  if (!stray || (!twin && dimensions.every(Boolean))) return { dimensions, rating, event, session };
  if (twin) throw new InputError(`${table.source}: two columns give the ${twin.name}. Remove "${stray.name}".`);
  const { message } = unknownName("dimension", stray.name, namesOf(space.dimensions));
  throw new InputError(
    say`${table.source}: ${message} To pass the column over, give ${option("ignore", [stray.name])}.`,
  );
}
