import type { Run } from "@ctxrec/core";
import { type Dataset, selectRows, USER } from "@ctxrec/data";
import { countCodes, keepMembers, numbering } from "@ctxrec/data/internal";
import { createRandom, deriveSeed, likedLabels, likedThresholds, validationSplit } from "@ctxrec/stats";
import { bestCuts, codingOf, filterRows } from "@ctxrec/stats/internal";
import type { LikedOptions } from "../options";
import { oddsOf, statisticsOf } from "../user-statistics";

/** The validation fit sees a sample of users with about this many rows, so its cost stays bounded. */
const MAX_ROWS = 300_000;

/** The least log odds that count as liked, and how that fared on validation rows. */
export type Cut = { readonly odds: number; readonly precision: number; readonly recall: number };

/** The most precise cut that reaches the recall floor, midway to the next odds below. None where nothing is liked. */
export function bestCut(odds: Float64Array, truth: Uint8Array, minRecall: number): Cut | undefined {
  const [{ confidence, precision, recall }] = bestCuts({ confidence: odds, truth }, [minRecall]);
  if (precision === 0) return undefined;
  const next = odds.toSorted().findLast((each) => each < confidence) ?? confidence - 1;
  return { odds: (confidence + next) / 2, precision, recall };
}

/** Whole users, in a random order, until there are enough rows. The others leave the space, or a fit would pay for them. */
function sampleUsers(data: Dataset, seed: number): Dataset {
  if (data.size <= MAX_ROWS) return data;
  const { codes, count } = codingOf(data, USER);
  const counts = countCodes(codes, count);
  const taken = new Uint8Array(count);
  let size = 0;
  for (const user of createRandom(seed).shuffle([...counts.keys()])) {
    taken[user] = Number(size < MAX_ROWS);
    size += counts[user];
  }
  const sample = filterRows(data, (row) => taken[codes[row]] === 1);
  const { old, renumber } = numbering(count);
  renumber(sample.codes[USER], true);
  const { dimensions } = data.space;
  return { ...sample, space: { ...data.space, dimensions: dimensions.with(USER, keepMembers(dimensions[USER], old)) } };
}

/** The share of a whole fit that validation takes, for progress. */
export const validationShare = ({ size }: Dataset): number =>
  Math.min(size, MAX_ROWS) / (size + Math.min(size, MAX_ROWS));

/** Fits the base without some rows, and chooses the cut on those. */
export async function chooseCut(all: Dataset, options: LikedOptions, run: Run): Promise<Cut | undefined> {
  const seed = deriveSeed(run.seed, "liked");
  const data = sampleUsers(all, seed);
  const split = validationSplit(data, { seed });
  if (split.validation.length === 0) return undefined;
  const [training, held] = [split.training, split.validation].map((rows) => selectRows(data, rows));
  const labels = (by: Dataset, of: Dataset) => likedLabels(likedThresholds(by, options.likedShare), of, of.ratings);
  const statistics = statisticsOf(training, labels(training, training));
  const estimates = (await options.base.fit(training, run)).score(held);
  const odds = estimates.map((estimate, row) =>
    Number.isNaN(estimate) ? -Number.MAX_VALUE : oddsOf(statistics.of(held.codes[USER][row]), estimate),
  );
  // As in a test, the truth goes by all of the user's ratings.
  return bestCut(odds, labels(data, held), options.minRecall);
}
