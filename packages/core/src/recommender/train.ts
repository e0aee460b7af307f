import { type Dataset, InputError } from "@ctxrec/data";
import { appliesTo, type Estimator } from "../plugin/estimator";
import { createRun, type RunOptions } from "../plugin/run";
import { fittedOf } from "./fitted";
import { Recommender } from "./recommender";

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
export async function train(estimator: Estimator, data: Dataset, options: RunOptions = {}): Promise<Recommender> {
  checkTrainable(estimator, data);
  const run = createRun(options);
  if (!Number.isSafeInteger(run.seed)) throw new InputError(`the seed must be a whole number, not ${run.seed}`);
  if (!(run.threads >= 1)) throw new InputError(`threads must be 1 or more, not ${run.threads}`);
  await run.tick(0);
  const model = await estimator.fit(data, run);
  await run.tick(1);
  return new Recommender(estimator, run.seed, fittedOf(estimator, model, data));
}
