import { type Encoder, InputError, rowsWhere, type Unknown } from "@ctxrec/data";
import type { Fitted } from "../recommender/fitted";
import { type Facet, facetsOf, findFacet, type Grouping, groupingOf } from "./facets";
import { Sieve } from "./filters";
import { Grid } from "./grid";
import type { Filters } from "./options";
import { candidatesOf } from "./score-grid";

/** One thing to rank, with the values of it that may be listed. */
export interface Target extends Grouping {
  /** As the caller wrote it, which is its key in the results. */
  readonly name: string;
  readonly dimension: number;
  readonly allowed?: Uint8Array;
}

/** What is to be ranked, and the cells to score for it. */
export interface Selection {
  readonly targets: readonly Target[];
  /** True if a target is an attribute, whose cells are averaged. */
  readonly rollsUp: boolean;
  readonly grid: Grid;
  /** Positions in the grid that are scored, but may not be listed. */
  readonly denied: Iterable<number>;
  readonly unknown: readonly Unknown[];
}

const RESERVED = ["score", "label", "low", "high", "liked"];

/** For each model, the grid of each whole dimension. Nearly every request uses one, so it is built once. */
const wholeGrids = new WeakMap<Fitted, Grid[]>();

function wholeGrid(fitted: Fitted, dimension: number): Grid {
  const grids = wholeGrids.get(fitted) ?? [];
  wholeGrids.set(fitted, grids);
  grids[dimension] ??= new Grid(fitted, [{ dimension, members: candidatesOf(fitted, dimension) }]);
  return grids[dimension];
}

function facetsNamed({ space }: Fitted, names: readonly string[]): Facet[] {
  const all = facetsOf(space);
  const facets = names.map((name) => findFacet("target", all, name));
  names.forEach((name, k) => {
    if (facets.indexOf(facets[k]) < k) throw new InputError(`the target "${name}" is named twice`);
    if (RESERVED.includes(name))
      throw new InputError(`each result has its own "${name}", so write this target in capitals, or in full`);
  });
  return facets;
}

function checkProduct(lists: readonly ArrayLike<unknown>[], limit: number): void {
  const product = lists.reduce((product, { length }) => product * length, 1);
  if (lists.length === 1 || product <= limit) return;
  const [made, most] = [product, limit].map((count) => count.toLocaleString("en"));
  throw new InputError(
    `these targets make ${made} combinations, and the limit is ${most}. Rank fewer at once, or narrow them with "where"`,
  );
}

export function select(
  fitted: Fitted,
  encoder: Encoder,
  options: Filters & { target: string | readonly string[]; maxCombinations: number },
): Selection {
  const names = typeof options.target === "string" ? [options.target] : options.target;
  const facets = facetsNamed(fitted, names);
  const sieve = new Sieve(fitted.space, fitted.tallies, encoder);
  const targets = facets.map((facet, k): Target => {
    const { values, of } = groupingOf(fitted.space.dimensions[facet.dimension], facet.attribute);
    const allowed = k === 0 ? sieve.allowed(facet, values, options) : undefined;
    return { name: names[k], dimension: facet.dimension, values, of, allowed };
  });
  const rollsUp = facets.some(({ attribute }) => attribute);
  const valueLists = targets.map(({ values }) => values);
  if (rollsUp) checkProduct(valueLists, options.maxCombinations);

  const dimensions = [...new Set(facets.map(({ dimension }) => dimension))];
  const tests = sieve.where(options.where, dimensions);
  const allowed = facets[0].attribute ? undefined : targets[0].allowed;
  const { unknown } = sieve;
  if (dimensions.length === 1 && !tests[0] && !(allowed && options.allow)) {
    // Scoring the few that are denied costs less than a grid without them.
    const grid = wholeGrid(fitted, dimensions[0]);
    const [{ members }] = grid.axes;
    const denied = allowed ? rowsWhere(members.length, (position) => !allowed[members[position]]) : [];
    return { targets, rollsUp, grid, denied, unknown };
  }

  const axes = dimensions.map((dimension, k) => {
    const [{ members }] = wholeGrid(fitted, dimension).axes;
    const passes = (member: number) => (k > 0 || !allowed || allowed[member] === 1) && (tests[k]?.(member) ?? true);
    const kept = rowsWhere(members.length, (position) => passes(members[position]));
    return { dimension, members: kept.map((position) => members[position]) };
  });
  const memberLists = axes.map(({ members }) => members);
  checkProduct(memberLists, options.maxCombinations);
  return { targets, rollsUp, grid: new Grid(fitted, axes), denied: [], unknown };
}
