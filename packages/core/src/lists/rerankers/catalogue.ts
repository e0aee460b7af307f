import { findNamed, ITEM } from "@ctxrec/data";
import type { Fitted } from "../../recommender/fitted";
import type { FilterCompiler } from "../filters/conditions";
import { subsetOf } from "../filters/eligible";
import { facetsOf, groupingOf } from "../filters/facets";
import { overlaps, similarities } from "../similarity";
import { rankingOf } from "../source";
import { topK } from "../top-k";
import type { Catalogue } from "./reranker";

/** Beyond this many nearest, items count as unrelated. */
const NEIGHBOURS = 200;
/** The items whose neighbours are kept, at 2.4 KB each. */
const MOST_KEPT = 20_000;

interface Neighbours {
  /** In the order of their codes. */
  readonly items: Int32Array;
  readonly closeness: Float64Array;
}

/** A model's similarity has any scale, so it is stretched from 0 for the last neighbour, or no likeness, to 1. */
function neighboursOf(fitted: Fitted, item: number): Neighbours {
  const own = similarities(fitted, ITEM, item);
  // A model may compare only users, as collaborative filtering does.
  const scores = own.some(Number.isFinite) ? own : overlaps(fitted, ITEM, item);
  const nearest = topK(scores, NEIGHBOURS, (other) => other !== item);
  const [most, last] = [scores[nearest[0]], scores[nearest[nearest.length - 1]]];
  const least = nearest.length < NEIGHBOURS ? Math.min(0, last) : last;
  const items = Int32Array.from(nearest).sort();
  return { items, closeness: Float64Array.from(items, (other) => (scores[other] - least) / (most - least || 1)) };
}

/** For a model that can only compare an item with the whole catalogue, which is then done once for each item. */
function byNeighbours(fitted: Fitted): Catalogue["similarity"] {
  const kept = new Map<number, Neighbours>();
  const row = new Float64Array(fitted.space.dimensions[ITEM].members.length);
  return (item, others) => {
    const neighbours = kept.get(item) ?? neighboursOf(fitted, item);
    if (kept.size === MOST_KEPT) kept.clear();
    kept.set(item, neighbours);
    const { items, closeness } = neighbours;
    const alike = new Float64Array(others.length);
    for (let k = 0; k < items.length; k++) row[items[k]] = closeness[k];
    for (let k = 0; k < others.length; k++) alike[k] = row[others[k]];
    for (let k = 0; k < items.length; k++) row[items[k]] = 0;
    return alike;
  };
}

const memos = new WeakMap<Fitted, Map<string, unknown>>();

export function catalogueOf(fitted: Fitted, compiler: FilterCompiler): Catalogue {
  const { space, tallies } = fitted;
  const dimension = space.dimensions[ITEM];
  const made = memos.get(fitted) ?? new Map<string, unknown>();
  memos.set(fitted, made);
  function memo<T>(name: string, make: () => T): T {
    if (!made.has(name)) made.set(name, make());
    return made.get(name) as T;
  }
  return {
    space,
    memo,
    codeOf: (id) => [...compiler.lists({ name: dimension.name, dimension: ITEM }, { deny: [id] }).denied][0],
    ratingsOf: (item) => tallies[ITEM].counts.at(item) ?? 0,
    matching: (where) => subsetOf(fitted, ITEM, { where }, compiler.where(where, [ITEM])[0]).has,
    valuesOf(name) {
      const facets = facetsOf(space).filter((facet) => facet.dimension === ITEM && facet.attribute);
      return groupingOf(dimension, findNamed("item attribute", facets, name).attribute).of;
    },
    similarity: (item, others) =>
      rankingOf(fitted)?.similarity?.(item, others) ?? memo("neighbours", () => byNeighbours(fitted))(item, others),
  };
}
