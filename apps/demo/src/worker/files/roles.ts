// What a table holds. Its rows and columns say; the file's name only settles what they leave open.
import { type Column, ITEM, type Space, type Table, USER } from "@ctxrec/data";
import { findByName, fitsRole, textOf } from "@ctxrec/data/internal";
import type { OpenFile } from "../../files/list";

/** With fewer rows, a log may well name each user once. */
const TELLING_ROWS = 20;

const ROLES = ["user", "item"] as const;

/** `movies.csv`, `users.dat`, `u.item`. */
export function roleByName({ name, sheet }: OpenFile): string | undefined {
  const words = sheet ? [sheet] : name.split(".").filter((word) => word.length > 1);
  const role = ROLES.find((role) => words.some((word) => fitsRole(word, role)));
  return role && `${role}s`;
}

export const columnFor = ({ columns }: Table, role: "user" | "item" | "rating"): Column | undefined =>
  columns.find(({ name }) => fitsRole(name, role));

/** False for a table of attributes, which starts with a key: a column with one row, or nearly, for each member. */
export function holdsRatings(table: Table, file: OpenFile): boolean {
  const { columns, size } = table;
  const [first, second] = columns;
  const [user, item, rating] = [columnFor(table, "user"), columnFor(table, "item"), columnFor(table, "rating")];
  const repeats = (column?: Column) => column !== undefined && column.texts.length < 0.9 * size;
  if (!second) return false;
  if (repeats(first)) return columns.length > 2 || !/tag|genre|keyword/i.test(second.name);
  const namesMembers = first === user || first === item;
  if (user && item) {
    // A table of users may well have a column such as `place` or `title`.
    const describes = namesMembers && (size >= TELLING_ROWS || (columns.length > 2 && roleByName(file)));
    return Boolean(rating) || !describes;
  }
  return Boolean(rating) && (repeats(user ?? item) || !(namesMembers || /^id$/i.test(first.name)));
}

/** The share of all the ids that both have. */
function overlapOf(key: Column, members: readonly string[]): number {
  const ids = new Set(Array.from({ length: key.texts.length }, (_, code) => textOf(key, code).trim()));
  const shared = members.filter((member) => ids.has(member)).length;
  return shared / (ids.size + members.length - shared);
}

/** Whose attributes a table holds, among the dimensions of the ratings. */
export function describedBy(table: Table, file: OpenFile, { dimensions, origin }: Space): string | undefined {
  const key = findByName(table.columns, "id") ?? table.columns[0];
  const candidates = dimensions.map(({ name, members }, d) => ({
    name: [origin?.columns.user, origin?.columns.item][d] ?? name,
    role: d > ITEM ? name : `${name}s`,
    overlap: overlapOf(key, members),
  }));
  const byKey = ROLES.find((role) => fitsRole(key.name, role));
  const [best] = [...candidates.slice(ITEM), candidates[USER]].sort((a, b) => b.overlap - a.overlap);
  const named = findByName(candidates, key.name)?.role ?? (byKey && `${byKey}s`) ?? roleByName(file);
  return named ?? (best.overlap > 0 ? best.role : undefined);
}
