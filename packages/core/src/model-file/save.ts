import { InputError } from "@ctxrec/data";
import type { Fitted } from "../recommender/fitted";
import type { Recipe } from "../recommender/recipe";
import { pack } from "./container";

export async function save(recipe: Recipe, fitted: Fitted): Promise<Uint8Array<ArrayBuffer>> {
  const { estimator, seed, idleRanker } = recipe;
  const { space, model, ranking, fallback, tallies, history } = fitted;
  const spec = estimator.toJSON();
  if (!model.save || !estimator.restore)
    throw new InputError(`the estimator "${spec.use}" cannot be saved: it needs save on its model, and restore`);
  const ranker = recipe.ranker ? { spec: recipe.ranker.toJSON(), state: ranking?.save() } : idleRanker;
  return pack({
    estimator: spec,
    seed,
    space,
    fallback,
    tallies,
    history,
    ...(ranker && { ranker }),
    state: model.save(),
  });
}
