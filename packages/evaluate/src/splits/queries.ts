// Who gets a list on a split, and which items it should hold.
import type { RecommendOptions } from "@ctxrec/core";
import type { Met } from "@ctxrec/core/internal";
import { contextsOf, type Dataset, findNamed, groupRows, InputError, ITEM, type Space, USER } from "@ctxrec/data";
import { combineCodes, rowsWhere } from "@ctxrec/data/internal";
import { createRandom, deriveSeed } from "@ctxrec/stats";
import { codingOf, meanOf } from "@ctxrec/stats/internal";
import type { RankedList } from "../metrics/metric";
import { inTraining } from "./overlap";

/** The options of `recommend` that shape the first page of a list of items. */
export type ListOptions = Omit<RecommendOptions, "target" | "offset" | "maxCombinations">;

export interface QueryOptions {
  readonly seed: number;
  readonly n: number;
  /** The most queries. */
  readonly lists: number;
  /** The top share of a user's ratings that is liked. */
  readonly likedShare: number;
  readonly listOptions?: ListOptions;
  readonly relevant?: readonly string[];
}

export interface Queries {
  readonly listOptions: ListOptions & { readonly n: number; readonly met: Met };
  readonly queries: readonly Omit<RankedList, "items">[];
  /** How many there were before sampling. */
  readonly possibleQueries: number;
}

interface HeldOut {
  /** The fold of each row of the data. */
  readonly folds: Int32Array;
  /** The rows of the data that are tested. The other columns have a value for each of these. */
  readonly rows: Int32Array;
  readonly test: Dataset;
  readonly knownPairs: Uint8Array;
  readonly liked?: Uint8Array;
}

/** A list scores every item, so a large catalogue gets fewer. Where lists decide the ranking, there are more. */
export function defaultListCount({ space }: Dataset, decisive = false): number {
  const [cells, fewest] = decisive ? [20_000_000, 1000] : [500_000, 100];
  return Math.max(fewest, Math.floor(cells / space.dimensions[ITEM].members.length));
}

function codeOfEvent({ events }: Space, name: string): number {
  if (!events) throw new InputError(`the data has no column of event types, so it has no "${name}" to aim at`);
  const type = findNamed("event type", events, name);
  if (type.weight <= 0) throw new InputError(`"${name}" is evidence against an item, so lists cannot aim at it`);
  return events.indexOf(type);
}

function relevantRows({ test, liked }: HeldOut, types?: readonly string[]): Int32Array {
  const codes = types?.map((type) => codeOfEvent(test.space, type));
  const counts = (row: number) => !codes || codes.includes(test.events?.[row] as number);
  return rowsWhere(test.size, (row) => (liked ? liked[row] === 1 : test.ratings[row] > 0) && counts(row));
}

const codingsOf = (data: Dataset, dimensions: readonly number[]) => dimensions.map((d) => codingOf(data, d));

/** Lists leave out all that they can of what was met, while most of the relevant rows stay within their reach. */
function exclusion(data: Dataset, { folds, rows, knownPairs }: HeldOut, relevant: Int32Array, asked?: Met) {
  const spares = (barred: Uint8Array) => !(meanOf(relevant.map((row) => barred[row])) >= 0.5);
  if (asked ? asked === "anywhere" : spares(knownPairs)) return { met: "anywhere" as const, barred: knownPairs };
  const knownCells = inTraining(combineCodes(data.size, codingsOf(data, [...data.codes.keys()])), folds, rows);
  if (asked ? asked === "context" : spares(knownCells)) return { met: "context" as const, barred: knownCells };
  return { met: "never" as const };
}

/** One query for each fold, user and context that has a relevant item, or a sample of them. */
export function queriesOf(data: Dataset, heldOut: HeldOut, options: QueryOptions): Queries {
  const { test, folds, rows } = heldOut;
  const relevant = relevantRows(heldOut, options.relevant);
  const { met, barred } = exclusion(data, heldOut, relevant, options.listOptions?.met);
  const foldOf = rows.map((row) => folds[row]);
  const { codes, count } = combineCodes(test.size, [
    { codes: foldOf, count: foldOf[foldOf.length - 1] + 1 },
    ...codingsOf(test, [USER, ...contextsOf(test.space)]),
  ]);
  // An item that was opened and then disliked, or bought and sent back, was no good answer.
  const keyOf = (row: number) => test.codes[ITEM][row] * count + codes[row];
  const rejected = new Set(
    Array.from(
      rowsWhere(test.size, (row) => test.space.implicit && test.ratings[row] < 0),
      keyOf,
    ),
  );
  const groups = groupRows(
    codes,
    count,
    relevant.filter((row) => !barred?.[row] && !rejected.has(keyOf(row))),
  );
  const possible = rowsWhere(count, (query) => groups.offsets[query] < groups.offsets[query + 1]);
  const sample = createRandom(deriveSeed(options.seed, "lists")).shuffle(possible).slice(0, options.lists);
  const queries = Array.from(sample, (query) => {
    const own = groups.rows.subarray(groups.offsets[query], groups.offsets[query + 1]);
    return { row: own[0], relevant: new Set(own.map((row) => test.codes[ITEM][row])) };
  });
  return {
    listOptions: { ...options.listOptions, n: options.n, met },
    queries: queries.sort((a, b) => a.row - b.row),
    possibleQueries: possible.length,
  };
}
