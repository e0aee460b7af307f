// What a split asks, worked out once for all the methods: its test rows, their truth, and who gets a list.
import { type Dataset, groupRows, InputError, ITEM, selectRows, USER } from "@ctxrec/data";
import { rowsWhere } from "@ctxrec/data/internal";
import { likedLabels, likedThresholds } from "@ctxrec/stats";
import { codingOf, meanOf, pairsOf, pairsRepeat } from "@ctxrec/stats/internal";
import { percent } from "../wording";
import { byTime, splitsByTime, timeDimensions } from "./chronological";
import { byPair, byRow } from "./k-fold";
import { inTraining } from "./overlap";
import { type Queries, type QueryOptions, queriesOf } from "./queries";
import { NEVER_TESTED, type Splitter } from "./splitter";

export interface Folds {
  /** The fold that tests each row. */
  readonly folds: Int32Array;
  /** The rows whose user and context get a list. */
  readonly asked: Int32Array;
}

export interface SplitPlan extends Queries {
  readonly name: string;
  readonly method: string;
  readonly question: string;
  /** Whether every test row comes after all the training rows. */
  readonly chronological: boolean;
  /** What the workers need of it. */
  readonly shared: Folds;
  readonly folds: readonly number[];
  /** The rows of the data that are tested, fold after fold. */
  readonly rows: Int32Array;
  readonly test: Dataset;
  /** For each test row: whether it is in this top share of all the user's ratings. Absent for a log. */
  readonly liked?: (share: number) => Uint8Array;
  /** For each test row: whether its pair is in training. */
  readonly knownPairs: Uint8Array;
}

/** Each split that asks a question of its own, the nearest to real use last. */
export const defaultSplitters = (data: Dataset, options: { folds?: number; mostTested?: number } = {}): Splitter[] => [
  byRow(options),
  ...(pairsRepeat(data) ? [byPair(options)] : []),
  ...(splitsByTime(data) ? [byTime()] : []),
];

function questionOf(pairs: number, users: number, items: number): string {
  const share = (part: number) => `${percent(part)} of the test rows`;
  if (pairs >= 0.5)
    return `A known pair in a new situation: for ${share(pairs)}, training holds the same user and item.`;
  if (users < 0.5) return `A new user: for ${share(1 - users)}, training holds nothing from the user.`;
  if (items < 0.5) return `A new item: for ${share(1 - items)}, training holds nothing about the item.`;
  const kind = `An item that is new to the user, as in a recommendation: for ${share(1 - pairs)}`;
  return `${kind}, training does not hold the pair.`;
}

function isChronological({ space, values }: Dataset, folds: Int32Array): boolean {
  return timeDimensions(space).some((dimension) => {
    const times = values[dimension] as Float64Array;
    let [lastTrained, firstTested] = [-Infinity, Infinity];
    for (let row = 0; row < times.length; row++) {
      if (Number.isNaN(times[row])) continue;
      if (folds[row] === NEVER_TESTED) lastTrained = Math.max(lastTrained, times[row]);
      else firstTested = Math.min(firstTested, times[row]);
    }
    return Number.isFinite(firstTested - lastTrained) && lastTrained <= firstTested;
  });
}

const FUTURE = "Every test row comes after training, as in real use.";
const MIXED = "Training holds rows from the same times, which flatters a method that uses time.";

/** A splitter's answer, checked: the folds that are used, and their rows. */
export function testFolds(data: Dataset, splitter: Splitter, seed: number) {
  const { name = splitter.toJSON().use, method, folds } = splitter.split(data, seed);
  if (folds.length !== data.size) throw new Error(`the ${name} split has ${folds.length} rows, not ${data.size}`);
  const count = folds.reduce((most, fold) => Math.max(most, fold), NEVER_TESTED) + 1;
  const { offsets, rows } = groupRows(folds, count);
  const used = [...rowsWhere(count, (fold) => offsets[fold] < offsets[fold + 1])];
  if (rows.length === 0 || (used.length === 1 && rows.length === data.size))
    throw new InputError(
      `the ${name} split leaves no rows to ${rows.length === 0 ? "test" : "train on"}; give more data or another split`,
    );
  return { name, method, folds, used, rows };
}

export function planSplit(data: Dataset, splitter: Splitter, options: QueryOptions): SplitPlan {
  const { name, method, folds, used, rows } = testFolds(data, splitter, options.seed);
  const test = selectRows(data, rows);
  const labels = new Map<number, Uint8Array>();
  function likedAt(share: number): Uint8Array {
    if (!labels.has(share)) labels.set(share, likedLabels(likedThresholds(data, share), test, test.ratings));
    return labels.get(share) as Uint8Array;
  }
  const liked = data.space.implicit ? undefined : likedAt;
  const [knownPairs, knownUsers, knownItems] = [pairsOf(data), codingOf(data, USER), codingOf(data, ITEM)].map(
    (coding) => inTraining(coding, folds, rows),
  );
  const queries = queriesOf(data, { folds, rows, test, knownPairs, liked: liked?.(options.likedShare) }, options);
  const chronological = used.length === 1 && isChronological(data, folds);
  const question = questionOf(meanOf(knownPairs), meanOf(knownUsers), meanOf(knownItems));
  return {
    ...{ name, method, chronological, rows, test, liked, knownPairs, ...queries },
    question: timeDimensions(data.space).length > 0 ? `${question} ${chronological ? FUTURE : MIXED}` : question,
    shared: { folds, asked: Int32Array.from(queries.queries, ({ row }) => rows[row]) },
    folds: used,
  };
}
