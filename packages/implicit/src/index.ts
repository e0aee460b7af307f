import { defineEstimator, definePlugin, defineRanker, type Model } from "@ctxrec/core";
import { implicitOptions, rankerOptions, signalsOf } from "./options";
import { reasonsForScore } from "./ranking/explain";
import { fitParts } from "./ranking/fit";
import { restoreRanking, SignalRanking } from "./ranking/ranking";

export {
  type Answer,
  defineSignal,
  type Feature,
  type Log,
  type Question,
  type Signal,
  type SignalModel,
  signals,
} from "./signals/signal";

export const ranker = defineRanker({
  id: "ranker",
  description: "Orders items by whether someone would choose them now, and by the estimator's chance of a like",
  options: rankerOptions,
  create: (options) => ({
    async fit(data, run, { estimator, model }) {
      const base = { model, rates: estimator.scores !== "rank" && !data.space.implicit };
      return new SignalRanking(await fitParts(signalsOf(options), data, run, base), data.space);
    },
    restore: (state, space, model) => restoreRanking(state, signalsOf(options), space, model),
  }),
});

const asModel = (ranking: SignalRanking): Model => ({
  ranking,
  score: (cells) => ranking.score(cells),
  explain: (cell) => reasonsForScore(ranking, cell),
  similar: (dimension, member) => ranking.similar(dimension, member),
  describe: () => ranking.describe(),
  update: (change) => asModel(ranking.update(change)),
  save: () => ranking.save(),
});

export const implicit = defineEstimator({
  id: "implicit",
  description: "Ranks from a log without ratings, by who chose what, what comes next, trends, attributes and context",
  options: implicitOptions,
  create: (options) => ({
    learnsFrom: "log",
    scores: "rank",
    declines: false,
    fit: async (data, run) => asModel(new SignalRanking(await fitParts(signalsOf(options), data, run), data.space)),
    restore: (state, space) => asModel(restoreRanking(state, signalsOf(options), space)),
  }),
});

export default definePlugin("@ctxrec/implicit", [implicit, ranker]);
