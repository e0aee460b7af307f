// However often someone meets an item, they have one vote for it, so no account can move everyone's list.
import { type Dataset, ITEM, type Level, levelsOf, type Space, USER } from "@ctxrec/data";
import { codesAt, orderBy, timesOf } from "@ctxrec/data/internal";
import { codingOf } from "@ctxrec/stats/internal";

/** The contexts that votes are counted by. A time goes by its weekday, its part of the day and so on. */
export const contextLevels = (space: Space): Level[] =>
  levelsOf({
    ...space,
    dimensions: space.dimensions.map((each, d) => (d > ITEM ? each : { ...each, attributes: [] })),
  }).filter(
    ({ dimension, attribute }) => dimension > ITEM && (space.dimensions[dimension].type === "time") === !!attribute,
  );

/** The votes of everyone are in table 0. Those in each context follow, in an order that new values leave alone. */
export const tableOf = (level: number, value: number, levels: number): number => 1 + value * levels + level;

/** What each row is worth before it fades: its type of event's weight, 1, or 0 if it shows no interest. */
export function interestOf({ space, ratings, events }: Dataset, liked: number): Float64Array {
  if (!space.implicit) return ratings.map((rating) => Number(rating >= liked));
  return ratings.map((weight, row) => (weight > 0 ? Math.abs(space.events?.[events?.[row] ?? -1]?.weight ?? 1) : 0));
}

/** Visits the rows of each user and item that count. In a log, a return or a dislike takes back what came before it. */
export function eachPair(data: Dataset, interest: Float64Array, visit: (rows: readonly number[]) => void): void {
  const [users, items] = data.codes;
  const times = timesOf(data);
  const byItem = orderBy(codingOf(data, ITEM));
  const order = orderBy({ ...codingOf(data, USER), codes: byItem.map((row) => users[row]) }).map((k) => byItem[k]);
  const isAfter = (a: number, b: number) => ((times && times[a] - times[b]) || a - b) > 0;
  for (let from = 0, to = 0; from < order.length; from = to) {
    let against = -1;
    for (
      ;
      to < order.length && users[order[to]] === users[order[from]] && items[order[to]] === items[order[from]];
      to++
    )
      if (data.space.implicit && interest[order[to]] === 0 && (against < 0 || isAfter(order[to], against)))
        against = order[to];
    const rows: number[] = [];
    for (let k = from; k < to; k++)
      if (interest[order[k]] > 0 && (against < 0 || isAfter(order[k], against))) rows.push(order[k]);
    if (rows.length > 0) visit(rows);
  }
}

/** Visits each user's vote for each item in each table: the weightiest of their rows there. */
export function eachVote(
  data: Dataset,
  interest: Float64Array,
  fading: (row: number) => number,
  visit: (table: number, item: number, vote: number) => void,
): void {
  const values = contextLevels(data.space).map((level) => codesAt(level, data).codes);
  const best = new Map<number, number>();
  eachPair(data, interest, (rows) => {
    const item = data.codes[ITEM][rows[0]];
    const keep = (table: number, vote: number) =>
      rows.length === 1 ? visit(table, item, vote) : best.set(table, Math.max(vote, best.get(table) ?? 0));
    for (const row of rows) {
      const vote = interest[row] * fading(row);
      keep(0, vote);
      for (let level = 0; level < values.length; level++)
        if (values[level][row] >= 0) keep(tableOf(level, values[level][row], values.length), vote);
    }
    if (rows.length === 1) return;
    for (const [table, vote] of best) visit(table, item, vote);
    best.clear();
  });
}
