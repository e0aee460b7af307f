import { type Dataset, ITEM, USER } from "@ctxrec/data";
import { type Coding, countTo } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import { codingOf, pairsOf } from "@ctxrec/stats/internal";
import * as z from "zod";
import { defineSplitter, MAX_FOLDS, NEVER_TESTED } from "./splitter";

const USUAL_FOLDS = 5;
// Past these sizes, more test rows cost much and barely narrow an interval.
const ENOUGH_TEST_ROWS = 30_000;
const LARGEST_FOLD = 250_000;

function foldsFor(size: number): { folds: number; enough: number } {
  const folds = Math.max(USUAL_FOLDS, Math.ceil(size / LARGEST_FOLD));
  return { folds, enough: Math.min(folds, Math.ceil((ENOUGH_TEST_ROWS * folds) / size)) };
}

/** Deals the groups that have rows into folds like cards, and gives each row its group's fold. */
function deal({ codes, count }: Coding, folds: number, tested: number, seed: number): Int32Array {
  const used = new Uint8Array(count);
  for (let row = 0; row < codes.length; row++) used[codes[row]] = 1;
  const foldOf = new Int32Array(count);
  let dealt = 0;
  for (const group of createRandom(seed).shuffle(countTo(count))) {
    const fold = used[group] ? dealt++ % folds : NEVER_TESTED;
    foldOf[group] = fold < tested ? fold : NEVER_TESTED;
  }
  return codes.map((group) => foldOf[group]);
}

function kFold(id: string, units: string, description: string, groupsOf: (data: Dataset) => Coding) {
  return defineSplitter({
    id,
    description,
    options: z.strictObject({
      folds: z
        .int()
        .min(2)
        .max(MAX_FOLDS)
        .optional()
        .describe("How many folds, all tested. Default: five, of which a large set tests only as many as it needs"),
      mostTested: z
        .int()
        .min(1)
        .optional()
        .describe("The most folds to test, which saves time and widens the intervals"),
    }),
    create: (options) => ({
      split(data, seed) {
        const { folds, enough } = options.folds ? { folds: options.folds, enough: options.folds } : foldsFor(data.size);
        const tested = Math.min(enough, options.mostTested ?? enough);
        const shortcut = tested < folds ? `; to save time, ${tested} of them tested` : "";
        return {
          method: `${units} dealt at random into ${folds} folds${shortcut}.`,
          folds: deal(groupsOf(data), folds, tested, seed),
        };
      },
    }),
  });
}

export const byRow = kFold("row", "Rows", "k-fold by row", ({ size }) => ({
  codes: countTo(size),
  count: size,
}));
export const byPair = kFold("pair", "User-item pairs", "k-fold that keeps a user-item pair's rows together", pairsOf);
export const byUser = kFold("user", "Users", "Held-out users: cold start", (data) => codingOf(data, USER));
export const byItem = kFold("item", "Items", "Held-out items: cold start", (data) => codingOf(data, ITEM));
