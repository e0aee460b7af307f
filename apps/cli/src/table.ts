import stringWidth from "string-width";
import textTable from "text-table";
import type { Value } from "./output";
import { printable } from "./terminal";

/** A column's numbers get the same decimals: none if all are whole, else three, or four where all are small. */
function formatColumn(values: readonly Value[]): string[] {
  const numbers = values.filter((value) => typeof value === "number");
  const decimals = numbers.every(Number.isInteger) ? 0 : numbers.every((value) => Math.abs(value) < 2) ? 4 : 3;
  return values.map((value) => (typeof value === "number" ? value.toFixed(decimals) : printable(String(value ?? ""))));
}

/** Aligned columns for people to read. */
export function formatTable(columns: readonly string[], rows: readonly (readonly Value[])[]): string {
  const texts = columns.map((_, column) => formatColumn(rows.map((row) => row[column])));
  const align = columns.map((_, column) => (rows.some((row) => typeof row[column] === "number") ? "r" : "l"));
  const body = rows.map((_, row) => texts.map((column) => column[row]));
  return textTable([columns.map(printable), ...body], { align, stringLength: stringWidth });
}
