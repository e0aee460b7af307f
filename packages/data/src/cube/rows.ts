import { concatenate, gather } from "../arrays/columns";
import { UNKNOWN } from "../arrays/groups";
import type { Cells, Dataset, Space } from "./cube";

/** `size` cells of which nothing is known yet, to be filled in. */
export function blankCells(space: Space, size: number): Cells {
  return {
    size,
    codes: space.dimensions.map(() => new Int32Array(size).fill(UNKNOWN)),
    values: space.dimensions.map(({ type }) => (type === "category" ? null : new Float64Array(size).fill(Number.NaN))),
  };
}

/** The given rows, in the given order. The result carries no ratings. */
export function selectCells(cells: Cells, rows: ArrayLike<number>): Cells {
  return {
    size: rows.length,
    codes: cells.codes.map((column) => gather(column, rows, new Int32Array(rows.length))),
    values: cells.values.map((column) => column && gather(column, rows, new Float64Array(rows.length))),
  };
}

export function selectRows(data: Dataset, rows: ArrayLike<number>): Dataset {
  return {
    ...selectCells(data, rows),
    space: data.space,
    ratings: gather(data.ratings, rows, new Float64Array(rows.length)),
    ...selectEvents(data, rows),
  };
}

/** The event types and sessions of the given rows, where there are any. */
export const selectEvents = (
  { events, sessions }: Dataset,
  rows: ArrayLike<number>,
): Pick<Dataset, "events" | "sessions"> => ({
  ...(events && { events: gather(events, rows, new Int32Array(rows.length)) }),
  ...(sessions && { sessions: gather(sessions, rows, new Int32Array(rows.length)) }),
});

/** The rows of each in turn, in the space of the last, which must extend those of the others. */
export function concatDatasets(parts: readonly Dataset[]): Dataset {
  const { space, codes, values } = parts[parts.length - 1];
  const integers = (of: (part: Dataset) => Int32Array | undefined) =>
    concatenate(
      Int32Array,
      parts.map((part) => of(part) ?? new Int32Array(part.size).fill(UNKNOWN)),
    );
  const numbers = (of: (part: Dataset) => Float64Array) => concatenate(Float64Array, parts.map(of));
  const ratings = numbers((part) => part.ratings);
  return {
    space,
    size: ratings.length,
    codes: codes.map((_, d) => integers((part) => part.codes[d])),
    values: values.map((column, d) => column && numbers((part) => part.values[d] as Float64Array)),
    ratings,
    ...(parts.some((part) => part.events) && { events: integers((part) => part.events) }),
    ...(parts.some((part) => part.sessions) && { sessions: integers((part) => part.sessions) }),
  };
}

/** The lowest and the highest rating. */
export function scaleOf({ ratings }: Pick<Dataset, "ratings">): [min: number, max: number] {
  let min = Infinity;
  let max = -Infinity;
  for (let row = 0; row < ratings.length; row++) {
    if (ratings[row] < min) min = ratings[row];
    if (ratings[row] > max) max = ratings[row];
  }
  return [min, max];
}
