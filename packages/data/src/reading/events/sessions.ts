// Sessions, and the anonymous rows for which they stand in as users.

import { countCodes } from "../../arrays/groups";
import { type Conventions, ITEM } from "../../cube/cube";
import { numbering } from "../../cube/renumber";
import { hashOf, idKey, sessionUser } from "../../keys";
import { MANY } from "../roles/column-types";
import { type Column, textOf } from "../tables/column";
import { encodeNamed } from "../values/encode-column";
import { type Field, perRow } from "../values/field";
import { missingTest } from "../values/missing";

const ANONYMOUS = /^(anon(ymous)?|guest|unknown|none|undefined|\(not set\)|-1|0|0{8}(-0+)+)$/i;

/** A session's number in `Dataset.sessions`. Only the sessions of one user are ever compared, so 31 bits keep them apart. */
const sessionNumber = (id: string): number => hashOf(idKey(id));

export const readSessions = (field: Field): Int32Array =>
  perRow(field.column, encodeNamed(field, ITEM + 1, sessionNumber).members);

/**
 * The codes of the user ids that mean nobody: the empty one, and a mark such as NA where it is plainly no id, because
 * it has far more rows than any user or is the only word among numbers. `known` are marks from an earlier reading.
 */
export function anonymousCodes(
  user: Column,
  session: Column | undefined,
  { missing }: Conventions,
  known: readonly string[] = [],
): Set<number> {
  const isMissing = missingTest([], missing);
  const found = new Set<number>();
  const marks: number[] = [];
  let words = 0;
  for (let code = 0; code < user.texts.length; code++) {
    const text = textOf(user, code).trim();
    if (!text || known.includes(text)) found.add(code);
    else if (isMissing(text) || (!missing && ANONYMOUS.test(text))) marks.push(code);
    else if (!/[\d@]/.test(text)) words++;
  }
  if (marks.length === 0) return found;
  const counts = countCodes(user.codes, user.texts.length);
  const busiest = counts.reduce(
    (most, count, code) => (marks.includes(code) || found.has(code) ? most : Math.max(most, count)),
    0,
  );
  for (const code of marks) {
    const text = textOf(user, code).trim();
    const standsOut = counts[code] >= MANY && counts[code] > 5 * busiest;
    const isOnlyWord = words === 0 && (session !== undefined || user.texts.length > MANY);
    // Ids often start at 0, and the first user of a sample may well be its busiest.
    if (text === "0" ? standsOut && session && busiest > 0 : standsOut || isOnlyWord) found.add(code);
  }
  return found;
}

/** The user column with each anonymous row's session in place of its user, or "" where it has none. */
export function standInSessions(
  user: Column,
  anonymous: ReadonlySet<number>,
  session?: Field,
  prefixed = true,
): Column {
  const { length } = user.texts;
  const sessions = session?.column;
  const { old, renumber } = numbering(length + (sessions?.texts.length ?? 1));
  const codes = renumber(
    user.codes.map((code, row) => (anonymous.has(code) ? length + (sessions?.codes[row] ?? 0) : code)),
    true,
  );
  function at(code: number) {
    if (old[code] < length) return textOf(user, old[code]);
    const id = sessions ? textOf(sessions, old[code] - length) : "";
    return !session || session.isMissing(id) ? "" : prefixed ? sessionUser(id) : id;
  }
  return { name: user.name, codes, texts: { length: old.length, at } };
}
