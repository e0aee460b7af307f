import {
  type Cells,
  contextsOf,
  findNamed,
  ITEM,
  type Level,
  levelsOf,
  type SetAttribute,
  type Space,
  UNKNOWN,
  USER,
} from "@ctxrec/data";
import { type Coding, codesAt, commonestValues, DAY, measuresOf } from "@ctxrec/data/internal";
import { ALL, ANY_CONTEXT, SITUATION, type Term } from "../terms/term";

/** Something to group rows by. */
export interface Key {
  readonly name: string;
  readonly dimensions: readonly number[];
  /** The names of its values, where they mean something to people. */
  readonly values?: readonly string[];
  /** True for a day, or a part of one. */
  readonly clock?: boolean;
  /** True where ratings have few of its codes, so that only those should become groups. */
  readonly sparse?: boolean;
  /** Absent for the situation, whose codes are learned. */
  read?(cells: Cells): Coding;
}

/** Something to take slopes on. */
export type Variable = {
  readonly name: string;
  readonly dimensions: readonly number[];
  /** Too many values for a slope on each, as with a cast. */
  readonly wide?: boolean;
} & (
  | { readonly type: "number"; read(cells: Cells): Float64Array }
  | { readonly type: "category"; readonly level: Level }
  | { readonly type: "set"; readonly set: SetAttribute }
);

/** All that a term may name in a space. */
export interface Catalogue {
  readonly space: Space;
  readonly levels: readonly Level[];
  readonly keys: readonly Key[];
  readonly variables: readonly Variable[];
}

/** A category or a set gets slopes on this many of its commonest values at most. */
export const MOST_VALUES = 32;

/** Keys for bursts of rating: the day (1970 to 2149), the ten minutes within a day, and the minute within those. */
export const CLOCK = [
  { name: "day", unit: DAY, count: 65_536 },
  { name: "ten minutes", unit: 600_000, count: 144 },
  { name: "minute", unit: 60_000, count: 10 },
];

function clockKeys(name: string, dimension: number): Key[] {
  return CLOCK.map(({ name: part, unit, count }) => ({
    name: `${name}.${part}`,
    dimensions: [dimension],
    clock: true,
    sparse: unit === DAY,
    read(cells) {
      const times = cells.values[dimension] as Float64Array;
      const codes = new Int32Array(cells.size);
      for (let row = 0; row < codes.length; row++)
        codes[row] = times[row] >= 0 ? Math.floor(times[row] / unit) % count : UNKNOWN;
      return { codes, count };
    },
  }));
}

function anyContext(cells: Cells, contexts: readonly number[]): Coding {
  const codes = new Int32Array(cells.size).fill(UNKNOWN);
  for (const context of contexts) {
    const column = cells.codes[context];
    for (let row = 0; row < codes.length; row++) if (column[row] >= 0) codes[row] = 0;
  }
  return { codes, count: 1 };
}

/** Whether the commonest values leave out much of the set. */
function isWide(set: SetAttribute): boolean {
  const { commonest, totals } = commonestValues(set, MOST_VALUES);
  return commonest.reduce((sum, value) => sum + totals[value], 0) < 0.8 * set.codes.length;
}

export function catalogueOf(space: Space): Catalogue {
  const levels = levelsOf(space);
  const contexts = contextsOf(space);
  const keys: Key[] = [
    ...levels.map((level) => ({
      name: level.name,
      dimensions: [level.dimension],
      values: level.values,
      read: (cells: Cells) => codesAt(level, cells),
    })),
    ...contexts.flatMap((d) => (space.dimensions[d].type === "time" ? clockKeys(space.dimensions[d].name, d) : [])),
    { name: ALL, dimensions: [], read: ({ size }) => ({ codes: new Int32Array(size), count: 1 }) },
    { name: ANY_CONTEXT, dimensions: contexts, read: (cells) => anyContext(cells, contexts) },
    { name: SITUATION, dimensions: contexts },
  ];
  const numbers = measuresOf(space).map((measure): Variable => ({ ...measure, type: "number" }));
  const categories = levels
    .filter(({ name }) => !numbers.some((number) => number.name === name))
    .map(
      (level): Variable => ({
        name: level.name,
        dimensions: [level.dimension],
        type: "category",
        level,
        wide: level.values.length > MOST_VALUES,
      }),
    );
  const sets = space.dimensions.flatMap(({ name, attributes }, dimension) =>
    attributes
      .filter((attribute) => attribute.type === "set")
      .map(
        (set): Variable => ({
          name: `${name}.${set.name}`,
          dimensions: [dimension],
          type: "set",
          set,
          // Only a fit asks, and an update must not read the whole set.
          get wide() {
            return isWide(set);
          },
        }),
      ),
  );
  return { space, levels, keys, variables: [...numbers, ...categories, ...sets] };
}

/** Every answer looks its terms' names up, and those are exact. */
const named = <T extends { name: string }>(what: string, among: readonly T[], name: string): T =>
  among.find((own) => own.name === name) ?? findNamed(what, among, name);

export const keyOf = ({ keys }: Catalogue, name: string): Key => named("grouping", keys, name);
export const variableOf = ({ variables }: Catalogue, name: string): Variable => named("variable", variables, name);

/** The term with its names in full and the user as its first key, which keeps a user's groups together. */
export function resolveTerm(catalogue: Catalogue, { by, features }: Term): Term {
  const user = catalogue.levels[USER].name;
  const keys = [...new Set(by.map((name) => keyOf(catalogue, name).name))];
  return {
    by: keys.toSorted((a, b) => Number(b === user) - Number(a === user)),
    features: features.map((product) => product.map((name) => variableOf(catalogue, name).name)),
  };
}

/** The dimensions that a term's groups or features depend on. */
export function dimensionsOf(catalogue: Catalogue, { by, features }: Term): number[] {
  const parts = [
    ...by.map((name) => keyOf(catalogue, name)),
    ...features.flat().map((name) => variableOf(catalogue, name)),
  ];
  return [...new Set(parts.flatMap(({ dimensions }) => dimensions))].sort((a, b) => a - b);
}

/** Whether a term needs a context's exact number or time, which its code does not give. */
export function readsExactValues(catalogue: Catalogue, { by, features }: Term): boolean {
  const isMeasured = (d: number) => d > ITEM && catalogue.space.dimensions[d].type !== "category";
  const isExact = ({ type, dimensions }: Variable) => type === "number" && dimensions.some(isMeasured);
  return (
    by.some((name) => keyOf(catalogue, name).clock) ||
    features.flat().some((name) => isExact(variableOf(catalogue, name)))
  );
}
