import { option, say } from "../../messages";
import type { Schema } from "../schema";
import { type Column, textOf } from "../tables/column";
import type { Table } from "../tables/table";
import { type Field, fieldOf } from "../values/field";
import { parseNumber } from "../values/numbers";
import { parseWritten } from "../values/times";
import { findColumn, question, type Role } from "./choose-column";
import { contextType, holdsNumbers } from "./column-types";
import { pairedTexts } from "./dependence";
import { feedbackReadings, guessEvent } from "./feedback";

/** Ratings keep to a short scale. Counts have a long tail, and ids and prices go past 100. */
function holdsMarks(field: Field): boolean {
  const numbers = pairedTexts(field, field).map(([text]) => Math.abs(parseNumber(text.replace(",", "."))) || 0);
  const top = Math.max(...numbers);
  return top <= 10 || (top <= 100 && top <= 5 * numbers.sort((a, b) => a - b)[numbers.length >> 1]);
}

/**
 * A file without a header comes with names that assume user, item, rating, timestamp. This withdraws those that the
 * options contradict, and asks where the values do.
 */
export function checkAssumedNames(table: Table, schema: Schema): Table {
  if (!table.headerless) return table;
  const { columns: given = {}, context = [], ignore = [], implicit, events } = schema;
  const spoken = [...Object.values(given), ...context, ...ignore].map((name) => findColumn(table, name ?? ""));
  const field = (column: Column) => fieldOf(table, column, schema);
  const free = table.columns.filter((column) => !spoken.includes(column));
  const positionOf = (column: Column) => String(table.columns.indexOf(column) + 1);
  const assumed = (role: Role) => (given[role] === undefined ? free.find(({ name }) => name === role) : undefined);

  const times = [assumed("user"), assumed("item")].find((column) => column && parseWritten(textOf(column, 0), "dmy"));
  if (times) {
    const problem = `there is no header, and column ${positionOf(times)} holds times where the ${times.name} was expected`;
    throw question(table, problem, table.columns, [
      say`${option("columns", { user: "N", item: "N" })}, with their positions`,
    ]);
  }

  const rating = assumed("rating");
  const isRating = rating && holdsMarks(field(rating)) && !guessEvent(table, free, schema);
  if (!isRating && implicit === undefined && !events && !given.rating && !given.event) {
    const isMeasure = (column: Column) =>
      column.texts.length > 1 && holdsNumbers(field(column)) && contextType(field(column)) !== "time";
    const numbers = free.filter(
      (column) => column === rating || (column.name.startsWith("column") && isMeasure(column)),
    );
    if (numbers.length > 0)
      throw question(
        table,
        "there is no header, and it can be read in several ways",
        table.columns,
        feedbackReadings(numbers.map(positionOf)),
      );
  }

  const isWithdrawn = (column: Column) =>
    (!Object.values(given).some((name) => findColumn(table, name ?? "") === column) && column.name in given) ||
    (column === rating && Boolean(given.event || events));
  const columns = table.columns.map((column) =>
    isWithdrawn(column) ? { ...column, name: `column ${positionOf(column)}` } : column,
  );
  return { ...table, columns };
}
