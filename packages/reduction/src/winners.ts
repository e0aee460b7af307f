// The combined method of Adomavicius, Sankaranarayanan, Sen and Tuzhilin (2005), with false discoveries controlled.
import { errorFunction } from "simple-statistics";
import type { Trial, Validation } from "./trials";

export interface Winner extends Trial {
  /** The share by which it cuts the error on its validation rows. */
  readonly gain: number;
  readonly p: number;
}

/** With fewer validation pairs than this, the normal approximation is not to be trusted. */
const FEWEST_PAIRS = 20;

/** A one-sided paired test. The ratings of a pair err together, so each pair is one observation. */
function assess(trial: Trial, { losses, pairs, finish }: Validation): Winner {
  const byPair = new Map<number, number>();
  let saved = 0;
  let lost = 0;
  trial.savings.forEach((saving, row) => {
    if (Number.isNaN(saving)) return;
    byPair.set(pairs[row], (byPair.get(pairs[row]) ?? 0) + saving);
    saved += saving;
    lost += losses[row] || 0;
  });
  const squares = [...byPair.values()].reduce((sum, saving) => sum + (saving - saved / byPair.size) ** 2, 0);
  if (byPair.size < FEWEST_PAIRS || saved <= 0) return { ...trial, gain: 0, p: 1 };
  const z = Math.min(40, saved / Math.sqrt((squares * byPair.size) / (byPair.size - 1)));
  return { ...trial, gain: 1 - finish(Math.max(0, lost - saved) / lost), p: (1 - errorFunction(z / Math.SQRT2)) / 2 };
}

/** The Benjamini-Hochberg procedure. */
export function discoveries<T extends { readonly p: number }>(tests: readonly T[], rate: number): T[] {
  const sorted = tests.toSorted((a, b) => a.p - b.p);
  return sorted.slice(0, sorted.findLastIndex(({ p }, rank) => p <= (rate * (rank + 1)) / tests.length) + 1);
}

/** What `general` saves beyond `special` on the rows of `special`, or NaN if it does not hold them all. */
const lead = (general: Trial, special: Trial) =>
  special.savings.reduce((sum, saving, row) => (Number.isNaN(saving) ? sum : sum + general.savings[row] - saving), 0);

/** The significant winners that no more general one matches, in the order in which to try them on a question. */
export function winnersOf(validation: Validation, rate: number): Winner[] {
  const tests = validation.trials.map((trial) => assess(trial, validation));
  const kept: Winner[] = [];
  for (const winner of discoveries(tests, rate).sort((a, b) => b.size - a.size || b.gain - a.gain)) {
    const leads = kept.map((general) => lead(general, winner));
    if (leads.some((each) => each >= 0)) continue;
    // By gain, but always ahead of the more general segments that it has just beaten.
    const place = kept.findIndex((other, k) => leads[k] < 0 || other.gain < winner.gain);
    kept.splice(place < 0 ? kept.length : place, 0, winner);
  }
  return kept;
}
