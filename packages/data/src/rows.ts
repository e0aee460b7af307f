import { type Cells, type Dataset, type Space, UNKNOWN } from "./cube";

type Rows = ArrayLike<number>;

type Column = Uint8Array | Int32Array | Float32Array | Float64Array;

/** `into[k] = column[rows[k]]`. Four are read before any is written, so that their trips to memory overlap. */
export function gather<T extends Column>(column: T, rows: Rows, into: T): T {
  const { length } = rows;
  let k = 0;
  for (; k + 3 < length; k += 4) {
    const a = column[rows[k]];
    const b = column[rows[k + 1]];
    const c = column[rows[k + 2]];
    const d = column[rows[k + 3]];
    into[k] = a;
    into[k + 1] = b;
    into[k + 2] = c;
    into[k + 3] = d;
  }
  for (; k < length; k++) into[k] = column[rows[k]];
  return into;
}

/** `into[places[k]] = column[k] + plus`. */
export function scatter<T extends Column>(column: Column, places: Int32Array, into: T, plus = 0): T {
  for (let k = 0; k < places.length; k++) into[places[k]] = column[k] + plus;
  return into;
}

/** `size` cells of which nothing is known yet, to be filled in. */
export function blankCells(space: Space, size: number): Cells {
  return {
    size,
    codes: space.dimensions.map(() => new Int32Array(size).fill(UNKNOWN)),
    values: space.dimensions.map(({ type }) => (type === "category" ? null : new Float64Array(size).fill(Number.NaN))),
  };
}

/** The given rows, in the given order. The result carries no ratings. */
export function selectCells(cells: Cells, rows: Rows): Cells {
  return {
    size: rows.length,
    codes: cells.codes.map((column) => gather(column, rows, new Int32Array(rows.length))),
    values: cells.values.map((column) => column && gather(column, rows, new Float64Array(rows.length))),
  };
}

export function selectRows(data: Dataset, rows: Rows): Dataset {
  return {
    ...selectCells(data, rows),
    space: data.space,
    ratings: gather(data.ratings, rows, new Float64Array(rows.length)),
    ...selectEvents(data, rows),
  };
}

/** The event types and sessions of the given rows, where there are any. */
export const selectEvents = ({ events, sessions }: Dataset, rows: Rows): Pick<Dataset, "events" | "sessions"> => ({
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

/** 0, 1, 2, … up to, but never, `count`. */
export function countTo(count: number): Int32Array<ArrayBuffer> {
  const numbers = new Int32Array(count);
  for (let k = 0; k < count; k++) numbers[k] = k;
  return numbers;
}

/** The rows below `size` that pass a test. */
export function rowsWhere(size: number, test: (row: number) => boolean): Int32Array {
  const rows = new Int32Array(size);
  let count = 0;
  for (let row = 0; row < size; row++) if (test(row)) rows[count++] = row;
  return rows.slice(0, count);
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

export function concatenate<T extends Uint8Array | Int32Array | Float64Array>(
  Type: new (size: number) => T,
  parts: readonly T[],
): T {
  const whole = new Type(parts.reduce((size, part) => size + part.length, 0));
  let size = 0;
  for (const part of parts) {
    whole.set(part, size);
    size += part.length;
  }
  return whole;
}
