import { findNamed, InputError, ITEM } from "@ctxrec/data";
import type { Fitted } from "../recommender/fitted";
import type { FilterCompiler, IdLists } from "./filters/conditions";
import { type Eligible, eligibleIn } from "./filters/eligible";
import { type Facet, facetsOf, type Grouping, groupingOf } from "./filters/facets";
import type { Settings } from "./options";

/** One thing to rank. */
export interface Target extends Grouping {
  /** As the caller wrote it, which is its key in the results. */
  readonly name: string;
  readonly dimension: number;
  /** For an attribute, 1 for each value that may be listed. */
  readonly allowed?: Uint8Array;
}

/** What is to be ranked, and the members to score for it. */
export interface Selection {
  readonly targets: readonly Target[];
  /** True if a target is an attribute, whose cells are averaged. */
  readonly rollsUp: boolean;
  /** True if the one target is the item. */
  readonly ranksItems: boolean;
  /** One for each dimension that the targets name. */
  readonly axes: readonly (Eligible & { readonly dimension: number })[];
}

const RESERVED = ["score", "relevance", "label", "low", "high", "liked", "reasons"];

function facetsNamed({ space }: Fitted, names: readonly string[]): Facet[] {
  const all = facetsOf(space);
  const facets = names.map((name) => findNamed("target", all, name));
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

function maskOf(values: readonly string[], { allowed, denied }: IdLists): Uint8Array | undefined {
  if (!allowed && denied.size === 0) return undefined;
  return new Uint8Array(values.length).map((_, code) => Number((allowed?.has(code) ?? true) && !denied.has(code)));
}

export function select(fitted: Fitted, compiler: FilterCompiler, settings: Settings): Selection {
  const { where, maxCombinations } = settings;
  const names = [settings.target].flat();
  const facets = facetsNamed(fitted, names);
  const lists = compiler.lists(facets[0], settings);
  const targets = facets.map(({ dimension, attribute }, k): Target => {
    const { values, of } = groupingOf(fitted.space.dimensions[dimension], attribute);
    return { name: names[k], dimension, values, of, allowed: k === 0 && attribute ? maskOf(values, lists) : undefined };
  });
  const rollsUp = facets.some(({ attribute }) => attribute);
  const valueLists = targets.map(({ values }) => values);
  if (rollsUp) checkProduct(valueLists, maxCombinations);

  const dimensions = [...new Set(facets.map(({ dimension }) => dimension))];
  const tests = compiler.where(where, dimensions);
  const axes = dimensions.map((dimension, k) => ({
    dimension,
    ...(k === 0
      ? eligibleIn(fitted, dimension, settings, tests[k], facets[0].attribute ? undefined : lists)
      : eligibleIn(fitted, dimension, { where }, tests[k])),
  }));
  const memberLists = axes.map(({ members }) => members);
  checkProduct(memberLists, maxCombinations);
  return { targets, rollsUp, ranksItems: names.length === 1 && !rollsUp && dimensions[0] === ITEM, axes };
}
