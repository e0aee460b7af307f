import type { Model } from "@ctxrec/core";
import type { Space } from "@ctxrec/data";
import { cosinesTo } from "@ctxrec/stats";
import type { State } from "./fit";
import { foldIn } from "./fold-in";
import { signalsOf, weightedSum } from "./signals";

export function implicitModel(state: State, space: Space): Model {
  const signals = signalsOf(state, space).map((signal, k) => ({ ...signal, weight: state.mix[k] }));
  const used = signals.filter(({ weight }) => weight > 0);
  const weights = used.map(({ weight }) => weight);
  const [fine] = state.factors;
  return {
    score: (cells) =>
      weightedSum(
        used.map(({ score }) => score(cells)),
        weights,
      ),
    explain: (cell) =>
      used.flatMap(({ score, weight, words }) => {
        const effect = weight * score(cell)[0];
        return Math.abs(effect) > 1e-9 ? [{ text: words(cell, effect), effect }] : [];
      }),
    similar: (dimension, member) => cosinesTo(fine.tables[dimension], fine.width, member),
    describe: () => [
      {
        id: "signals",
        title: "The weight of each signal in the score",
        rows: signals.map(({ name, weight }) => ({ signal: name, weight })),
      },
    ],
    update: (change) => implicitModel(foldIn(state, change), change.added.space),
    save: () => state,
  };
}
