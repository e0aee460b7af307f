// What hyparquet would round, garble or leave as a raw count, written as a CSV export would have it.

import { inZone } from "@ctxrec/data/internal";
import { type FileMetaData, parquetSchema, type SchemaElement, type SchemaTree } from "hyparquet";
import { zonesOf } from "./arrow-schema";

type Convert = (value: never) => unknown;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
// biome-ignore lint/suspicious/noControlCharactersInRegex: they tell bytes from text
const NOT_TEXT = /[\0-\x08\ufffd]/;

const hex = (bytes: Uint8Array) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Old writers do not mark text as text. Bytes that are not, such as a binary UUID, would all decode alike. */
function textOrHex(bytes: Uint8Array): string {
  const text = decoder.decode(bytes);
  return NOT_TEXT.test(text) ? hex(bytes) : text;
}

function decimal(unscaled: Uint8Array | bigint | number, scale: number): string {
  const whole =
    typeof unscaled === "object" ? BigInt.asIntN(8 * unscaled.length, BigInt(`0x0${hex(unscaled)}`)) : BigInt(unscaled);
  const digits = String(whole < 0n ? -whole : whole).padStart(scale + 1, "0");
  const point = digits.length - scale;
  return `${whole < 0n ? "-" : ""}${digits.slice(0, point)}${`.${digits.slice(point)}`.replace(/\.?0*$/, "")}`;
}

const PER_MILLISECOND = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

function converterOf({ type, converted_type, logical_type, scale = 0 }: SchemaElement): Convert | undefined {
  // No decimal type of a database has more places than this.
  if (converted_type === "DECIMAL" && scale >= 0 && scale < 100) return (value: bigint) => decimal(value, scale);
  const unit = logical_type?.type === "TIME" ? logical_type.unit : converted_type?.match(/^TIME_(.*)/)?.[1];
  const ticks = PER_MILLISECOND[unit as keyof typeof PER_MILLISECOND];
  if (ticks) return (count: bigint) => new Date(Number(count) / ticks).toISOString().slice(11, 19);
  return type?.endsWith("BYTE_ARRAY") && !converted_type && !logical_type ? textOrHex : undefined;
}

/** Each leaf of the schema, with the keys that lead to it in a row. Lists add none. */
function leavesOf({ element, children }: SchemaTree, keys: readonly string[]): [SchemaElement, readonly string[]][] {
  if (children.length === 0) return [[element, keys]];
  if (element.converted_type?.startsWith("MAP") || element.logical_type?.type === "VARIANT") return [];
  if (element.converted_type !== "LIST")
    return children.flatMap((child) => leavesOf(child, [...keys, child.element.name]));
  const [entry, ...others] = children[0].children;
  return others.length > 0 ? [] : leavesOf(entry ?? children[0], keys);
}

function convertAt(value: unknown, keys: readonly string[], convert: Convert): unknown {
  if (value === null || value === undefined) return value;
  if (Array.isArray(value)) return value.map((entry) => convertAt(entry, keys, convert));
  if (keys.length === 0) return convert(value as never);
  const fields = value as Record<string, unknown>;
  fields[keys[0]] = convertAt(fields[keys[0]], keys.slice(1), convert);
  return fields;
}

/** Metadata under which hyparquet hands such values over raw, and the function that then mends a row in place. */
export function exactReading(metadata: FileMetaData) {
  const zones = zonesOf(metadata);
  const raw = new Set<SchemaElement>();
  const steps = leavesOf(parquetSchema(metadata), []).flatMap(([element, keys]) => {
    const zone = keys.length === 1 ? zones.get(keys[0]) : undefined;
    const convert = zone ? inZone(zone) : converterOf(element);
    if (convert && !zone) raw.add(element);
    return convert ? [{ keys, convert }] : [];
  });
  const schema = metadata.schema.map((element) =>
    raw.has(element) ? { ...element, converted_type: undefined } : element,
  );
  function mend(row: object): void {
    for (const { keys, convert } of steps) convertAt(row, keys, convert);
  }
  return { metadata: { ...metadata, schema }, mend };
}
