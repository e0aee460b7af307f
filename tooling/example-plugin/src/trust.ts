import { type Dataset, selectCells, selectRows } from "@ctxrec/data";
import { validationSplit } from "@ctxrec/stats";
import { slopeOneModel, stateOf } from "./model.js";

/** How far to follow Slope One from the mean: the least-squares slope on held-out ratings. On noise it is near 0. */
export function learnTrust(data: Dataset, seed: number): number {
  const { training, validation } = validationSplit(data, { seed, keepPairs: true });
  const state = stateOf(selectRows(data, training), 1);
  const scores = slopeOneModel(state, data.space).score(selectCells(data, validation));
  let products = 0;
  let squares = 0;
  scores.forEach((score, k) => {
    if (Number.isNaN(score)) return;
    products += (score - state.mean) * (data.ratings[validation[k]] - state.mean);
    squares += (score - state.mean) ** 2;
  });
  return squares > 0 ? Math.min(1, Math.max(0, products / squares)) : 1;
}
