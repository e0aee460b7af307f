import { concatenate } from "../../arrays/columns";
import { UNKNOWN } from "../../arrays/groups";
import { quantileCuts } from "../../cube/bands";
import type { Attribute, Dimension, SetAttribute } from "../../cube/cube";
import { valueKey, vocabulary } from "../../keys";
import { textOf } from "../tables/column";
import { type Field, readNumbers, readTimes } from "../values/field";
import { setSeparator, splitSet } from "../values/sets";

export function emptyAttribute(name: string, type: Attribute["type"]): Attribute {
  if (type === "label") return { type, name, texts: [] };
  if (type === "category") return { type, name, values: [], codes: new Int32Array() };
  if (type === "set") return { type, name, values: [], offsets: new Int32Array(1), codes: new Int32Array() };
  return { type, name, numbers: new Float64Array() };
}

function appendSets(attribute: SetAttribute, texts: readonly string[], field?: Field): SetAttribute {
  const sample = field?.sample ?? [];
  const separator =
    setSeparator(sample) ?? [..."|;,"].find((mark) => sample.some((text) => text.includes(mark))) ?? "|";
  const values = vocabulary(attribute.name, attribute.values, valueKey);
  const seen = new Map<string, number>();
  const codes: number[] = [];
  const ends = texts.map((text) => {
    const held = new Set<number>();
    for (const value of splitSet(text, separator)) {
      if (!seen.has(value)) seen.set(value, values.add(value));
      held.add(seen.get(value) as number);
    }
    for (const code of held) codes.push(code);
    return attribute.codes.length + codes.length;
  });
  const offsets = concatenate(Int32Array, [attribute.offsets, ends]);
  return { ...attribute, values: values.values(), offsets, codes: concatenate(Int32Array, [attribute.codes, codes]) };
}

/** Gives new members their values. `rows` has each one's row in the field's table, or UNKNOWN. */
function appendValues(attribute: Attribute, rows: readonly number[], field?: Field): Attribute {
  const codes = rows.map((row) => (field && row !== UNKNOWN ? field.column.codes[row] : UNKNOWN));
  const texts = codes.map((code) => (field && code !== UNKNOWN ? textOf(field.column, code).trim() : ""));
  if (attribute.type === "label") return { ...attribute, texts: attribute.texts.concat(texts) };
  const known = texts.map((text) => (field?.isMissing(text) ? "" : text));
  if (attribute.type === "set") return appendSets(attribute, known, field);
  if (attribute.type === "category") {
    const values = vocabulary(attribute.name, attribute.values, valueKey);
    const added = known.map((text) => (text ? values.add(text) : UNKNOWN));
    return { ...attribute, values: values.values(), codes: concatenate(Int32Array, [attribute.codes, added]) };
  }
  const problem = `is not a ${attribute.type}. Correct it, or set the column's type (--types ${attribute.name}=category).`;
  const read = attribute.type === "date" ? readTimes : readNumbers;
  const numbers = field && read(field, (code) => field.reject(code, problem));
  const added = codes.map((code) => numbers?.[code] ?? Number.NaN);
  const pinned = attribute.numbers.length > 0 && { cuts: attribute.cuts ?? quantileCuts(attribute.numbers) };
  return { ...attribute, ...pinned, numbers: concatenate(Float64Array, [attribute.numbers, added]) };
}

/** A table of attributes, matched with a dimension. */
export interface Description {
  /** The row that describes each member. */
  readonly rows: ReadonlyMap<number, number>;
  /** By the attribute's name. */
  readonly fields: ReadonlyMap<string, Field>;
}

/** The dimension with a longer list of members. Those it had keep their codes and attributes. */
export function withMembers(dimension: Dimension, members: readonly string[], description?: Description): Dimension {
  const start = dimension.members.length;
  if (members.length === start) return dimension;
  const rows = Array.from({ length: members.length - start }, (_, k) => description?.rows.get(start + k) ?? UNKNOWN);
  const attributes = dimension.attributes.map((attribute) =>
    appendValues(attribute, rows, description?.fields.get(attribute.name)),
  );
  return { ...dimension, members, attributes };
}
