import { type Cells, codesAt, ITEM, labelOf, type Space, USER } from "@ctxrec/data";
import { rowTableOf } from "@ctxrec/kernels";
import type { Matrix } from "@ctxrec/stats";
import type { Factors } from "./als";
import { closestItems, type Ease, scoreEase } from "./ease";
import { type Lift, scoreLift } from "./lifts";
import { itemsOf } from "./log";
import { scoreTaste, type Trait } from "./tastes";

/** What the signals are read from. */
export type Parts = {
  readonly counts: Matrix;
  /** Each item's number of users. */
  readonly popularity: Int32Array;
  readonly loyalty: Float64Array;
  /** Many factors with a light penalty, then a few with a heavy one. */
  readonly factors: readonly Factors[];
  readonly ease: Ease;
  readonly traits: readonly Trait[];
  readonly lifts: readonly Lift[];
};

/** One ingredient of the score. */
export interface Signal {
  readonly name: string;
  /** Its weight in the mix, where validation has nothing to say. */
  readonly prior: number;
  readonly fixed?: boolean;
  /** Says what it means for one cell. */
  words(cell: Cells, effect: number): string;
  score(cells: Cells): Float64Array;
}

/** Scores each stretch of cells that share a known user at once. */
function byUser(score: (user: number, items: Int32Array, out: Float64Array) => void): Signal["score"] {
  return ({ size, codes }) => {
    const users = codes[USER];
    const scores = new Float64Array(size);
    for (let from = 0, to = 0; from < size; from = to) {
      while (to < size && users[to] === users[from]) to++;
      if (users[from] >= 0) score(users[from], codes[ITEM].subarray(from, to), scores.subarray(from, to));
    }
    return scores;
  };
}

function scoreFactors({ tables, width }: Factors, user: number, items: Int32Array, out: Float64Array): void {
  const table = rowTableOf(tables[ITEM], width);
  table.vector.set(tables[USER].subarray(user * width, (user + 1) * width));
  table.addDots(items, out, 0, items.length);
}

function lookUp(byItem: Float64Array, { size, codes }: Cells): Float64Array {
  const items = codes[ITEM];
  const scores = new Float64Array(size);
  for (let row = 0; row < size; row++) if (items[row] >= 0) scores[row] = byItem[items[row]];
  return scores;
}

function personalSignals({ counts, factors, ease, traits }: Parts, space: Space): Signal[] {
  return [
    ...factors.map((each, k) => ({
      name: k === 0 ? "factors" : "broad factors",
      prior: k === 0 ? 2 : 1,
      score: byUser((user, items, out) => scoreFactors(each, user, items, out)),
      words: () => (k === 0 ? "how well it suits your taste" : "how well it suits people broadly like you"),
    })),
    ...traits.map((trait) => ({
      name: `taste for item.${trait.name}`,
      prior: 0.2,
      score: byUser((user, items, out) => scoreTaste(trait, itemsOf(counts, user), items, out)),
      words({ codes: [, [item]] }: Cells, effect: number) {
        const own = Array.from(
          trait.codes.subarray(trait.offsets[item], trait.offsets[item + 1]),
          (k) => trait.values[k],
        );
        return `${trait.name} is ${own.join(", ")}, which you choose ${effect > 0 ? "more" : "less"} often than others do`;
      },
    })),
    {
      name: "items met",
      prior: 2,
      score: byUser((user, items, out) => scoreEase(ease, itemsOf(counts, user), items, out)),
      words({ codes: [[user], [item]] }) {
        const closest = closestItems(ease, itemsOf(counts, user), item);
        const labels = closest.map((other) => labelOf(space.dimensions[ITEM], other));
        return `how it goes with what you chose before${labels.length > 0 ? `, most of all ${labels.join(", ")}` : ""}`;
      },
    },
  ];
}

function itemSignals({ counts: { offsets }, popularity, loyalty }: Parts): Signal[] {
  const fame = new Float64Array(popularity).map(Math.log1p);
  return [
    {
      name: "popularity",
      prior: 0.2,
      score: (cells) => lookUp(fame, cells),
      words: ({ codes }) => `how many have chosen it: ${popularity[codes[ITEM][0]]}`,
    },
    {
      // Validation sees few users without events, for whom popularity is nearly all there is.
      name: "popularity, for newcomers",
      prior: 1,
      fixed: true,
      score(cells) {
        const users = cells.codes[USER];
        const scores = lookUp(fame, cells);
        for (let row = 0; row < scores.length; row++)
          if (users[row] >= 0) scores[row] /= 1 + offsets[users[row] + 1] - offsets[users[row]];
        return scores;
      },
      words: () => "its popularity, in place of what is not yet known of you",
    },
    {
      name: "repeat use",
      prior: 0.4,
      score: (cells) => lookUp(loyalty, cells),
      words: (_, effect) => `its users come back to it ${effect > 0 ? "more" : "less"} than is usual`,
    },
  ];
}

function liftSignal(lift: Lift): Signal {
  const { level } = lift;
  return {
    name: level.name,
    prior: level.ofMember ? 0.1 : 0.5,
    score: (cells) => scoreLift(lift, cells),
    words: (cell, effect) =>
      `chosen ${effect > 0 ? "more" : "less"} often when ${level.name} is ${level.values[codesAt(level, cell).codes[0]]}`,
  };
}

export const signalsOf = (parts: Parts, space: Space): Signal[] => [
  ...personalSignals(parts, space),
  ...itemSignals(parts),
  ...parts.lifts.map(liftSignal),
];

/** The sum of some columns, each times its weight. */
export function weightedSum(columns: readonly Float64Array[], weights: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(columns[0].length);
  columns.forEach((column, k) => {
    for (let row = 0, weight = weights[k]; row < sums.length; row++) sums[row] += weight * column[row];
  });
  return sums;
}
