// An item's share of the votes in a context c is shrunk toward its share p of all votes: (n(item, c) + m·p) / (n(c) + m).
// m comes from a one-way analysis of variance, as for a Dirichlet-multinomial: it is the noise of one vote over the
// variance between the contexts' true shares.
import type { Run } from "@ctxrec/core";
import type { Dataset } from "@ctxrec/data";
import { DAY, timesOf } from "@ctxrec/data/internal";
import { meanOf, sumOf, timelineOf } from "@ctxrec/stats/internal";
import { addTo, Counts, type Tables } from "./counts";
import { learnHalfLife } from "./half-life";
import { nowOf, type Trend } from "./state";
import { contextLevels, eachVote, interestOf, tableOf } from "./votes";

/** `shares` are of all the votes, and `vote` is their mean weight, weighted by itself. */
function effectOf(tables: readonly Map<number, number>[], shares: Map<number, number>, purity: number, vote: number) {
  let [between, total, squares] = [0, 0, 0];
  for (const own of tables) {
    const size = sumOf([...own.values()]);
    if (size === 0) continue;
    between += size * purity;
    for (const [item, votes] of own) between += votes * (votes / size - 2 * (shares.get(item) as number));
    total += size;
    squares += size ** 2;
  }
  const noise = vote * (1 - purity);
  const variance = (between - (tables.length - 1) * noise) / (total - squares / total);
  return tables.length > 1 && variance > 0 && variance < Infinity && noise > 0
    ? { variance, prior: noise / variance }
    : { variance: 0, prior: 0 };
}

export async function fitTrend(data: Dataset, run: Run, days?: number): Promise<Trend> {
  // A hair under the mean, which rounding may put above ratings that are all equal.
  const liked = meanOf(data.ratings) - 1e-9 * Math.abs(meanOf(data.ratings));
  const interest = interestOf(data, liked);
  const timeline = timelineOf(data);
  const [times, now] = [timesOf(data), nowOf({ timeline })];
  const halfLife = Number.isNaN(timeline.end) ? Infinity : days ? days * DAY : learnHalfLife(data, interest, now);
  await run.tick(0.5);

  const tables: Tables = new Map();
  let squares = 0;
  // Among rows that have times, one without is taken to be old.
  const fading = (row: number) =>
    times && halfLife < Infinity ? 2 ** (Math.min(0, times[row] - now) / halfLife) || 0 : 1;
  eachVote(data, interest, fading, (table, item, vote) => {
    if (vote > 0) addTo(tables, table, item, vote);
    if (table === 0) squares += vote ** 2;
  });

  const counts = new Counts(tables);
  const total = counts.total(0);
  const shares = new Map([...(tables.get(0) ?? [])].map(([item, votes]) => [item, votes / total]));
  const purity = sumOf([...shares.values()].map((share) => share ** 2));
  const effects = contextLevels(data.space).map(({ values }, level, { length }) => {
    const own = values.flatMap((_, value) => tables.get(tableOf(level, value, length)) ?? []);
    return effectOf(own, shares, purity, squares / total);
  });
  return { counts, effects, liked, halfLife, anchor: now, timeline };
}
