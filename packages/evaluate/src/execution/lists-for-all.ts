import type { Query, Recommender, RecommendOptions } from "@ctxrec/core";
import type { Executor } from "./executor";
import type { UserList } from "./run-lists";

const USERS_A_JOB = 500;
/** Enough to keep many workers busy, and few enough that finished lists do not pile up behind a slow reader. */
const JOBS_AHEAD = 64;

/** The lists of `recommendAll`, in its order, made in batches by an executor's workers. */
export async function* listsForAll(
  recommender: Recommender,
  executor: Executor,
  query: Pick<Query, "item" | "context"> = {},
  options: RecommendOptions<string> = {},
): AsyncGenerator<UserList[]> {
  const request = { all: query, options };
  const { size, at } = recommender.recommendBatch({ all: query }, options);
  // One list made here refuses a bad query before the model travels.
  if (size > 0) at(0);
  const inputs = [await recommender.save(), request] as const;
  const ahead: Promise<UserList[]>[] = [];
  for (let from = 0; from < size; from += USERS_A_JOB) {
    const lists = executor.run({ task: "lists", from, to: Math.min(size, from + USERS_A_JOB) }, inputs) as Promise<
      UserList[]
    >;
    // A fault is thrown when its turn comes.
    lists.catch(() => {});
    if (ahead.push(lists) === JOBS_AHEAD) yield* ahead.splice(0, 1);
  }
  yield* ahead;
}
