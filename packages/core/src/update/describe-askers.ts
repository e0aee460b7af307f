// A query may describe its user, as in `{ context: { age: 30 } }`. That is an update with no ratings, for one question.
import { type Cells, type Space, type Table, UNKNOWN, type Unknown, USER } from "@ctxrec/data";
import { findByName, readUpdate, textAt, toText } from "@ctxrec/data/internal";
import { updateFallback } from "../recommender/fallback";
import { type Fitted, withLazyRanking } from "../recommender/fitted";
import type { Query } from "../recommender/schemas";
import { changeOf } from "./change";

type Description = Readonly<Record<string, unknown>>;

/** The attribute of users that a name stands for, unless it is a dimension's. */
function attributeNamed({ dimensions }: Space, name: string): string | undefined {
  if (findByName(dimensions, name)) return undefined;
  return findByName(dimensions[USER].attributes, name.replace(/^user\./i, ""))?.name;
}

/** The model with these users described. An unknown one becomes a new user, so it gives the codes too. */
function describe(fitted: Fitted, users: readonly number[], descriptions: readonly Description[]) {
  const { members } = fitted.space.dimensions[USER];
  const key = fitted.space.origin?.columns.user ?? "user";
  // An id that nobody has. A page served over plain HTTP has no crypto.randomUUID.
  const unused = `new ${Math.random()}`;
  const rows = descriptions.map((description, k) => ({ ...description, [key]: members[users[k]] ?? `${unused} ${k}` }));
  const { data, changed } = readUpdate(fitted.space, [], { users: rows });
  const codes = users.map((user, k) => (user === UNKNOWN ? members.length + k : user));
  if (data.space.dimensions[USER] === fitted.space.dimensions[USER]) return { fitted, codes };
  const change = { ...changeOf(fitted.history, data), redescribed: changed };
  const model = fitted.model.update?.(change);
  // An estimator that cannot update has no way to use them, and a query that carries them must still be answered.
  if (!model) return { fitted, codes: users };
  const after = {
    ...fitted,
    space: data.space,
    model,
    fallback: updateFallback(fitted.fallback, change, fitted.space),
  };
  return { fitted: withLazyRanking(after, () => fitted.ranking?.update(change, model)), codes };
}

/** Takes the user's attributes out of a query's context. */
export function splitContext(
  space: Space,
  given: Query["context"],
): { context: Query["context"]; description?: Description } {
  const entries = Object.entries(given ?? {});
  const own = entries.flatMap(([name, value]) => {
    const attribute = attributeNamed(space, name);
    return attribute && toText(value) !== "" ? [[attribute, value] as const] : [];
  });
  const context = Object.fromEntries(entries.filter(([name]) => !attributeNamed(space, name)));
  return { context, ...(own.length > 0 && { description: Object.fromEntries(own) }) };
}

/** The values that a description brought, and that no user had. They get no suggestion, which would be someone's own. */
function newValues(before: Space, after: Space): Unknown[] {
  return after.dimensions[USER].attributes.flatMap((attribute, k) => {
    const old = before.dimensions[USER].attributes[k];
    if (!("values" in attribute && "values" in old)) return [];
    return Array.from({ length: attribute.values.length - old.values.length }, (_, at) => ({
      dimension: `user.${attribute.name}`,
      value: attribute.values[old.values.length + at],
    }));
  });
}

/** For one cell. A known user's attributes give way to the description, as they would in an update. */
export function describeAsker(before: Fitted, cell: Cells, description: Description) {
  const { fitted, codes } = describe(before, [cell.codes[USER][0]], [description]);
  const cells = { ...cell, codes: cell.codes.with(USER, Int32Array.from(codes)) };
  return { fitted, cells, unknown: newValues(before.space, fitted.space) };
}

/** For a table, whose columns describe only the users that the model lacks. */
export function describeAskers(before: Fitted, cells: Cells, table: Table): { fitted: Fitted; cells: Cells } {
  const columns = table.columns.flatMap((column) => {
    const attribute = attributeNamed(before.space, column.name);
    return attribute ? [[attribute, column] as const] : [];
  });
  if (columns.length === 0 || !cells.codes[USER].includes(UNKNOWN)) return { fitted: before, cells };
  const places = new Map<string, number>();
  const descriptions: Description[] = [];
  const placeOf = cells.codes[USER].map((user, row) => {
    if (user !== UNKNOWN || columns.every(([, column]) => textAt(column, row) === "")) return UNKNOWN;
    const key = columns.map(([, { codes }]) => codes[row]).join();
    if (!places.has(key)) {
      places.set(key, descriptions.length);
      descriptions.push(Object.fromEntries(columns.map(([name, column]) => [name, textAt(column, row)])));
    }
    return places.get(key) as number;
  });
  const { fitted, codes } = describe(
    before,
    descriptions.map(() => UNKNOWN),
    descriptions,
  );
  const users = cells.codes[USER].map((user, row) => codes[placeOf[row]] ?? user);
  return { fitted, cells: { ...cells, codes: cells.codes.with(USER, users) } };
}
