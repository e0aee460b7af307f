// What becomes of the columns that have no role. A context is what neither the user nor the item alone fixes, and is
// known before the choice.

import { bandNames, quantileCuts } from "../../cube/bands";
import { timeDimension } from "../../cube/calendar";
import type { Attribute, Dimension } from "../../cube/cube";
import { InputError } from "../../errors";
import { byName, findByName, namesOf } from "../../find-named";
import { LIMITS, pastLimit } from "../../limits";
import { option, say } from "../../messages";
import type { Schema } from "../schema";
import type { Column } from "../tables/column";
import type { Table } from "../tables/table";
import { type Field, fieldOf, perRow, readNumbers } from "../values/field";
import { columnNamed, type Roles } from "./choose-column";
import { declaredType, isIgnored } from "./column-options";
import {
  contextType,
  holdsAddresses,
  holdsFreeText,
  holdsNumbers,
  holdsRowIds,
  holdsUniqueIds,
  MANY,
} from "./column-types";
import { fixes, repeatsRating, repeatsTime } from "./dependence";
import { holdsChoices } from "./feedback";
import {
  fitsRole,
  isAfterwardsName,
  isAgeName,
  isBillName,
  isGenreName,
  isHeadlineName,
  isIdName,
  isLineIdName,
  isMomentName,
  isPersonalName,
  isPriceName,
  isQuantityName,
  isRegretName,
  isTitleName,
} from "./names";

/** A column that is not read, and why. */
export interface Omission {
  readonly column: Column;
  readonly reason: string;
}

interface Candidate extends Field {
  readonly name: string;
  readonly type: Dimension["type"];
}

interface Known extends Omit<Roles, "rating"> {
  /** Absent in a log. */
  readonly rating?: Field;
  /** The time of the row itself. */
  readonly moment?: Candidate;
  readonly quantity?: Field;
}

type Rule = readonly [verdict: string, holds: (column: Candidate, table: Known) => unknown];

const [CONTEXT, OF_USER, OF_ITEM, AGAINST] = ["context", "about the user", "about the item", "against the item"];
const READ = [CONTEXT, OF_USER, OF_ITEM, AGAINST];
/** How far an item's value may stray, as a share of how far items differ. Sales move a price a good deal. */
const [NEARLY, NEARLY_A_PRICE] = [0.1, 0.5];

const itemFixes: Rule[1] = (c, { item }) =>
  fixes(item, c, {
    tolerance: c.type === "time" ? 0 : isPriceName(c.name) ? NEARLY_A_PRICE : NEARLY,
    numeric: c.type === "number" || (isPriceName(c.name) && holdsNumbers(c)),
    onTrust: isTitleName(c.name) || isGenreName(c.name),
  });

/** What was paid for a line, or what it cost the shop: the item fixes it for one unit. */
const isLineTotal: Rule[1] = (c, { item, quantity }) =>
  quantity && c.type === "number" && fixes(item, c, { tolerance: NEARLY_A_PRICE, numeric: true, per: quantity });

/** Exactly, since a country that a few users leave is a context. */
const userFixes: Rule[1] = (c, { user, session }) =>
  fixes(user, c, { visits: c.sample.length < MANY ? session : undefined });

const isFeedback = (c: Candidate) =>
  (fitsRole(c.name, "choice") && holdsChoices(c)) ||
  ((fitsRole(c.name, "weight") || fitsRole(c.name, "rating")) && holdsNumbers(c));

/** The first rule that holds decides. Any verdict but the four above leaves the column out, and is the reason. */
const RULES: readonly Rule[] = [
  ["empty", (c) => c.sample.length === 0],
  [CONTEXT, (c, { moment }) => c === moment],
  [OF_USER, (c) => isPersonalName(c.name)],
  ["known only afterwards", (c) => isBillName(c.name) && holdsNumbers(c)],
  [OF_ITEM, itemFixes],
  ["known only afterwards", isLineTotal],
  [OF_USER, (c, known) => userFixes(c, known) || holdsAddresses(c) || (isIdName(c.name) && fitsRole(c.name, "user"))],
  ["the same in every row", (c) => c.column.texts.length === 1 && c.table.size >= MANY],
  ["a second rating", (c, { rating }) => rating && repeatsRating(c, rating)],
  ["known only afterwards", (c) => isAfterwardsName(c.name) || isFeedback(c)],
  ["a second time", (c, { moment }) => c.type === "time" && moment && repeatsTime(c, moment)],
  [CONTEXT, (c) => c.type === "time"],
  ["row ids", (c) => holdsRowIds(c) || holdsUniqueIds(c) || isLineIdName(c.name)],
  ["free text", (c) => holdsFreeText(c) || isHeadlineName(c.name)],
];

function momentAmong(candidates: readonly Candidate[]): Candidate | undefined {
  const rank = ({ name }: Candidate) => (isAfterwardsName(name) ? 2 : isMomentName(name) ? 0 : 1);
  const times = candidates.filter(({ name, type }) => type === "time" && !isAgeName(name));
  return times.sort((a, b) => rank(a) - rank(b) || b.column.texts.length - a.column.texts.length || byName(a, b))[0];
}

/** `described` names the columns that were given an attribute table, which makes them contexts. */
export function sortOtherColumns(
  table: Table,
  roles: Roles & { implicit: boolean },
  schema: Schema,
  described: readonly string[],
) {
  const others = table.columns.filter((column) => !Object.values(roles).includes(column));
  const listed = schema.context && [...new Set(schema.context.map((name) => columnNamed(table, name)))];
  const taken = listed?.find((column) => !others.includes(column));
  if (taken) throw new InputError(`${table.source}: "${taken.name}" has a role already, so it cannot be a context`);

  const candidates = [...new Set([...(listed ?? []), ...others])].map((column): Candidate => {
    const field = fieldOf(table, column, schema);
    const declared = declaredType(schema, [column.name]);
    return {
      ...field,
      name: column.name,
      type: declared === "time" || declared === "date" ? "time" : contextType(field),
    };
  });
  const moment = momentAmong(candidates.filter(({ name }) => !isIgnored(schema, [name])));
  const rating = roles.implicit ? undefined : roles.rating && fieldOf(table, roles.rating, schema);
  const quantity = table.columns
    .filter(({ name }) => isQuantityName(name))
    .sort(byName)
    .map((column) => fieldOf(table, column, schema))
    .find(holdsNumbers);
  function verdictOn(candidate: Candidate): string {
    if (isIgnored(schema, [candidate.name])) return "ignored";
    if (listed?.includes(candidate.column)) return CONTEXT;
    if (roles.implicit && isRegretName(candidate.name) && holdsChoices(candidate)) return AGAINST;
    if (listed) return "not listed as a context";
    if (described.some((name) => findByName([candidate], name))) return CONTEXT;
    // A column that was given a type is wanted.
    const rules = declaredType(schema, [candidate.name]) ? RULES.filter(([verdict]) => READ.includes(verdict)) : RULES;
    return rules.find(([, holds]) => holds(candidate, { ...roles, rating, moment, quantity }))?.[0] ?? CONTEXT;
  }
  const verdicts = candidates.map(verdictOn);
  const judged = (verdict: string) => candidates.filter((_, k) => verdicts[k] === verdict);

  const contexts = judged(CONTEXT);
  if (contexts.length > LIMITS.contexts)
    throw pastLimit(table.source, LIMITS.contexts, "contexts", say`Leave some out with ${option("ignore")}.`);
  const clash = contexts.find(({ name }) => findByName([{ name: "user" }, { name: "item" }], name));
  if (clash) throw new InputError(`${table.source}: a context cannot be named "${clash.name}". Rename or ignore it.`);
  if (!listed) {
    contexts.sort(byName);
    // The first time dimension is the one that orders events.
    const [first, own] = [contexts.findIndex(({ type }) => type === "time"), contexts.indexOf(moment as Candidate)];
    if (own > first) contexts.splice(first, 0, ...contexts.splice(own, 1));
  }
  const omitted = candidates.flatMap(({ column }, k): Omission[] =>
    READ.includes(verdicts[k]) ? [] : [{ column, reason: verdicts[k] }],
  );
  return {
    contexts,
    omitted,
    against: namesOf(judged(AGAINST)).sort(),
    joined: [OF_USER, OF_ITEM].map((verdict) => judged(verdict).map(({ column }) => column)),
  };
}

/** A context dimension, as yet without the members that its rows will add. */
export function contextDimension(field: Field, schema: Schema, attributes?: readonly Attribute[]): Dimension {
  const name = field.column.name.trim();
  const type = declaredType(schema, [name]) ?? (attributes ? "category" : contextType(field));
  if (type === "category") return { name, type, members: [], attributes: attributes ?? [] };
  if (type === "set" || type === "label" || type === "vector")
    throw new InputError(`the context "${name}" can be a category, a number or a time, but not a ${type}`);
  if (attributes) throw new InputError(`the context "${name}" has an attribute table, so it must be a category`);
  if (type !== "number") return timeDimension(name);
  const numbers = readNumbers(field, () => {});
  const cuts = quantileCuts(perRow(field.column, numbers));
  return { name, type, members: bandNames(cuts), attributes: [], cuts };
}
