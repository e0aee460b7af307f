import { InputError, ITEM, type Space } from "@ctxrec/data";
import { saveBiases } from "@ctxrec/stats";
import type { Fitted } from "../recommender/fitted";
import type { Recipe } from "../recommender/recipe";
import { type History, mergeHistory } from "../update/history";
import { pack } from "./container";

function savedHistory(history: History, space: Space) {
  const { base, range } = mergeHistory(history, space);
  return { ...base, range };
}

export async function save(recipe: Recipe, fitted: Fitted): Promise<Uint8Array<ArrayBuffer>> {
  const { estimator, seed, idleRanker } = recipe;
  const { space, model, ranking, fallback, tallies, history, unrated, withdrawn } = fitted;
  const spec = estimator.toJSON();
  if (!model.save || !estimator.restore)
    throw new InputError(`the estimator "${spec.use}" cannot be saved: it needs save on its model, and restore`);
  const ranker = recipe.ranker ? { spec: recipe.ranker.toJSON(), state: ranking?.save() } : idleRanker;
  const sizes = space.dimensions.map(({ members }) => members.length);
  return pack({
    estimator: spec,
    seed,
    space,
    fallback:
      fallback.scores === "rank"
        ? { ...fallback, popularity: fallback.popularity.toArray(sizes[ITEM]) }
        : { ...fallback, biases: saveBiases(fallback.biases, space) },
    tallies: tallies.map((tally, d) => ({ ...tally, counts: tally.counts.toArray(sizes[d]) })),
    history: savedHistory(history, space),
    ...(unrated && { unrated: savedHistory(unrated, space) }),
    withdrawn: Int32Array.from(withdrawn).sort(),
    ...(ranker && { ranker }),
    state: model.save(),
  });
}
