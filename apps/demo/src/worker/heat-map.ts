import { topK } from "@ctxrec/core";
import {
  codesAt,
  type Dataset,
  findNamed,
  labelOf,
  levelsOf,
  rollsUpTo,
  rollUp,
  rowsIn,
  type Space,
  selectRows,
  unnest,
} from "@ctxrec/data";

/** A level, or a set such as `item.genres`, along which the cube can be laid out. */
export interface Axis {
  readonly name: string;
  readonly dimension: number;
  readonly size: number;
  /** The next axis down its hierarchy. */
  readonly finer?: string;
}

export interface Slice {
  readonly axis: string;
  readonly value: number;
  readonly label: string;
}

export interface View {
  readonly rows: string;
  readonly columns: string;
  readonly slices: readonly Slice[];
}

export interface Tally {
  readonly count: number;
  readonly mean: number;
}

export interface Side {
  readonly axis: string;
  /** The values with the most ratings, each rolled up over the other side. */
  readonly shown: readonly (Slice & Tally)[];
  readonly hidden: number;
}

export interface HeatMap {
  readonly rows: Side;
  readonly columns: Side;
  readonly cells: readonly (readonly (Tally | undefined)[])[];
}

const MOST_ROWS = 24;
const MOST_COLUMNS = 12;

const setsOf = ({ dimensions }: Space) =>
  dimensions.flatMap(({ name, attributes }, dimension) =>
    attributes.flatMap((set) => (set.type === "set" ? [{ name: `${name}.${set.name}`, dimension, set }] : [])),
  );

export function axesOf(space: Space): Axis[] {
  const levels = levelsOf(space);
  const ofLevels = levels.map((level) => {
    const below = levels.filter((other) => other.values.length > level.values.length || !other.attribute);
    const [finer] = below.filter((other) => rollsUpTo(other, level)).sort((a, b) => a.values.length - b.values.length);
    return { name: level.name, dimension: level.dimension, size: level.values.length, finer: finer?.name };
  });
  const ofSets = setsOf(space).map(({ name, dimension, set }) => ({
    name,
    dimension,
    size: set.values.length,
    finer: space.dimensions[dimension].name,
  }));
  return [...ofSets, ...ofLevels];
}

/** The cube in which these axes are levels. */
function layOut(data: Dataset, axes: readonly string[]) {
  const cube = setsOf(data.space)
    .filter(({ name }) => axes.includes(name) && !data.space.dimensions.some((made) => made.name === name))
    .reduce((cube, { dimension, set }) => unnest(cube, dimension, set), data);
  const levels = levelsOf(cube.space);
  return { cube, levels: axes.map((name) => findNamed("axis", levels, name)) };
}

function narrow(data: Dataset, { axis, value }: Slice): Dataset {
  const { cube, levels } = layOut(data, [axis]);
  return selectRows(cube, rowsIn([{ level: levels[0], value }], cube));
}

function sideOf(data: Dataset, axis: string, most: number): Side {
  const { cube, levels } = layOut(data, [axis]);
  const [level] = levels;
  const { rows, counts, means } = rollUp(cube, levels);
  const { codes } = codesAt(level, cube);
  const nameOf = (value: number) =>
    level.attribute ? level.values[value] : labelOf(cube.space.dimensions[level.dimension], value);
  const shown = topK(counts, most)
    .sort((a, b) => Number(codes[rows[a]] < 0) - Number(codes[rows[b]] < 0) || a - b)
    .map((group) => {
      const value = codes[rows[group]];
      return { axis, value, label: value < 0 ? "unknown" : nameOf(value), count: counts[group], mean: means[group] };
    });
  return { axis, shown, hidden: counts.length - shown.length };
}

export function heatMap(data: Dataset, view: View): HeatMap {
  const sliced = view.slices.reduce(narrow, data);
  const [rows, columns] = [sideOf(sliced, view.rows, MOST_ROWS), sideOf(sliced, view.columns, MOST_COLUMNS)];
  const { cube, levels } = layOut(sliced, [view.rows, view.columns]);
  const [down, across] = levels.map((level) => codesAt(level, cube).codes);
  const [rowOf, columnOf] = [rows, columns].map(({ shown }) => new Map(shown.map(({ value }, k) => [value, k])));
  const cells = rows.shown.map(() => columns.shown.map((): Tally | undefined => undefined));
  const groups = rollUp(cube, levels);
  groups.rows.forEach((example, group) => {
    const [row, column] = [rowOf.get(down[example]), columnOf.get(across[example])];
    if (row !== undefined && column !== undefined)
      cells[row][column] = { count: groups.counts[group], mean: groups.means[group] };
  });
  return { rows, columns, cells };
}
