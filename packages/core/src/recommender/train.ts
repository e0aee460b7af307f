import { type Dataset, InputError } from "@ctxrec/data";
import { appliesTo, type Estimator } from "../plugin/estimator";
import type { Ranker } from "../plugin/ranker";
import { createRun, type RunOptions } from "../plugin/run";
import { fit } from "./fitted";
import { Recommender } from "./recommender";

export interface TrainOptions extends RunOptions {
  /** Orders the lists of items, which otherwise go by the estimate. */
  readonly ranker?: Ranker;
}

/** Refuses an estimator and data that cannot be fitted together. */
export function checkTrainable(estimator: Estimator, data: Dataset): void {
  if (typeof estimator?.fit !== "function")
    throw new InputError("give an estimator first, such as bayes(). Remember to call the factory");
  if (!data?.space) throw new InputError("give a Dataset second. Make one with dataset(rows)");
  if (data.size === 0) throw new InputError("there are no ratings to train on");
  if (appliesTo(estimator, data.space)) return;
  const { use } = estimator.toJSON();
  throw new InputError(
    data.space.implicit
      ? `"${use}" needs ratings, and this is a log without them. Name the rating column, or use "implicit"`
      : `"${use}" learns from a log, and these are ratings. Leave the rating column out, or use an estimator for ratings`,
  );
}

/** Fits an estimator, and wraps its model so that it answers in the caller's own ids. */
export async function train(estimator: Estimator, data: Dataset, options: TrainOptions = {}): Promise<Recommender> {
  checkTrainable(estimator, data);
  const { ranker } = options;
  if (ranker && typeof ranker.fit !== "function")
    throw new InputError("give a ranker such as ranker(). Remember to call the factory");
  const run = createRun(options);
  if (!Number.isSafeInteger(run.seed)) throw new InputError(`the seed must be a whole number, not ${run.seed}`);
  if (!(run.threads >= 1)) throw new InputError(`threads must be 1 or more, not ${run.threads}`);
  await run.tick(0);
  const fitted = await fit(estimator, data, run, ranker);
  await run.tick(1);
  return new Recommender({ estimator, ranker, seed: run.seed }, fitted);
}
