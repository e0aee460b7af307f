import { InputError, UNKNOWN } from "@ctxrec/data";
import type { Values } from "./table";

export type TableRow = Readonly<Record<string, unknown>>;

export const isMissing = (cell: unknown): boolean => cell == null || cell === "" || Number.isNaN(cell);

function typeOf(cell: unknown): Values["type"] {
  if (Array.isArray(cell) || cell instanceof Set) return "set";
  if (cell instanceof Date) return "date";
  return typeof cell === "number" ? "number" : "category";
}

const elementsOf = (cell: unknown): string[] => [...new Set(Array.from(cell as Iterable<unknown>, String))];

/** A column of a table: how to read its cells, and the values that the training rows held. */
export interface Field {
  readonly name: string;
  readonly type: Values["type"];
  readonly values: readonly string[];
  readonly codeOf: ReadonlyMap<string, number>;
}

/** Numbers among text are categories. Any other mix is a fault, which `encodeField` reports. */
export function inferField(rows: readonly TableRow[], name: string): Field {
  const cells = rows.map((row) => row[name]).filter((cell) => !isMissing(cell));
  const types = new Set(cells.map(typeOf));
  const type = (["set", "date", "category"] as const).find((candidate) => types.has(candidate)) ?? "number";
  const texts = cells.filter((cell) => type === "category" || typeOf(cell) === "set");
  const values = [...new Set(type === "set" ? texts.flatMap(elementsOf) : texts.map(String))];
  return { name, type, values, codeOf: new Map(values.map((value, code) => [value, code])) };
}

const EXPECTED = { set: "an array", date: "a Date", number: "a number", category: "one plain value" };

/** The values of a field in these rows, and which rows have one. */
export function encodeField(rows: readonly TableRow[], { name, type, values, codeOf }: Field) {
  const cells = rows.map((row, index) => {
    const cell = row[name];
    if (isMissing(cell)) return undefined;
    const fits = type === "category" ? typeof cell !== "object" : typeOf(cell) === type;
    if (!fits) throw new InputError(`row ${index + 1}: "${name}" must be ${EXPECTED[type]}, or null where unknown`);
    return cell;
  });
  const holders = Int32Array.from(cells, (cell, row) => (cell === undefined ? UNKNOWN : row));
  const encode = (): Values => {
    if (type === "number" || type === "date") return { type, name, numbers: Float64Array.from(cells, Number) };
    if (type === "category")
      return { type, name, values, codes: Int32Array.from(cells, (cell) => codeOf.get(String(cell)) ?? UNKNOWN) };
    return setOf(
      name,
      values,
      cells.map((cell) => elementsOf(cell ?? []).flatMap((element) => codeOf.get(element) ?? [])),
    );
  };
  return { values: encode(), holders };
}

export function setOf(name: string, values: readonly string[], sets: readonly (readonly number[])[]): Values {
  const offsets = new Int32Array(sets.length + 1);
  for (const [holder, set] of sets.entries()) offsets[holder + 1] = offsets[holder] + set.length;
  return { type: "set", name, values, offsets, codes: Int32Array.from(sets.flat()) };
}
