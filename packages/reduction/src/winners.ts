// The combined method of Adomavicius, Sankaranarayanan, Sen and Tuzhilin (2005), with false discoveries controlled.
// A segment's z is Σ s / √(n / (n − 1) · Σ (s − mean s)²), where s is the loss that it saves each of n users.
import { errorFunction } from "simple-statistics";
import type { Trial, Validation } from "./trials";

export interface Winner extends Trial {
  /** The share by which it cuts the error on its validation rows. */
  readonly gain: number;
  readonly p: number;
}

/** With fewer users than this, the normal approximation is not to be trusted. */
const FEWEST_USERS = 20;

/** A one-sided paired test. One user's ratings err together, so each user is one observation, as in a bootstrap of users. */
function assess(trial: Trial, { losses, users, finish }: Validation): Winner {
  const byUser = new Map<number, number>();
  let saved = 0;
  let lost = 0;
  trial.savings.forEach((saving, row) => {
    if (Number.isNaN(saving)) return;
    byUser.set(users[row], (byUser.get(users[row]) ?? 0) + saving);
    saved += saving;
    lost += losses[row] || 0;
  });
  const squares = [...byUser.values()].reduce((sum, saving) => sum + (saving - saved / byUser.size) ** 2, 0);
  if (byUser.size < FEWEST_USERS || saved <= 0) return { ...trial, gain: 0, p: 1 };
  const z = Math.min(40, saved / Math.sqrt((squares * byUser.size) / (byUser.size - 1)));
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
