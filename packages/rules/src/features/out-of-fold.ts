import { type Dataset, selectCells, selectRows } from "@ctxrec/data";
import { concatenate, countTo } from "@ctxrec/data/internal";
import { likedThresholds, validationFolds } from "@ctxrec/stats";
import { type Column, holderCount, type Values } from "../learner/table";
import { evidenceOf } from "./evidence";
import type { Feature } from "./feature";

const FOLDS = 5;

/** Some rows of a dataset as examples, with one column for each feature. */
export interface ExampleTable {
  readonly rows: Int32Array;
  readonly columns: readonly Column[];
}

/** The holders of several parts, one after another. The parts are of one type. */
function stackValues(parts: readonly Values[]): Values {
  const [first] = parts;
  const alike = <T extends Values>(_: T) => parts as readonly T[];
  if (first.type !== "category" && first.type !== "set")
    return {
      ...first,
      numbers: concatenate(
        Float64Array,
        alike(first).map(({ numbers }) => numbers),
      ),
    };
  const codes = concatenate(
    Int32Array,
    alike(first).map((part) => part.codes),
  );
  if (first.type === "category") return { ...first, codes };
  let size = 0;
  const ends = alike(first).map(({ offsets, codes }) => {
    const start = size;
    size += codes.length;
    return offsets.slice(1).map((offset) => start + offset);
  });
  return { ...first, codes, offsets: concatenate(Int32Array, [Int32Array.of(0), ...ends]) };
}

/** Joins each feature's columns from all folds. Where the values differ by fold, each fold gets its own holders. */
function stackColumns(byFeature: readonly (readonly Column[])[]): Column[] {
  const [whenFixed, whenLearned] = [new Map<Int32Array, Int32Array>(), new Map<Int32Array, Int32Array>()];
  return byFeature.map((parts) => {
    const [first] = parts;
    const fixed = parts.every(({ values }) => values === first.values);
    const shared = fixed ? whenFixed : whenLearned;
    let count = 0;
    const shifted = ({ values, holders }: Column) => {
      const start = count;
      count += fixed ? 0 : holderCount(values);
      return holders.map((holder) => (holder < 0 ? holder : start + holder));
    };
    const holders = shared.get(first.holders) ?? concatenate(Int32Array, parts.map(shifted));
    shared.set(first.holders, holders);
    return { holders, values: fixed ? first.values : stackValues(parts.map(({ values }) => values)) };
  });
}

/**
 * Makes examples of the rows whose draw is under `share`. A fold's features come from the rows outside it, and so
 * do the thresholds that label those rows: with a quarter liked overall, few liked outside would mean many inside.
 */
export async function outOfFold(
  features: readonly Feature[],
  data: Dataset,
  { draws, share, likedShare }: { draws: Float64Array; share: number; likedShare: number },
  tick: (fraction: number) => Promise<void>,
): Promise<ExampleTable> {
  const sampled = draws.map((draw) => (draw < share ? draw : 1));
  const folds = [...validationFolds([sampled], 1 / FOLDS, FOLDS)];
  // A tiny set may fall into one fold. It then gives no examples, but its columns still need their types.
  if (folds.length === 0) folds.push({ training: countTo(data.size), validation: new Int32Array() });
  const rows = folds.map(({ validation }) => validation);
  const byFeature = features.map((): Column[] => []);
  for (const [fold, { training, validation }] of folds.entries()) {
    const outside = selectRows(data, training);
    const evidence = evidenceOf(outside, likedThresholds(outside, likedShare));
    const cells = selectCells(data, validation);
    for (const [index, feature] of features.entries()) {
      byFeature[index].push(feature.learn(evidence)(cells));
      await tick((fold + (index + 1) / features.length) / folds.length);
    }
  }
  return { rows: concatenate(Int32Array, rows), columns: stackColumns(byFeature) };
}
