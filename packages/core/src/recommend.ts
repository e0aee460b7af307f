import { checkOptions, type Encoder, InputError, ITEM, selectCells, type Unknown, USER } from "@ctxrec/data";
import { clampToScale, rawIntervals } from "./answers";
import { facetsOf, findFacet, groupingOf } from "./facets";
import { Sieve } from "./filters";
import type { Fitted } from "./fitted";
import { Grid, type Met } from "./grid";
import { gives, type Question } from "./questions";
import { candidatesOf, cut, scoreGrid } from "./rank";
import { rollUpGrid, type Target, valuesOf } from "./roll-up";
import { type RecommendOptions, recommendOptionsSchema } from "./schemas";

/** One entry of a list: a value under each target's name, and its score. */
export type Result<Name extends string = "item"> = { readonly [K in Name]: string } & {
  /** The estimated rating or, from a model that only ranks, its score. For a roll-up, the mean over its members. */
  readonly score: number;
  /** The title, or the like, from the table of attributes. */
  readonly label?: string;
  readonly low?: number;
  readonly high?: number;
  readonly liked?: boolean;
};

export interface List<Name extends string = "item"> {
  readonly results: readonly Result<Name>[];
  /** The ids and values in the query and its filters that the model has no ratings for. */
  readonly unknown: readonly Unknown[];
}

type Entry = Record<string, string | number | boolean>;

const RESERVED = ["score", "label", "low", "high", "liked"];

/** For each model, the grid of each whole dimension. Nearly every request uses one, so it is built once. */
const wholeGrids = new WeakMap<Fitted, Grid[]>();

function wholeGrid(fitted: Fitted, dimension: number): Grid {
  const grids = wholeGrids.get(fitted) ?? [];
  wholeGrids.set(fitted, grids);
  grids[dimension] ??= new Grid(fitted, [{ dimension, members: candidatesOf(fitted, dimension) }]);
  return grids[dimension];
}

export function labelIn({ space }: Fitted, dimension: number, member: number): string | undefined {
  return space.dimensions[dimension].attributes.find((attribute) => attribute.type === "label")?.texts[member];
}

function metIn(question: Question, asked?: Met): Met {
  const met = asked ?? (gives(question, USER) && gives(question, ITEM) ? "never" : "anywhere");
  const isNew = (codes: Int32Array, d: number) => d > ITEM && codes[question.row] < 0 && gives(question, d);
  return met === "context" && question.cells.codes.some(isNew) ? "never" : met;
}

function describeCells(
  fitted: Fitted,
  grid: Grid,
  targets: readonly Target[],
  best: number[],
  scores: Float64Array,
  probability: number,
): Entry[] {
  if (best.length === 0) return [];
  const { model, fallback } = fitted;
  const cells = selectCells(grid.cells, best);
  const shown = clampToScale(fallback, new Float64Array(best.map((cell) => scores[cell])));
  const ends = rawIntervals(model, fallback, cells, probability);
  const [low, high] = ends ? [clampToScale(fallback, ends.low), clampToScale(fallback, ends.high)] : [];
  const liked = model.liked?.(cells);
  return best.map((_, k) => {
    const entry: Entry = {};
    for (const { name, dimension, values } of targets) entry[name] = values[cells.codes[dimension][k]];
    entry.score = shown[k];
    for (const { dimension } of targets) {
      const label = labelIn(fitted, dimension, cells.codes[dimension][k]);
      if (label) entry.label ??= label;
    }
    if (low && high) [entry.low, entry.high] = [low[k], high[k]];
    if (liked) entry.liked = liked[k] === 1;
    return entry;
  });
}

function checkProduct(counts: readonly number[], limit: number): void {
  const product = counts.reduce((product, count) => product * count, 1);
  if (counts.length > 1 && product > limit)
    throw new InputError(
      `these targets make ${product.toLocaleString("en")} combinations, and the limit is ${limit.toLocaleString("en")}. Rank fewer at once, or narrow them with "where"`,
    );
}

/** Reads the options and applies the filters once. The function that it returns makes the list for each question. */
export function planLists<Name extends string>(
  fitted: Fitted,
  encoder: Encoder,
  given: RecommendOptions,
): (question: Question) => List<Name> {
  const options = checkOptions("recommend", recommendOptionsSchema, given);
  const { liked, n = liked ? Infinity : 10, rankBy, probability, minEstimate, maxCombinations } = options;
  const { space } = fitted;
  const names = [options.target].flat();
  const facets = names.map((name) => findFacet("target", facetsOf(space), name));
  const sieve = new Sieve(space, fitted.tallies, encoder);
  const targets = facets.map((facet, k): Target => {
    if (facets.findIndex(({ name }) => name === facet.name) < k)
      throw new InputError(`the target "${names[k]}" is named twice`);
    if (RESERVED.includes(names[k]))
      throw new InputError(`each result has its own "${names[k]}", so write this target in capitals, or in full`);
    const grouping = groupingOf(space.dimensions[facet.dimension], facet.attribute);
    const allowed = k === 0 ? sieve.allowed(facet, grouping.values, options) : undefined;
    return { ...grouping, name: names[k], dimension: facet.dimension, allowed };
  });
  const rollsUp = facets.some(({ attribute }) => attribute);
  const dimensions = [...new Set(facets.map(({ dimension }) => dimension))];
  const tests = sieve.where(options.where, dimensions);
  const allowed = rollsUp ? undefined : targets[0].allowed;

  function narrowGrid(): Grid {
    const axes = dimensions.map((dimension, k) => {
      const [{ members }] = wholeGrid(fitted, dimension).axes;
      const passes = (member: number) => (k > 0 || !allowed || allowed[member]) && (tests[k]?.(member) ?? true);
      return { dimension, members: members.filter(passes) };
    });
    checkProduct(
      axes.map(({ members }) => members.length),
      maxCombinations,
    );
    return new Grid(fitted, axes);
  }
  if (rollsUp)
    checkProduct(
      targets.map(({ values }) => values.length),
      maxCombinations,
    );
  const grid = dimensions.length === 1 && !allowed && !tests[0] ? wholeGrid(fitted, dimensions[0]) : narrowGrid();

  function entriesFor(question: Question): Entry[] {
    const taken = dimensions.find((dimension) => gives(question, dimension));
    if (taken !== undefined)
      throw new InputError(
        `the query gives the ${space.dimensions[taken].name}, which is what it asks to rank. Leave it out, or name another target`,
      );
    grid.ask(question.cells, question.row);
    const scores = scoreGrid(question.fitted, grid, { met: metIn(question, options.met), rankBy, probability, liked });
    if (!rollsUp)
      return describeCells(
        question.fitted,
        grid,
        targets,
        cut(fitted, grid.keys, scores, n, minEstimate),
        scores,
        probability,
      );
    const groups = rollUpGrid(grid, scores, targets);
    const shown = clampToScale(fitted.fallback, groups.scores);
    return cut(fitted, groups.keys, groups.scores, n, minEstimate).map((group) =>
      Object.fromEntries([...valuesOf(group, targets), ["score", shown[group]]]),
    );
  }

  return (question) => ({
    results: entriesFor(question) as Result<Name>[],
    unknown: [...question.unknown, ...sieve.unknown],
  });
}
