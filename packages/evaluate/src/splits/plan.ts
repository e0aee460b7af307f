// What a split asks, worked out once for all the estimators: its test rows, their truth, and who gets a list.
import {
  type Coding,
  combineCodes,
  contextsOf,
  type Dataset,
  groupRows,
  InputError,
  ITEM,
  rowsWhere,
  selectRows,
  USER,
} from "@ctxrec/data";
import {
  codingOf,
  createRandom,
  deriveSeed,
  likedLabels,
  likedThresholds,
  meanOf,
  pairsOf,
  pairsRepeat,
} from "@ctxrec/stats";
import type { RankedList } from "../metrics/metric";
import type { Folds, ListRule } from "../trials/run-fold";
import { percent } from "../wording";
import { byPair, byRow } from "./k-fold";
import { NEVER_TESTED, type Splitter } from "./splitter";

export interface SplitPlan {
  readonly name: string;
  readonly method: string;
  readonly question: string;
  /** What the workers need of it. */
  readonly shared: Folds;
  readonly folds: readonly number[];
  /** The rows of the data that are tested, fold after fold. */
  readonly rows: Int32Array;
  readonly test: Dataset;
  /** For each test row: whether it is liked, by all of the user's ratings. Absent for a log. */
  readonly liked?: Uint8Array;
  /** For each test row: whether its pair is in training. */
  readonly knownPairs: Uint8Array;
  readonly rule: ListRule;
  readonly queries: readonly Omit<RankedList, "items">[];
  /** How many queries there were before sampling. */
  readonly possibleQueries: number;
}

export interface PlanOptions {
  readonly seed: number;
  readonly n: number;
  readonly lists: number;
}

/** Both splits where pairs repeat, since they then ask different questions. */
export const defaultSplitters = (data: Dataset, options: { folds?: number } = {}): Splitter[] =>
  pairsRepeat(data) ? [byRow(options), byPair(options)] : [byRow(options)];

/** A list scores every item, so a large catalogue gets fewer. Where lists decide the ranking, there are more. */
export function defaultListCount({ space }: Dataset, decisive = false): number {
  const [cells, fewest] = decisive ? [20_000_000, 1000] : [500_000, 100];
  return Math.max(fewest, Math.floor(cells / space.dimensions[ITEM].members.length));
}

/** For each of the test rows, whether its group also has a row outside its fold. */
function inTraining({ codes, count }: Coding, folds: Int32Array, rows: Int32Array): Uint8Array {
  const last = new Int32Array(count);
  const spread = new Uint8Array(count);
  for (let row = 0; row < codes.length; row++) last[codes[row]] = folds[row];
  for (let row = 0; row < codes.length; row++) if (last[codes[row]] !== folds[row]) spread[codes[row]] = 1;
  return new Uint8Array(rows.length).map((_, k) => spread[codes[rows[k]]]);
}

function questionOf(pairs: number, users: number, items: number): string {
  const share = (part: number) => `${percent(part)} of the test rows`;
  if (pairs >= 0.5)
    return `A known pair in a new situation: for ${share(pairs)}, training holds the same user and item in another context.`;
  if (users < 0.5) return `A new user: for ${share(1 - users)}, training holds nothing from the user.`;
  if (items < 0.5) return `A new item: for ${share(1 - items)}, training holds nothing about the item.`;
  const kind = `An item that is new to the user, as in a recommendation: for ${share(1 - pairs)}`;
  return `${kind}, training does not hold the pair.`;
}

const combinationsOf = (data: Dataset, dimensions: number[], ...others: Coding[]) =>
  combineCodes(data.size, [...others, ...dimensions.map((dimension) => codingOf(data, dimension))]);

/** One query for each fold, user and context that has a wanted row, or a sample of them. */
function queriesOf(test: Dataset, folds: Coding, relevant: Int32Array, { seed, lists }: PlanOptions) {
  const { codes, count } = combinationsOf(test, [USER, ...contextsOf(test.space)], folds);
  const { offsets, rows } = groupRows(codes, count, relevant);
  const possible = rowsWhere(count, (query) => offsets[query] < offsets[query + 1]);
  const sample = createRandom(deriveSeed(seed, "lists")).shuffle(possible).slice(0, lists);
  const queries = Array.from(sample, (query) => {
    const own = rows.subarray(offsets[query], offsets[query + 1]);
    return { row: own[0], relevant: new Set(own.map((row) => test.codes[ITEM][row])) };
  });
  return { queries: queries.sort((a, b) => a.row - b.row), possibleQueries: possible.length };
}

export function planSplit(data: Dataset, splitter: Splitter, options: PlanOptions): SplitPlan {
  const { name = splitter.toJSON().use, method, folds } = splitter.split(data, options.seed);
  if (folds.length !== data.size) throw new Error(`the ${name} split has ${folds.length} rows, not ${data.size}`);
  const count = folds.reduce((most, fold) => Math.max(most, fold), NEVER_TESTED) + 1;
  const { offsets, rows } = groupRows(folds, count);
  const used = [...rowsWhere(count, (fold) => offsets[fold] < offsets[fold + 1])];
  if (rows.length === 0 || (used.length === 1 && rows.length === data.size))
    throw new InputError(
      `the ${name} split leaves no rows to ${rows.length === 0 ? "test" : "train on"}; give more data or another split`,
    );

  const test = selectRows(data, rows);
  const liked = data.space.implicit ? undefined : likedLabels(likedThresholds(data), test, test.ratings);
  const [knownPairs, knownUsers, knownItems] = [pairsOf(data), codingOf(data, USER), codingOf(data, ITEM)].map(
    (coding) => inTraining(coding, folds, rows),
  );
  // Where the test is mostly of known pairs, a list that left out every met item could hardly score.
  const met = meanOf(knownPairs) >= 0.5 ? "context" : "anywhere";
  const barred = met === "context" ? inTraining(combinationsOf(data, [...data.codes.keys()]), folds, rows) : knownPairs;
  const relevant = rowsWhere(test.size, (row) => !barred[row] && liked?.[row] !== 0);
  const { queries, possibleQueries } = queriesOf(
    test,
    { codes: rows.map((row) => folds[row]), count },
    relevant,
    options,
  );
  return {
    name,
    method,
    question: questionOf(meanOf(knownPairs), meanOf(knownUsers), meanOf(knownItems)),
    shared: { folds, asked: Int32Array.from(queries, ({ row }) => rows[row]) },
    folds: used,
    rows,
    test,
    liked,
    knownPairs,
    rule: { n: options.n, met },
    queries,
    possibleQueries,
  };
}
