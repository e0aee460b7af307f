// The half-life is the one whose faded shares p best foretell the next votes, by the Brier score: the mean over those
// votes of 2·p(item) − Σ p². It is a proper score that the top of a list decides, and needs no smoothing.
import { type Dataset, ITEM } from "@ctxrec/data";
import { timesOf } from "@ctxrec/data/internal";
import { eachPair } from "./votes";

/** The half-lives tried are the span of the data, and then each half of the last. */
const HALVINGS = 14;
/** Each of the last few blocks of votes is foretold from all before it. A block stands for the time between refits. */
const BLOCKS = 10;
const BLOCK_SHARE = 0.02;
const MOST_VOTES = 2_000_000;

interface Votes {
  readonly items: Int32Array;
  readonly times: Float64Array;
}

/** Each user's last choice of each item, oldest first. */
function timeline(data: Dataset, interest: Float64Array, now: number): Votes {
  const times = timesOf(data) as Float64Array;
  const rows: number[] = [];
  eachPair(data, interest, (own) => {
    const last = own.reduce((a, b) => (times[b] > times[a] || Number.isNaN(times[a]) ? b : a));
    if (times[last] <= now) rows.push(last);
  });
  const from = Float64Array.from(rows, (row) => times[row]).sort()[Math.max(0, rows.length - MOST_VOTES)];
  const latest = Int32Array.from(rows.filter((row) => times[row] >= from)).sort((a, b) => times[a] - times[b] || a - b);
  return { items: latest.map((row) => data.codes[ITEM][row]), times: Float64Array.from(latest, (row) => times[row]) };
}

function foresight({ items, times }: Votes, itemCount: number, halfLife: number): number {
  const block = Math.ceil(items.length * BLOCK_SHARE);
  const counts = new Float64Array(itemCount);
  let score = 0;
  for (let counted = 0, start = items.length - BLOCKS * block; start < items.length; start += block) {
    // Votes at one instant, such as a day, are never foretold from each other.
    let cut = start;
    while (cut > counted && times[cut - 1] === times[start]) cut--;
    if (cut <= 0) continue;
    const kept = counted > 0 ? 2 ** ((times[counted - 1] - times[cut - 1]) / halfLife) : 0;
    for (let item = 0; item < itemCount; item++) counts[item] *= kept;
    for (; counted < cut; counted++) counts[items[counted]] += 2 ** ((times[counted] - times[cut - 1]) / halfLife);
    const total = counts.reduce((sum, count) => sum + count);
    score -= block * counts.reduce((sum, count) => sum + (count / total) ** 2, 0);
    for (let next = start; next < start + block; next++) score += (2 * counts[items[next]]) / total;
  }
  return score;
}

/** In milliseconds. Infinite where old votes foretell as well as new ones. */
export function learnHalfLife(data: Dataset, interest: Float64Array, now: number): number {
  const votes = timeline(data, interest, now);
  // From the first hundredth, so that a row dated far back does not stretch it.
  const span = now - votes.times[Math.floor(votes.times.length / 100)];
  if (!(span > 0)) return Infinity;
  const halfLives = [Infinity, ...Array.from({ length: HALVINGS }, (_, k) => span / 2 ** k)];
  const scores = halfLives.map((each) => foresight(votes, data.space.dimensions[ITEM].members.length, each));
  return halfLives[scores.indexOf(Math.max(...scores))];
}
