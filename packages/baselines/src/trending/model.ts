// The score is the log of an item's share of the votes, each of which halves with every half-life before "now". Given
// contexts, it is the mean of the item's shares in each, weighted by how much that context's values differ.
import type { Model, Reason } from "@ctxrec/core";
import { topK } from "@ctxrec/core/internal";
import { type Cells, ITEM, type Space } from "@ctxrec/data";
import { DAY } from "@ctxrec/data/internal";
import { nowOf, type Trend, trendState } from "./state";
import { updateTrend } from "./update";
import { contextLevels, tableOf } from "./votes";

/** Every item has this much of a vote, so that its log is finite. */
const FLOOR = 0.01;
/** A context is given as a reason where it raises an item's share by this factor. */
const NOTABLE = 1.2;
const MOST_KEPT_CONTEXTS = 8;

export function trendModel(trend: Trend, space: Space): Model {
  const { counts, effects, halfLife } = trend;
  const levels = contextLevels(space);
  const size = space.dimensions[ITEM].members.length;
  /** What a vote cast now counts. */
  const unit = 2 ** ((nowOf(trend) - trend.anchor) / halfLife);
  const overall = (item: number) => ((item < 0 ? 0 : counts.of(0, item)) + FLOOR * unit) / (counts.total(0) + unit);

  function valueAt(level: number, { codes }: Cells, row: number): number {
    const { dimension, ofMember } = levels[level];
    const member = codes[dimension][row];
    return member < 0 || effects[level].variance === 0 ? -1 : (ofMember?.[member] ?? member);
  }

  function shareIn(level: number, value: number, item: number, share: number): number {
    const [table, prior] = [tableOf(level, value, levels.length), effects[level].prior * unit];
    return ((item < 0 ? 0 : counts.of(table, item)) + prior * share) / (counts.total(table) + prior);
  }

  function scoreOf(cells: Cells, row: number, item: number): number {
    const share = overall(item);
    let [sum, weight] = [0, 0];
    for (let level = 0; level < levels.length; level++) {
      const value = valueAt(level, cells, row);
      if (value < 0) continue;
      sum += effects[level].variance * shareIn(level, value, item, share);
      weight += effects[level].variance;
    }
    return Math.log(weight > 0 ? sum / weight : share);
  }

  /** Nothing here is personal, so everyone who asks in one context shares its scores. */
  const kept = new Map<string, Float64Array>();
  function allScores(question: Cells): Float64Array {
    const key = levels.map((_, level) => valueAt(level, question, 0)).join();
    const scores = kept.get(key) ?? new Float64Array(size).map((_, item) => scoreOf(question, 0, item));
    if (kept.size === MOST_KEPT_CONTEXTS) kept.clear();
    kept.set(key, scores);
    return scores;
  }

  function explain(cell: Cells): Reason[] {
    const item = cell.codes[ITEM][0];
    const votes = item < 0 ? 0 : counts.of(0, item) / unit;
    const lifts = levels.flatMap(({ dimension, attribute, values }, level): Reason[] => {
      const value = valueAt(level, cell, 0);
      if (value < 0 || shareIn(level, value, item, overall(item)) < NOTABLE * overall(item)) return [];
      const at = { dimension: space.dimensions[dimension].name, ...(attribute && { attribute: attribute.name }) };
      return [{ kind: "lift", at: { ...at, value: values[value] } }];
    });
    if (votes < FLOOR) return lifts;
    if (halfLife === Infinity && !space.events) return [...lifts, { kind: "popular", users: Math.round(votes) }];
    return [...lifts, { kind: "trending", days: halfLife <= DAY / 2 ? 1 : halfLife <= 3.5 * DAY ? 7 : 30 }];
  }

  return {
    score: (cells) => new Float64Array(cells.size).map((_, row) => scoreOf(cells, row, cells.codes[ITEM][row])),
    explain,
    ranking: {
      candidates: (question, count, eligible) => Int32Array.from(topK(allScores(question), count, eligible)),
      relevance: (question, items) => new Float64Array(items).map((item) => scoreOf(question, 0, item)),
    },
    describe: () => [
      {
        id: "trend",
        title: "How fast interest fades",
        rows: [{ "half-life in days": halfLife < Infinity ? halfLife / DAY : "infinite" }],
      },
    ],
    update: (change) => trendModel(updateTrend(trend, change), change.added.space),
    save: () => trendState.write({ ...trend, counts: counts.save() }),
  };
}
