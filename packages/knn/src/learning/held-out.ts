import type { Run } from "@ctxrec/core";
import { type Dataset, selectRows, USER } from "@ctxrec/data";
import { rowsWhere } from "@ctxrec/data/internal";
import { deriveSeed, fitBiases, rowDraws, scoreBiases, validationFolds } from "@ctxrec/stats";
import { Neighbours } from "../neighbours";
import type { Metric } from "../terms";

/** A held-out rating, and neighbours that have not seen it. */
export interface HeldOutRating {
  readonly neighbours: Neighbours;
  readonly cells: Dataset;
  readonly at: number;
  /** The rating less its baseline. */
  readonly residual: number;
}

/** Budgets of effort: the held-out ratings to learn from, and the splits that a small set may take to reach them. */
const WANTED = 6000;
const MOST_FOLDS = 10;
/** Each user who is asked about must be measured, so a large set takes its questions from about this many. */
const USERS_ASKED = 1000;

/** 1 for the users whose ratings may be held out. */
function sampleUsers(data: Dataset, seed: number): Uint8Array {
  const { members } = data.space.dimensions[USER];
  const share = Math.max(USERS_ASKED / members.length, (WANTED * MOST_FOLDS) / data.size);
  return Uint8Array.from(members, (member) => Number(deriveSeed(seed, member) < share * 2 ** 32));
}

/** Holds out single ratings and whole pairs in equal shares. A small set is split several times, to have enough. */
export async function holdOut(data: Dataset, metric: Metric, run: Run): Promise<HeldOutRating[]> {
  const draws = [
    rowDraws(data, { seed: run.seed }),
    rowDraws(data, { seed: deriveSeed(run.seed, "pairs"), keepPairs: true }),
  ];
  const asked = sampleUsers(data, run.seed);
  const spared = rowsWhere(data.size, (row) => !asked[data.codes[USER][row]]);
  for (const column of draws) for (const row of spared) column[row] = 1;
  const wantedShare = WANTED / 2 / (data.size - spared.length);
  const share = Math.min(wantedShare, 1 / MOST_FOLDS);
  const questions: HeldOutRating[] = [];
  for (const fold of validationFolds(draws, share, Math.min(MOST_FOLDS, Math.round(wantedShare / share)))) {
    await run.tick(Math.min(1, questions.length / WANTED));
    const [training, cells] = [selectRows(data, fold.training), selectRows(data, fold.validation)];
    const neighbours = new Neighbours(training, fitBiases(training), metric);
    scoreBiases(neighbours.baseline, cells).forEach((baseline, at) => {
      questions.push({ neighbours, cells, at, residual: cells.ratings[at] - baseline });
    });
  }
  return questions;
}
