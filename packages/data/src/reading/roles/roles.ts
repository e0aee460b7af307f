import { InputError, suggest, unknownName } from "../../errors";
import { findByName, namesOf } from "../../find-named";
import { nameKey } from "../../keys";
import type { Schema } from "../schema";
import { type Column, textOf } from "../tables/column";
import type { Table } from "../tables/table";
import { isNumber } from "../values/numbers";

export type Role = "user" | "item" | "rating";

const idOf = (words: string) => new RegExp(`^(id)?(${words})s?(id|idx|key|no|number|uuid)?$`);

/** Names for each role. A later pattern counts only where no column fits an earlier one. */
const NAMES: Record<Role | "weight", readonly RegExp[]> = {
  user: [
    idOf("user|uid|customer|reviewer|rater"),
    idOf("u|username|visitor|member|person|student|reader|listener|viewer|player|client|account|profile|guest|buyer"),
  ],
  item: [
    idOf("item|iid|movie|film|product|book|song|track|isbn|asin|sku"),
    idOf("i|article|anime|game|video|recipe|business|restaurant|hotel|course|app|joke|poi|venue|listing|content"),
    idOf("title|(item|movie|film|product|book|song|track)(name|title)"),
    idOf("artist|album|place|show|page|post"),
  ],
  rating: [
    /^(rating|star|score|starrating)s?$/,
    /^(r|rate|overall|grade|vote|(?!age|avg|average|mean).*rating(value)?)$/,
  ],
  weight: [/^(weight|count|cnt|quantity|qty|(play|click|view|listen|purchase|visit)(s|count))$/],
};

export const fitsRole = (name: string, role: keyof typeof NAMES): boolean =>
  NAMES[role].some((pattern) => pattern.test(nameKey(name)));

export function columnNamed(table: Table, name: string): Column {
  const column = findByName(table.columns, name);
  if (!column) throw unknownName(`${table.source} column`, name, namesOf(table.columns));
  return column;
}

/** The one column among these whose name suggests the role. */
export function guessRole(table: Table, among: readonly Column[], role: keyof typeof NAMES): Column | undefined {
  for (const pattern of NAMES[role]) {
    const [first, second] = among.filter(({ name }) => pattern.test(nameKey(name)));
    if (second) {
      const option = role === "weight" ? "rating" : role;
      throw new InputError(
        `${table.source}: both "${first.name}" and "${second.name}" could be the ${role}. Choose with columns (--columns ${option}=NAME).`,
      );
    }
    if (first) return first;
  }
  return undefined;
}

export function missingRole(table: Table, role: Role): InputError {
  const found = namesOf(table.columns).slice(0, 20).join(", ").slice(0, 300);
  return new InputError(
    `${table.source}: no ${role} column among: ${found}. Name it with columns (--columns ${role}=NAME).`,
  );
}

export interface Roles {
  readonly user: Column;
  readonly item: Column;
  /** Ratings, or a log's weights. */
  readonly rating?: Column;
  readonly implicit: boolean;
}

const isMisspeltRating = (column: Column) =>
  /^r/i.test(column.name) && suggest(column.name, ["rating"]) !== undefined && isNumber(textOf(column, 0));

export function findRoles(table: Table, { columns = {}, context = [], ignore = [], implicit }: Schema): Roles {
  const spoken = [...Object.values(columns), ...context, ...ignore].map((name) =>
    findByName(table.columns, name ?? ""),
  );
  const free = table.columns.filter((column) => !spoken.includes(column));
  const [user, item, rating] = (["user", "item", "rating"] as const).map((role) => {
    const name = columns[role];
    return name === undefined ? guessRole(table, free, role) : columnNamed(table, name);
  });
  if (!user || !item) throw missingRole(table, user ? "item" : "user");
  if (user === item || user === rating || item === rating)
    throw new InputError(`${table.source}: the user, the item and the rating need a column each`);
  if (rating) return { user, item, rating, implicit: implicit ?? false };
  if (implicit === false) throw missingRole(table, "rating");
  const slip = implicit ? undefined : free.find(isMisspeltRating);
  if (slip)
    throw new InputError(
      `${table.source}: is "${slip.name}" the rating? Then set columns (--columns rating=${slip.name}); for a log, set implicit (--implicit).`,
    );
  return { user, item, rating: guessRole(table, free, "weight"), implicit: true };
}
