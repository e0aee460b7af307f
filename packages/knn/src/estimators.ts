import { defineEstimator, type Fitter } from "@ctxrec/core";
import { ITEM, type Space, USER } from "@ctxrec/data";
import { fitBiases } from "@ctxrec/stats";
import { gower } from "./attribute-distances";
import { type Distance, distances } from "./distance";
import { learnWeights } from "./learn";
import { createModel } from "./model";
import { knnOptions, type Options } from "./options";
import { agreement } from "./rating-distances";
import { ratingsOf, type State } from "./state";
import { checkTerms, termsOf } from "./terms";

function fitter(optionsFor: (space: Space) => Options): Fitter {
  return {
    async fit(data, run) {
      const options = optionsFor(data.space);
      const terms = termsOf(data.space, options);
      checkTerms(data, terms);
      const weights = await learnWeights(data, terms, options, run);
      return createModel({ ratings: ratingsOf(data), biases: fitBiases(data), weights }, data.space, options);
    },
    restore: (state, space) => createModel(state as State, space, optionsFor(space)),
  };
}

export const knn = defineEstimator({
  id: "knn",
  description: "The nearest ratings over users, items and contexts, with learned dimension weights",
  options: knnOptions,
  create: (options) => fitter(() => options),
});

const presetOptions = (between: string, usual: () => Distance) =>
  knnOptions.omit({ among: true, metric: true, distances: true }).extend({
    distance: distances.slot.default(usual).describe(`The distance between ${between}`),
  });

/** The options that measure one dimension and look along one axis. */
function along(measured: number, space: Space, { distance, ...options }: PresetOptions): Options {
  const distances = space.dimensions.map(({ name }, dimension) => [name, dimension === measured ? [distance] : []]);
  const among = measured === USER ? "item" : "user";
  return { ...options, among, metric: "manhattan", distances: Object.fromEntries(distances) };
}

type PresetOptions = Omit<Options, "among" | "metric" | "distances"> & { readonly distance: Distance };

export const collaborative = defineEstimator({
  id: "collaborative",
  description: "Collaborative filtering: ratings of the same item by similar users",
  options: presetOptions("users", () => agreement()),
  create: (options) => fitter((space) => along(USER, space, options)),
});

export const content = defineEstimator({
  id: "content",
  description: "Content-based filtering: the user's own ratings of items with similar attributes",
  options: presetOptions("items", () => gower()),
  create: (options) => fitter((space) => along(ITEM, space, options)),
});
