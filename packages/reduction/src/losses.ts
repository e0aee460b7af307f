import type { Estimator, Model } from "@ctxrec/core";
import { type Dataset, ITEM, selectCells } from "@ctxrec/data";
import { rowsWhere, scaleOf } from "@ctxrec/data/internal";
import { createRandom, likedLabels, likedThresholds } from "@ctxrec/stats";

/** How validation rows score a model. */
export interface Loss {
  /** The rows that count. */
  readonly rows: Int32Array;
  /** Each row's loss, or NaN where the model declines. */
  losses(model: Model, rows: Int32Array): Float64Array;
  /** From a mean loss to the figure that people know. */
  finish(loss: number): number;
}

/** Random items to set against each liked one: a budget of effort. */
const NEGATIVES = 8;

function squaredError(data: Dataset): Loss {
  const [min, max] = scaleOf(data);
  return {
    rows: rowsWhere(data.size, (row) => data.codes.every((column) => column[row] >= 0)),
    losses: (model, rows) =>
      model
        .score(selectCells(data, rows))
        .map((score, k) => (Math.min(max, Math.max(min, score)) - data.ratings[rows[k]]) ** 2),
    finish: Math.sqrt,
  };
}

/** The share of random items that outrank one that the user liked, or met in a log. */
function misranking(data: Dataset, seed: number): Loss {
  const liked = data.space.implicit ? undefined : likedLabels(likedThresholds(data), data, data.ratings);
  const { below } = createRandom(seed);
  const negatives = new Int32Array(1 << 16).map(() => below(data.space.dimensions[ITEM].members.length));
  const width = NEGATIVES + 1;
  return {
    rows: rowsWhere(data.size, (row) => liked?.[row] !== 0 && data.codes.every((column) => column[row] >= 0)),
    losses(model, rows) {
      const repeated = new Int32Array(rows.length * width).map((_, at) => rows[Math.floor(at / width)]);
      const cells = selectCells(data, repeated);
      repeated.forEach((row, at) => {
        if (at % width > 0) cells.codes[ITEM][at] = negatives[(row * width + (at % width)) % negatives.length];
      });
      const scores = model.score(cells);
      return new Float64Array(rows.length).map((_, k) => {
        const [own, ...others] = scores.subarray(k * width, (k + 1) * width);
        return others.reduce((sum, other) => sum + (1 + Math.sign(other - own)) / 2, 0) / NEGATIVES;
      });
    },
    finish: (loss) => loss,
  };
}

/** `data` has the kept dimensions only. */
export const lossFor = (base: Estimator, data: Dataset, seed: number): Loss =>
  base.scores === "rank" || data.space.implicit ? misranking(data, seed) : squaredError(data);
