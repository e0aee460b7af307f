import { concatenate, gather } from "../../arrays/columns";
import { firstEqualRows } from "../../arrays/equal-rows";
import { numbering } from "../../cube/renumber";
import type { Column, Typed } from "./column";
import { GrowingColumn } from "./growing-column";

export const isNested = (value: unknown): value is object =>
  typeof value === "object" &&
  value !== null &&
  (typeof value.toString !== "function" || value.toString === Object.prototype.toString) &&
  !(value instanceof Set);

/** An array, a Set or a typed array. */
const isList = (value: unknown): value is Iterable<unknown> =>
  Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);

/** A value from a program, as a file would hold it. */
export function toText(value: unknown): string {
  if (typeof value === "string") return value;
  if (value === null || value === undefined || Number.isNaN(value)) return "";
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  // Drivers give binary ids as bytes, of which different ones could decode to one text.
  if (value instanceof Uint8Array) return Array.from(value, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (isList(value)) return JSON.stringify([...value].map((entry) => (isList(entry) ? "" : toText(entry))));
  return isNested(value) ? "" : String(value);
}

function kindOf(value: unknown): Typed["kind"] | "text" | undefined {
  if (typeof value === "string") return value ? "text" : undefined;
  if (value === null || value === undefined || Number.isNaN(value)) return undefined;
  if (Number.isFinite(value) || (typeof value === "bigint" && Number.isSafeInteger(Number(value)))) return "number";
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "text" : "date";
  if (value instanceof Float32Array || value instanceof Float64Array) return "list";
  // Short lists of whole numbers are mostly sets of ids, which repeat from row to row as texts do.
  const isVector = Array.isArray(value) && value.every(Number.isFinite) && !value.every(Number.isInteger);
  return isVector ? "list" : "text";
}

/** A column of a program's values. They stay as they are while all are of one kind, and otherwise become text. */
export class TypedColumn {
  size = 0;
  private kind?: Typed["kind"];
  /** Each row's number, instant, or place among `lists`. */
  private numbers = new Float64Array(16);
  private lists: ArrayLike<number>[] = [];
  private text?: GrowingColumn;
  private readonly gaps: [from: number, to: number][] = [];

  push(value: unknown): void {
    const kind = this.text ? "text" : kindOf(value);
    if (kind !== "text") this.kind ??= kind;
    if (kind && kind !== this.kind) this.asText().push(toText(value));
    else {
      if (this.size === this.numbers.length) this.numbers = concatenate(Float64Array, [this.numbers, this.numbers]);
      const number = kind === "list" ? this.lists.push(Float64Array.from(value as number[])) - 1 : Number(value);
      this.numbers[this.size] = kind ? number : Number.NaN;
    }
    this.size++;
  }

  /** Adds empty cells for the rows before this one that had no such field. */
  padTo(row: number): void {
    if (this.size < row) this.gaps.push([this.size, row]);
    while (this.size < row) this.push("");
  }

  finish(name: string): Column {
    if (this.gaps.length === 0) return this.encode(name);
    const absent = new Uint8Array(this.size);
    for (const [from, to] of this.gaps) absent.fill(1, from, to);
    return { ...this.encode(name), absent };
  }

  private encode(name: string): Column {
    const { kind, size, lists } = this;
    if (this.text || !kind) return this.asText().finish(name);
    const numbers = this.numbers.subarray(0, size);
    const { old, renumber } = numbering(size);
    const codes = renumber(firstEqualRows(size, [numbers]), true);
    const distinct = gather(numbers, old, new Float64Array(old.length));
    this.numbers = distinct;
    const typed: Typed =
      kind === "list" ? { kind, at: (code) => lists[distinct[code]] } : { kind, at: (code) => distinct[code] };
    return { name, codes, typed, texts: { length: distinct.length, at: (code) => this.textOf(distinct[code]) } };
  }

  private textOf(number: number): string {
    if (Number.isNaN(number)) return "";
    return toText(this.kind === "date" ? new Date(number) : this.kind === "list" ? this.lists[number] : number);
  }

  private asText(): GrowingColumn {
    if (this.text) return this.text;
    this.text = new GrowingColumn();
    for (let row = 0; row < this.size; row++) this.text.push(this.textOf(this.numbers[row]));
    [this.numbers, this.lists] = [new Float64Array(), []];
    return this.text;
  }
}
