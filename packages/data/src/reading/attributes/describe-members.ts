import { rowsWhere } from "../../arrays/columns";
import { UNKNOWN } from "../../arrays/groups";
import { orderBy } from "../../arrays/sort";
import type { Attribute, Dimension } from "../../cube/cube";
import { type AttributeValue, revised, storedValue, withValues } from "../../cube/members";
import { namesOf } from "../../find-named";
import type { Vocabulary } from "../../keys";
import { counted, type Message, option, quote, say } from "../../messages";
import { plainDimension } from "../../versions/plain";
import { textAt, textOf } from "../tables/column";
import { encodeIds, encodeNamed } from "../values/encode-column";
import { type Field, perRow, readNumbers, readTimes } from "../values/field";
import { parseVector, setSeparator, splitSet } from "../values/sets";
import type { AttributeSource } from "./attribute-tables";

/** Reads a field as one attribute. The result gives a member's value from its rows, of which the last counts. */
function readerOf(attribute: Attribute, field: Field, repeats: boolean): (rows: Int32Array) => AttributeValue {
  const { column, sample } = field;
  const codeOf = (rows: Int32Array) => column.codes[rows[rows.length - 1]];
  const textFor = (code: number) => (field.isMissing(textOf(column, code)) ? "" : textOf(column, code).trim());
  if (attribute.type === "label") return (rows) => textOf(column, codeOf(rows)).trim();
  if (attribute.type === "category") return (rows) => textFor(codeOf(rows));
  if (attribute.type === "set") {
    const proven = setSeparator(sample);
    if (repeats && !proven) return (rows) => Array.from(rows, (row) => textFor(column.codes[row])).filter(Boolean);
    const separator = proven ?? [..."|;,"].find((mark) => sample.some((text) => text.includes(mark))) ?? "|";
    return (rows) => splitSet(textFor(codeOf(rows)), separator);
  }
  if (attribute.type === "vector")
    return (rows) => {
      const code = codeOf(rows);
      const vector = column.typed?.kind === "list" ? column.typed.at(code) : parseVector(textOf(column, code));
      if (vector?.length === attribute.width) return vector;
      if (!["", "[]"].includes(textFor(code)))
        field.reject(code, `is not a list of ${counted(attribute.width, "number")}`);
      return undefined;
    };
  const advice = say`Correct it, or give ${option("types", { [attribute.name]: "category" })}.`;
  const read = attribute.type === "date" ? readTimes : readNumbers;
  const numbers = read(field, (code) => field.reject(code, `is not a ${attribute.type}`, advice));
  return (rows) => numbers[codeOf(rows)];
}

const isUnknown = (value: AttributeValue) => (typeof value === "number" ? Number.isNaN(value) : !value?.length);

/** The rows of each member that a table names, in the members' order. It appends those that are new. */
function rowsByMember({ key, joined }: AttributeSource, position: number, members: Vocabulary, notes: Message[]) {
  const { table, column } = key;
  const last = textAt(column, table.size - 1).trim();
  const hasTotal = /^((grand )?totals?|sum):?$/i.test(last) && members.find(last) === UNKNOWN;
  if (hasTotal) notes.push([`${table.source}: skipped the last row, ${quote(last)}.`]);
  const isTotal = (text: string) => hasTotal && text.trim() === last;
  // A joined table's ids were added with the ratings, unless their rows are to be skipped.
  const codes = joined
    ? perRow(column, encodeNamed(key, position, members.find).members)
    : encodeIds(key, position, (text) => (isTotal(text) ? UNKNOWN : members.add(text)), [
        "Fill it in, or delete the row.",
      ]);
  const order = orderBy({ codes, count: codes.reduce((most, code) => Math.max(most, code + 1), 0) });
  const rows = new Map<number, Int32Array>();
  for (let start = 0, end = 1; start < order.length; start = end++) {
    while (end < order.length && codes[order[end]] === codes[order[start]]) end++;
    if (codes[order[start]] !== UNKNOWN) rows.set(codes[order[start]], order.subarray(start, end));
  }
  return { rows, repeats: table.size - Number(hasTotal) - rows.size };
}

/** A dimension with its new members, and with the attributes that these tables give to new and known ones. */
export function describeMembers(
  dimension: Dimension,
  position: number,
  members: Vocabulary,
  sources: readonly AttributeSource[],
) {
  const notes: Message[] = [];
  const tables = sources.map((source) => ({ ...source, ...rowsByMember(source, position, members, notes) }));
  const [known, all] = [dimension.members.length, members.values()];
  const changed = new Set<number>();

  const attributes = dimension.attributes.map((attribute) => {
    let result = attribute;
    const given: number[] = [];
    for (const { fields, rows, repeats, joined, forNewOnly } of tables) {
      const field = fields.get(attribute.name);
      if (!field) continue;
      const read = readerOf(attribute, field, repeats > 0 && !joined);
      const first = forNewOnly?.includes(attribute.name) ? known : 0;
      const values = new Map<number, AttributeValue>();
      for (const [member, own] of rows) {
        const value = read(own);
        if (member < first || (isUnknown(value) && (joined || field.column.absent?.[own[own.length - 1]]))) continue;
        values.set(member, value);
        if (member < known) given.push(member);
      }
      result = withValues(result, all.length, values);
    }
    const differing = given.filter((member) => storedValue(attribute, member) !== storedValue(result, member));
    for (const member of differing) changed.add(member);
    if (all.length === known) return differing.length > 0 ? result : attribute;
    return result === attribute ? withValues(attribute, all.length, new Map()) : result;
  });

  const own = tables.find(({ joined }) => !joined);
  if (own) {
    const { table, column } = own.key;
    const kept = attributes.filter(
      ({ name, type }) => type === "set" && own.fields.has(name) && !setSeparator(own.fields.get(name)?.sample ?? []),
    );
    const rule = kept.length > 0 ? `each keeps all its values of ${namesOf(kept).join(" and ")}` : "the last wins";
    if (own.repeats > 0)
      notes.push([`${table.source}: ${counted(own.repeats, "row")} repeated an earlier ${column.name}; ${rule}.`]);
    const bare = rowsWhere(all.length - known, (k) => !own.rows.has(known + k));
    if (bare.length > 0)
      notes.push([
        `${table.source} has no row for ${counted(bare.length, dimension.name)}, such as ${quote(all[known + bare[0]])}.`,
      ]);
  }
  const isSame = all.length === known && changed.size === 0;
  const ascending = [...changed].sort((a, b) => a - b);
  const next = isSame ? dimension : revised(dimension, { members: all, attributes }, ascending);
  return {
    dimension: known === 0 ? plainDimension(next) : next,
    described: [...(own?.rows.keys() ?? [])],
    changed: ascending,
    notes,
  };
}
