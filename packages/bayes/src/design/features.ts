import type { Cells } from "@ctxrec/data";
import { codesAt, commonestValues, countCodes } from "@ctxrec/data/internal";
import { sumOf } from "@ctxrec/stats/internal";
import type { Term } from "../terms/term";
import { type Catalogue, MOST_VALUES, type Variable, variableOf } from "./catalogue";

/** How a variable becomes columns: a standardised number, or a centred indicator for each chosen value. */
export type Encoding = {
  readonly variable: string;
  /** Empty for a number. */
  readonly values: readonly number[];
  readonly centres: readonly number[];
  readonly sd: number;
};

/** A number this many standard deviations out counts as no further: one slip must not swamp an estimate. */
const FURTHEST = 5;

/** The mean and the standard deviation of the numbers that are known. */
export function momentsOf(numbers: Float64Array): { centre: number; sd: number } {
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let row = 0; row < numbers.length; row++) {
    if (Number.isNaN(numbers[row])) continue;
    count++;
    sum += numbers[row];
  }
  const centre = sum / count || 0;
  for (let row = 0; row < numbers.length; row++) squares += (numbers[row] - centre) ** 2 || 0;
  return { centre, sd: Math.sqrt(squares / count) };
}

export function learnEncoding(variable: Variable, cells: Cells): Encoding {
  const { name } = variable;
  if (variable.type === "number") {
    const { centre, sd } = momentsOf(variable.read(cells));
    return {
      variable: name,
      values: [],
      centres: sd > 1e-12 * Math.abs(centre) ? [centre] : [],
      sd: sd || 1,
    };
  }
  const { counts, known } = tallyValues(variable, cells);
  const commonest = [...counts.keys()].filter((value) => counts[value] > 0).sort((a, b) => counts[b] - counts[a]);
  // A category's commonest value is the reference, which the intercept stands for.
  const values = commonest.slice(Number(variable.type === "category"), MOST_VALUES);
  return { variable: name, values, centres: values.map((value) => counts[value] / known), sd: 1 };
}

function tallyValues(variable: Exclude<Variable, { type: "number" }>, cells: Cells) {
  if (variable.type === "category") {
    const { codes, count } = codesAt(variable.level, cells);
    const counts = countCodes(codes, count);
    return { counts, known: sumOf(counts) };
  }
  const rows = countCodes(cells.codes[variable.dimensions[0]], variable.set.offsets.length - 1);
  const { totals: counts } = commonestValues(variable.set, MOST_VALUES, rows);
  return { counts, known: cells.size };
}

/** What is unknown stays at 0, the centre. */
function columnsOf(variable: Variable, { values, centres, sd }: Encoding, cells: Cells): Float32Array[] {
  // For a short list, making an array costs more than filling it.
  const block = new Float32Array(centres.length * cells.size);
  const columns = centres.map((_, k) => block.subarray(k * cells.size, (k + 1) * cells.size));
  if (variable.type === "number") {
    const numbers = variable.read(cells);
    for (const column of columns)
      for (let row = 0; row < column.length; row++)
        column[row] = Math.max(-FURTHEST, Math.min(FURTHEST, (numbers[row] - centres[0]) / sd)) || 0;
    return columns;
  }
  const codes =
    variable.type === "category" ? codesAt(variable.level, cells).codes : cells.codes[variable.dimensions[0]];
  const columnOf = new Map(values.map((value, k) => [value, k]));
  const mark = (row: number, value: number) => {
    const k = columnOf.get(value);
    if (k !== undefined) columns[k][row] += 1;
  };
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row];
    if (code < 0) continue;
    if (variable.type === "category") mark(row, code);
    else if (variable.set.offsets[code + 1] > variable.set.offsets[code])
      for (let k = variable.set.offsets[code]; k < variable.set.offsets[code + 1]; k++)
        mark(row, variable.set.codes[k]);
    else continue;
    for (let k = 0; k < columns.length; k++) columns[k][row] -= centres[k];
  }
  return columns;
}

export const encodingOf = (encodings: readonly Encoding[], name: string) =>
  encodings.find(({ variable }) => variable === name) as Encoding;

export const columnCount = (encodings: readonly Encoding[], { features }: Term): number =>
  features.reduce(
    (sum, product) => sum + product.reduce((count, name) => count * encodingOf(encodings, name).centres.length, 1),
    0,
  );

/** Something for each of a term's columns, in their order, from the same for each variable's columns. */
export function mapColumns<T>(
  { features }: Term,
  one: () => T,
  of: (name: string) => T[],
  times: (a: T, b: T) => T,
): T[] {
  return features.flatMap((product) =>
    product.length === 0
      ? [one()]
      : product.map(of).reduce((left, right) => left.flatMap((a) => right.map((b) => times(a, b)))),
  );
}

/** The value that each of a variable's columns marks. A number has none. */
export function valueNames(
  catalogue: Catalogue,
  { variable: name, values, centres }: Encoding,
): (string | undefined)[] {
  const variable = variableOf(catalogue, name);
  if (variable.type === "number") return centres.map(() => undefined);
  return values.map((value) => (variable.type === "set" ? variable.set : variable.level).values[value]);
}

export function columnNames(catalogue: Catalogue, encodings: readonly Encoding[], term: Term): string[] {
  const namesOf = (name: string) =>
    valueNames(catalogue, encodingOf(encodings, name)).map((value) =>
      value === undefined ? name : `${name}=${value}`,
    );
  return mapColumns(
    term,
    () => "1",
    namesOf,
    (a, b) => `${a}:${b}`,
  );
}

/** A term's features for each cell, as columns. */
export function featureColumns(
  catalogue: Catalogue,
  encodings: readonly Encoding[],
  term: Term,
  cells: Cells,
): Float32Array[] {
  const read = (name: string) => columnsOf(variableOf(catalogue, name), encodingOf(encodings, name), cells);
  const ones = (): Float32Array => new Float32Array(cells.size).fill(1);
  return mapColumns(term, ones, read, (a, b) => a.map((x, row) => x * b[row]));
}
