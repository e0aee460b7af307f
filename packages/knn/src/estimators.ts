import { defineEstimator, type Fitter } from "@ctxrec/core";
import { ITEM, type Space, USER } from "@ctxrec/data";
import { fitBiases, RatingStore } from "@ctxrec/stats";
import { inPairOrder } from "@ctxrec/stats/internal";
import { gower } from "./distances/attributes";
import { type Distance, distances, unknownDistancesIn } from "./distances/distance";
import { agreement } from "./distances/ratings";
import { exponential } from "./distances/weightings";
import { learnWeights } from "./learning/learn-weights";
import { createModel } from "./model";
import { type Given, knnOptions, type Options } from "./options";
import { restoreState } from "./state";
import { checkTerms, isDescribed, termsOf } from "./terms";

function fitter(givenFor: (space: Space) => Given): Fitter {
  function optionsFor(space: Space): Options {
    const { weighting = exponential(), ...rest } = givenFor(space);
    return { ...rest, weighting };
  }
  return {
    declines: false,
    async fit(given, run) {
      const data = inPairOrder(given);
      const options = optionsFor(data.space);
      const terms = termsOf(data.space, options);
      checkTerms(data, terms);
      const unknown = unknownDistancesIn(data);
      const metric = { terms, options, unknown };
      const weights = await learnWeights(data, metric, run);
      const biases = fitBiases(data);
      return createModel({ ratings: new RatingStore(data), biases, index: { biases }, weights, unknown }, metric);
    },
    restore(saved, space) {
      const options = optionsFor(space);
      const terms = termsOf(space, options);
      const state = restoreState(saved, space, terms.length);
      return createModel(state, { terms, options, unknown: state.unknown });
    },
  };
}

export const knn = defineEstimator({
  id: "knn",
  description: "The nearest ratings over users, items and contexts, with learned dimension weights",
  options: knnOptions,
  create: (options) => fitter(() => options),
});

const presetOptions = (meaning: string) =>
  knnOptions
    .omit({ among: true, metric: true, distances: true })
    .extend({ distance: distances.slot.optional().describe(meaning) });

/** Measures one dimension alone, and looks among the ratings that agree in the other. */
function along(measured: number, distance: Distance, options: Omit<Given, "among" | "metric" | "distances">): Fitter {
  return fitter(({ dimensions }) => ({
    ...options,
    among: measured === USER ? "item" : "user",
    metric: "manhattan",
    distances: Object.fromEntries(dimensions.map(({ name }, d) => [name, d === measured ? [distance] : []])),
  }));
}

export const collaborative = defineEstimator({
  id: "collaborative",
  description: "Collaborative filtering: ratings of the same item by similar users",
  options: presetOptions("The distance between users. Default: agreement"),
  create: ({ distance = agreement(), ...options }) => along(USER, distance, options),
});

export const content = defineEstimator({
  id: "content",
  description: "Content-based filtering: the user's own ratings of items with similar attributes",
  options: presetOptions("The distance between items. Default: gower"),
  create: ({ distance, ...options }) => ({
    ...along(ITEM, distance ?? gower(), options),
    suits: ({ dimensions }) => distance !== undefined || isDescribed(dimensions[ITEM]),
  }),
});
