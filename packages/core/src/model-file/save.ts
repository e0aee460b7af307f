import { InputError, ITEM } from "@ctxrec/data";
import { saveBiases } from "@ctxrec/stats";
import type { Fitted } from "../recommender/fitted";
import type { Recipe } from "../recommender/recipe";
import { mergeHistory } from "../update/history";
import { pack } from "./container";

export async function save(recipe: Recipe, fitted: Fitted): Promise<Uint8Array<ArrayBuffer>> {
  const { estimator, seed, idleRanker } = recipe;
  const { space, model, ranking, fallback, tallies, withdrawn } = fitted;
  const spec = estimator.toJSON();
  if (!model.save || !estimator.restore)
    throw new InputError(`the estimator "${spec.use}" cannot be saved: it needs save on its model, and restore`);
  const ranker = recipe.ranker ? { spec: recipe.ranker.toJSON(), state: ranking?.save() } : idleRanker;
  const sizes = space.dimensions.map(({ members }) => members.length);
  const { base, range } = mergeHistory(fitted.history, space);
  return pack({
    estimator: spec,
    seed,
    space,
    fallback:
      fallback.scores === "rank"
        ? { ...fallback, popularity: fallback.popularity.toArray(sizes[ITEM]) }
        : { ...fallback, biases: saveBiases(fallback.biases, space) },
    tallies: tallies.map((tally, d) => ({ ...tally, counts: tally.counts.toArray(sizes[d]) })),
    history: { ...base, range },
    withdrawn: Int32Array.from(withdrawn).sort(),
    ...(ranker && { ranker }),
    state: model.save(),
  });
}
