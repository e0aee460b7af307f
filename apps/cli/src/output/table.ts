import stringWidth from "string-width";
import textTable from "text-table";
import wrap from "wrap-ansi";
import { printable } from "./terminal";

export type Value = string | number | null | undefined;

const GAP = "  ";
const NARROWEST_WRAPPED = 30;
/** Columns on one scale, which share their decimals. */
const ESTIMATES = ["estimate", "score", "low", "high"];

function numberFormat(numbers: readonly number[]): (number: number) => string {
  if (numbers.every(Number.isInteger)) return String;
  const largest = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), 0);
  if (largest > 0 && largest < 0.001) return (number) => number.toExponential(2);
  return (number) => number.toFixed(largest < 2 ? 4 : 3);
}

function formatColumn(name: string, values: readonly Value[], scale: readonly Value[]): string[] {
  const format = numberFormat(scale.filter(Number.isFinite) as number[]);
  const show = (value: Value) => (typeof value !== "number" ? (value ?? "") : Number.isNaN(value) ? "" : format(value));
  return [name, ...values.map(show)].map((text) => printable(String(text)));
}

/** Breaks the widest column's texts into lines, so that the table fits the terminal if it can. */
function fit(columns: readonly string[][], terminal: number): string[][] {
  const widths = columns.map((texts) => texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0));
  const widest = widths.indexOf(Math.max(...widths));
  const excess = widths.reduce((sum, width) => sum + GAP.length + width, -GAP.length) - terminal;
  const room = Math.max(NARROWEST_WRAPPED, widths[widest] - excess);
  return columns[widest].flatMap((text, row) => {
    const lines = widths[widest] > room ? wrap(text, room).split("\n") : [text];
    return lines.map((line, k) => columns.map((texts, column) => (column === widest ? line : k > 0 ? "" : texts[row])));
  });
}

/** Aligned columns for people to read. */
export function formatTable(names: readonly string[], rows: readonly (readonly Value[])[]): string {
  if (names.length === 0) return "";
  const values = names.map((_, column) => rows.map((row) => row[column]));
  const estimates = values.filter((_, column) => ESTIMATES.includes(names[column])).flat();
  const columns = names.map((name, k) =>
    formatColumn(name, values[k], ESTIMATES.includes(name) ? estimates : values[k]),
  );
  const align = values.map((column) => (column.some((value) => typeof value === "number") ? "r" : "l"));
  return textTable(fit(columns, process.stdout.columns || Infinity), { align, hsep: GAP, stringLength: stringWidth });
}
