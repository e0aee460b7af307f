// An item's lift at one value of a context, or of an attribute of the user, counting each user once:
//
//   log((observed + 10) / (expected + 10)),   expected = the item's total × the value's share of all
import { topK } from "@ctxrec/core/internal";
import { type Cells, type Level, type Space, UNKNOWN } from "@ctxrec/data";
import { findPair } from "@ctxrec/data/internal";
import { ensure, isCsr } from "@ctxrec/stats/internal";
import * as z from "zod";
import { fitLifts, type Lift, levelsIn } from "./count-lifts";
import { defineSignal, isAsGood, itemCountOf, type Pool, type SignalModel } from "./signal";

/** Added to the observed and the expected count, so that a few events make little lift. */
const SMOOTHING = 10;
const MOST_CACHED = 1 << 21;

function logLift({ observed, itemTotals, valueShares }: Lift, value: number, item: number): number {
  const pair = findPair(observed, item, value);
  const expected = itemTotals[item] * valueShares[value];
  return Math.fround(Math.log(((pair < 0 ? 0 : observed.counts[pair]) + SMOOTHING) / (expected + SMOOTHING)));
}

const caches = new WeakMap<Lift, Float32Array>();

/** Values and items that came after the fit have no lift. */
function fillLift(lift: Lift, value: number, items: Int32Array, column: Float32Array): void {
  const [valueCount, itemCount] = [lift.valueShares.length, lift.itemTotals.length];
  if (!(value >= 0 && value < valueCount)) return;
  const size = valueCount * itemCount;
  const cache = caches.get(lift) ?? new Float32Array(size <= MOST_CACHED ? size : 0);
  caches.set(lift, cache);
  for (let row = 0; row < items.length; row++) {
    const item = items[row];
    if (item < 0 || item >= itemCount) continue;
    if (cache.length === 0) column[row] = logLift(lift, value, item);
    else column[row] = cache[value * itemCount + item] ||= logLift(lift, value, item);
  }
}

/** Lifts put forward those of this many popular items that they raise most. */
const HEAD = 256;
const MOST_VALUES_KEPT = 1024;

/** An item's vote is half the log of its popularity over the last one's, plus its lifts at the question's values. */
function proposer(all: readonly Lift[]) {
  const itemTotals = all[0].itemTotals.slice();
  for (const lift of all)
    for (let item = 0; item < itemTotals.length; item++)
      itemTotals[item] = Math.max(itemTotals[item], lift.itemTotals[item]);
  const head = new Int32Array(topK(itemTotals, HEAD));
  const least = Math.log1p(itemTotals[head[head.length - 1]]);
  const standing = Float32Array.from(head, (item) => (Math.log1p(itemTotals[item]) - least) / 2);
  const kept = all.map(() => new Map<number, Float32Array>());
  const scores = standing.slice();
  return (pool: Pool, values: readonly number[]) => {
    scores.set(standing);
    for (const [k, value] of values.entries()) {
      if (!(value >= 0 && value < all[k].valueShares.length)) continue;
      if (kept[k].size > MOST_VALUES_KEPT) kept[k].clear();
      const lifts = kept[k].get(value) ?? Float32Array.from(head, (item) => logLift(all[k], value, item));
      kept[k].set(value, lifts);
      for (let place = 0; place < lifts.length; place++) scores[place] += lifts[place];
    }
    pool.propose(head, scores, 0.75);
  };
}

export function liftsModel(
  all: readonly Lift[],
  space: Space,
  shared: { propose?: ReturnType<typeof proposer> } = {},
): SignalModel {
  const named = levelsIn(space);
  const levels = all.map(({ name }) => named.find((level) => level.name === name));
  const valueAt = (level: Level | undefined, cell: Cells) => {
    const member = level ? cell.codes[level.dimension][0] : UNKNOWN;
    return level?.ofMember && member >= 0 ? level.ofMember[member] : member;
  };
  return {
    features: all.map(({ name }, k) => ({ name: `lift by ${name}`, prior: levels[k]?.ofMember ? 0.1 : 0.5 })),
    ask({ cell }) {
      const values = levels.map((level) => valueAt(level, cell));
      return {
        fill(items, columns) {
          for (const [k, lift] of all.entries()) fillLift(lift, values[k], items, columns[k]);
        },
        propose(pool) {
          if (values.every((value) => value < 0)) return;
          shared.propose ??= proposer(all);
          shared.propose(pool, values);
        },
        reason(k, item) {
          const level = levels[k];
          if (!level || !(values[k] >= 0 && values[k] < all[k].valueShares.length)) return undefined;
          const attribute = level.attribute?.name;
          const at = {
            dimension: space.dimensions[level.dimension].name,
            ...(attribute && { attribute }),
            value: level.values[values[k]],
          };
          return { kind: "lift", at, ...(logLift(all[k], values[k], item) < 0 && { less: true }) };
        },
      };
    },
    update: (change) => liftsModel(all, change.space, shared),
    save: () => all,
  };
}

export const lifts = defineSignal({
  id: "lifts",
  description: "How much more often an item is chosen in this context, or by users with these attributes",
  options: z.strictObject({}),
  create: () => ({
    fit(log, _, trial) {
      if (isAsGood(trial, 0.005)) return trial.model;
      const all = fitLifts(log);
      return all.length > 0 ? liftsModel(all, log.data.space) : undefined;
    },
    restore(saved, { space }) {
      const all = saved as Lift[];
      for (const {
        observed: { offsets, indices, counts },
        itemTotals,
        valueShares,
      } of all) {
        const sized = offsets.length === itemTotals.length + 1 && counts.length === indices.length;
        ensure(
          sized &&
            itemTotals.length === all[0].itemTotals.length &&
            itemTotals.length <= itemCountOf(space) &&
            isCsr(offsets, indices, valueShares.length),
          "its lifts",
        );
      }
      return liftsModel(all, space);
    },
  }),
});
