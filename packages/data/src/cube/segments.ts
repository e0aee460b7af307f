import { averagePairs } from "../arrays/average-pairs";
import { countTo } from "../arrays/columns";
import { groupRows } from "../arrays/groups";
import { combineCodes, crossCodes } from "../arrays/pairs";
import type { Cells, Dataset } from "./cube";
import { codesAt, type Level } from "./levels";
import { selectCells, selectEvents } from "./rows";

/** A part of the cube: the cells that have all these values. With no conditions it is the whole cube. */
export type Segment = readonly { readonly level: Level; readonly value: number }[];

function keepEqual(rows: Int32Array, codes: Int32Array, value: number): Int32Array {
  let count = 0;
  for (let k = 0; k < rows.length; k++) {
    const row = rows[k];
    rows[count] = row;
    count += +(codes[row] === value);
  }
  return rows.subarray(0, count);
}

export const rowsIn = (segment: Segment, cells: Cells): Int32Array =>
  segment
    .reduce<Int32Array>(
      (rows, { level, value }) => keepEqual(rows, codesAt(level, cells).codes, value),
      countTo(cells.size),
    )
    .slice();

export const segmentName = (segment: Segment): string =>
  segment.map(({ level, value }) => `${level.name} is ${level.values[value]}`).join(" and ") || "all ratings";

/** The same rows with only these dimensions, in this order. A Dataset stays one, and its space narrows too. */
export function keepDimensions(data: Dataset, kept: readonly number[]): Dataset;
export function keepDimensions(cells: Cells, kept: readonly number[]): Cells;
export function keepDimensions(from: Cells | Dataset, kept: readonly number[]): Cells | Dataset {
  const cells = { size: from.size, codes: kept.map((d) => from.codes[d]), values: kept.map((d) => from.values[d]) };
  if (!("ratings" in from)) return cells;
  const { ratings, events, sessions } = from;
  const unrated = from.unrated && keepDimensions(from.unrated, kept);
  const space = { ...from.space, dimensions: kept.map((d) => from.space.dimensions[d]) };
  return {
    ...cells,
    space,
    ratings,
    ...(events && { events }),
    ...(sessions && { sessions }),
    ...(unrated && { unrated }),
  };
}

/** The count and the mean rating of each combination of values that occurs, with one row that has it. */
export function rollUp(
  data: Dataset,
  levels: readonly Level[],
): { rows: Int32Array; counts: Int32Array; means: Float64Array } {
  const { codes, count } = combineCodes(
    data.size,
    levels.map((level) => codesAt(level, data)),
  );
  const { offsets, rows } = groupRows(codes, count);
  const counts = offsets.slice(1).map((end, group) => end - offsets[group]);
  const means = new Float64Array(count);
  for (let row = 0; row < data.size; row++) means[codes[row]] += data.ratings[row];
  return {
    rows: offsets.slice(0, -1).map((start) => rows[start]),
    counts,
    means: means.map((sum, group) => sum / counts[group]),
  };
}

/** Ratings that are averages, with what an estimator needs to weigh them. */
export interface Projection extends Dataset {
  /** How many ratings each cell averages. */
  readonly counts: Int32Array;
  /** The variance of the ratings within a cell, or 0 if none were merged. */
  readonly scatter: number;
}

/**
 * Eliminates the other dimensions (Adomavicius and Tuzhilin, eq. 3). The first two that are kept play the user and the
 * item, and rows where either is unknown drop out. Ratings that fall into one cell are averaged; a log's counts add up.
 * The cells come out sorted by their codes, each with the exact values, event type and session of its first row.
 */
export function project(data: Dataset | Projection, kept: readonly number[]): Projection {
  if ("counts" in data && kept.join() === [...data.codes.keys()].join()) return data;
  const cells = keepDimensions(data, kept);
  const [first, second, ...rest] = cells.space.dimensions.map(({ members }, k) => ({
    codes: cells.codes[k],
    count: members.length,
  }));
  const others = rest.length > 0 ? crossCodes(second, combineCodes(data.size, rest)) : second;
  const { rows, means, counts, scatter } = averagePairs(first, others, data.ratings);
  if (data.space.implicit) for (let cell = 0; cell < means.length; cell++) means[cell] *= counts[cell];
  return {
    ...selectCells(cells, rows),
    ...selectEvents(data, rows),
    space: cells.space,
    ratings: means,
    counts,
    scatter,
  };
}
