import { writeFile } from "node:fs/promises";
import type { Dataset } from "@ctxrec/data";
import type { TestPredictions } from "@ctxrec/evaluate";
import { type Cell, type CsvOptions, csvChunks } from "@ctxrec/io";

function cellOf({ space, codes, values }: Dataset, dimension: number, row: number): Cell {
  const { type, members } = space.dimensions[dimension];
  const value = values[dimension]?.[row];
  if (value === undefined || Number.isNaN(value)) return members[codes[dimension][row]];
  return type === "time" ? new Date(value).toISOString() : value;
}

/** One CSV row for each estimator, split and test row. */
export function writePredictions(path: string, all: readonly TestPredictions[], data: Dataset, options: CsvOptions) {
  const { dimensions } = data.space;
  function* lines(): Generator<Cell[]> {
    for (const { estimator, split, rows, folds, estimate, low, high, liked, fallback } of all) {
      for (const [k, row] of rows.entries()) {
        const cell = dimensions.map((_, dimension) => cellOf(data, dimension, row));
        yield [
          estimator,
          split,
          folds[k],
          ...cell,
          data.ratings[row],
          estimate[k],
          low?.[k],
          high?.[k],
          liked?.[k],
          fallback[k],
        ];
      }
    }
  }
  const names = dimensions.map(({ name }) => name);
  const columns = ["estimator", "split", "fold", ...names, "rating", "estimate", "low", "high", "liked", "fallback"];
  return writeFile(path, csvChunks(columns, lines(), options));
}
