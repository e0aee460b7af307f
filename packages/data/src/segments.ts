import { type Cells, type Dataset, ITEM, USER } from "./cube";
import { combineCodes, groupRows } from "./groups";
import { codesAt, type Level } from "./levels";
import { rowsWhere, selectCells } from "./rows";

/** A part of the cube: the cells that have all these values. With no conditions it is the whole cube. */
export type Segment = readonly { readonly level: Level; readonly value: number }[];

export function rowsIn(segment: Segment, cells: Cells): Int32Array {
  const columns = segment.map(({ level }) => codesAt(level, cells).codes);
  return rowsWhere(cells.size, (row) => segment.every(({ value }, k) => columns[k][row] === value));
}

export const segmentName = (segment: Segment): string =>
  segment.map(({ level, value }) => `${level.name} is ${level.values[value]}`).join(" and ") || "all ratings";

/** The same cells with only these dimensions, in this order. */
export function keepDimensions(cells: Cells, kept: readonly number[]): Cells {
  return { size: cells.size, codes: kept.map((d) => cells.codes[d]), values: kept.map((d) => cells.values[d]) };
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

/**
 * Eliminates the other dimensions (Adomavicius and Tuzhilin, eq. 3). The first two that are kept play the user and the
 * item, and rows where either is unknown drop out. Ratings that fall into one cell are averaged; a log's counts add up.
 */
export function project(data: Dataset, kept: readonly number[]): Dataset {
  const dimensions = kept.map((d) => data.space.dimensions[d]);
  const merged = rollUp(
    data,
    dimensions.map(({ name, members }, k) => ({ name, dimension: kept[k], values: members })),
  );
  const cells = keepDimensions(data, kept);
  const known = rowsWhere(
    merged.rows.length,
    (g) => cells.codes[USER][merged.rows[g]] >= 0 && cells.codes[ITEM][merged.rows[g]] >= 0,
  );
  return {
    ...selectCells(
      cells,
      known.map((group) => merged.rows[group]),
    ),
    space: { ...data.space, dimensions },
    ratings: Float64Array.from(
      known,
      (group) => merged.means[group] * (data.space.implicit ? merged.counts[group] : 1),
    ),
  };
}
