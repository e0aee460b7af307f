import { type Run, stepOf } from "@ctxrec/core";
import { countCodes, type Dataset, selectRows } from "@ctxrec/data";
import { paddedWidth, type Workspace, withWorkspace } from "@ctxrec/kernels";
import { validationSplit } from "@ctxrec/stats";
import { fitFactors } from "./als";
import { contestsOf } from "./contests";
import { fitEase } from "./ease";
import { fitLifts } from "./lifts";
import { countsOf, eventsOf, loyaltyOf, sizesOf, typicalCount } from "./log";
import { fitMix } from "./mix";
import type { Settings } from "./options";
import { type Parts, signalsOf } from "./signals";
import { traitsOf } from "./tastes";

export type State = Parts & { readonly mix: Float64Array };

const BROAD_FACTORS = 16;
const BROAD_PENALTY = 2.5;
const MOST_HELD_OUT = 20_000;

async function fitParts(workspace: Workspace, log: Dataset, settings: Required<Settings>, run: Run): Promise<Parts> {
  const [, items] = sizesOf(log);
  const counts = countsOf(log);
  const popularity = countCodes(counts.indices, items);
  const typical = typicalCount(counts);
  const fine = { ...settings, typical };
  // A sparse or lopsided log does better with a heavier penalty. The mix finds out which sort this is.
  const broad = { ...fine, factors: Math.min(fine.factors, BROAD_FACTORS), penalty: fine.penalty * BROAD_PENALTY };
  return {
    counts,
    popularity,
    loyalty: loyaltyOf(counts, popularity, typical),
    factors: [
      await fitFactors(workspace, counts, items, fine, stepOf(run, 0, 0.5)),
      await fitFactors(workspace, counts, items, broad, stepOf(run, 0.5, 0.6)),
    ],
    traits: traitsOf(log.space, popularity),
    ease: await fitEase(workspace, counts, popularity, settings, stepOf(run, 0.6, 1)),
    lifts: fitLifts(log),
  };
}

/** Fits twice: without some pairs, to learn from them how to mix the signals, and then on everything. */
export function fitState(data: Dataset, given: Settings, run: Run): Promise<State> {
  const log = eventsOf(data);
  const [users, items] = sizesOf(log);
  const factors = given.factors ?? Math.min(64, paddedWidth(1 + log.size / (users + items)));
  const head = Math.min(items, given.head ?? Math.min(2048, Math.ceil(4 * Math.sqrt(data.size))));
  const settings = { ...given, factors, head };
  const work = 2 * (settings.sweeps * log.size * factors ** 2 + head ** 3);
  return withWorkspace({ threads: run.threads, work }, async (workspace) => {
    const share = Math.min(0.15, MOST_HELD_OUT / log.size);
    const { training, validation } = validationSplit(log, { seed: run.seed, share, keepPairs: true });
    const trial = await fitParts(workspace, selectRows(log, training), settings, stepOf(run, 0, 0.4));
    const contests = await contestsOf(trial, selectRows(log, validation), stepOf(run, 0.4, 0.55));
    const mix = fitMix(contests, signalsOf(trial, log.space));
    return { ...(await fitParts(workspace, log, settings, stepOf(run, 0.55, 1))), mix };
  });
}
