// Asks a fitted method with less than the true context. Its Space and history stay whole, so that a list leaves out
// the same met items whatever the model is shown.
import type { Fitted, RankerModel, Ranking } from "@ctxrec/core";
import { type Cells, contextsOf, type Dataset, ITEM, selectCells, USER } from "@ctxrec/data";
import { blankCells } from "@ctxrec/data/internal";

/** The contexts that a question shows as they are, and what becomes of the others. */
export interface ContextView {
  readonly shown: readonly number[];
  readonly others: "hidden" | "shuffled";
}

type Transform = (cells: Cells) => Cells;

/** For each cell a training row, at random but for this: one user in one context gets the same for every item. */
function donorsOf(cells: Cells, train: Dataset): Int32Array {
  const hashes = new Int32Array(cells.size);
  for (const dimension of [USER, ...contextsOf(train.space)])
    for (let row = 0; row < cells.size; row++) {
      const mixed = Math.imul(hashes[row] + cells.codes[dimension][row] + 2, 0x9e3779b1);
      hashes[row] = mixed ^ (mixed >>> 15);
    }
  return hashes.map((hash) => (hash >>> 0) % train.size);
}

export const viewOf =
  ({ shown, others }: ContextView, train: Dataset): Transform =>
  (cells) => {
    const other =
      others === "hidden" ? blankCells(train.space, cells.size) : selectCells(train, donorsOf(cells, train));
    const source = (dimension: number) => (dimension <= ITEM || shown.includes(dimension) ? cells : other);
    return {
      size: cells.size,
      codes: cells.codes.map((_, dimension) => source(dimension).codes[dimension]),
      values: cells.values.map((_, dimension) => source(dimension).values[dimension]),
    };
  };

const rankingThrough = (ranking: Ranking, transform: Transform): Ranking => ({
  candidates: (question, ...rest) => ranking.candidates(transform(question), ...rest),
  relevance: (question, ...rest) => ranking.relevance(transform(question), ...rest),
  similar: ranking.similar?.bind(ranking),
  similarity: ranking.similarity?.bind(ranking),
});

/** The same method, which sees every question transformed. It only answers: it cannot be updated or saved. */
export function through({ model, ranking }: Fitted, transform: Transform): Pick<Fitted, "model" | "ranking"> {
  const { interval, liked, similar } = model;
  return {
    model: {
      score: (cells) => model.score(transform(cells)),
      interval: interval && ((cells, probability) => interval.call(model, transform(cells), probability)),
      liked: liked && ((cells) => liked.call(model, transform(cells))),
      similar: similar?.bind(model),
      ranking: model.ranking && rankingThrough(model.ranking, transform),
    },
    ranking: ranking && (rankingThrough(ranking, transform) as RankerModel),
  };
}
