import { type Run, topK } from "@ctxrec/core";
import { blankCells, type Dataset, findPair, ITEM } from "@ctxrec/data";
import { deriveSeed, rowDraws } from "@ctxrec/stats";
import { type Parts, signalsOf, weightedSum } from "./signals";

/** One row of signals for a held-out event's item, then one for each item that the user might have chosen instead. */
export type Contest = Float64Array;

const MOST_CONTESTS = 3000;
const RIVALS = 50;
/** Rivals come from the most popular items, so that a contest costs the same in any catalogue. */
const POOL = 1000;

export async function contestsOf(parts: Parts, held: Dataset, run: Run): Promise<Contest[]> {
  const signals = signalsOf(parts, held.space);
  const priors = signals.map(({ prior }) => prior);
  const pool = topK(parts.popularity, POOL);
  const cells = blankCells(held.space, pool.length + 1);
  const items = cells.codes[ITEM];
  items.set(pool, 1);
  const rows = topK(rowDraws(held, { seed: deriveSeed(run.seed, "contests") }), MOST_CONTESTS);
  const contests = [];
  for (const [done, row] of rows.entries()) {
    if (done % 64 === 0) await run.tick(done / rows.length);
    const [user, chosen] = held.codes.map((column) => column[row]);
    for (const [d, column] of cells.codes.entries()) column.fill(held.codes[d][row], 0, d === ITEM ? 1 : undefined);
    const columns = signals.map(({ score }) => score(cells));
    const scores = weightedSum(columns, priors);
    for (let k = 1; k < scores.length; k++)
      if (items[k] === chosen || findPair(parts.counts, user, items[k]) >= 0) scores[k] = Number.NaN;
    const best = topK(scores, RIVALS);
    if (!best.includes(0)) continue;
    const entrants = [0, ...best.filter((k) => k > 0)];
    const width = columns.length;
    contests.push(
      new Float64Array(entrants.length * width).map((_, at) => columns[at % width][entrants[Math.floor(at / width)]]),
    );
  }
  return contests;
}
