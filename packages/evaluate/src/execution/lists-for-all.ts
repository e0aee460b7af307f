import type { Recommender, RecommendOptions } from "@ctxrec/core";
import { USER } from "@ctxrec/data";
import type { Executor } from "./executor";
import type { ListsJob, UserList } from "./run-lists";

const USERS_A_JOB = 500;
/** Enough to keep many workers busy, and few enough that finished lists do not pile up behind a slow reader. */
const JOBS_AHEAD = 64;

/** The lists of `recommendAll`, in its order, made in batches by an executor's workers. */
export async function* listsForAll(
  recommender: Recommender,
  executor: Executor,
  query: ListsJob["query"] = {},
  options: RecommendOptions<string> = {},
): AsyncGenerator<UserList[]> {
  // One list made here refuses a bad query before the model travels.
  recommender.recommendAll(query, options).next();
  const inputs = [await recommender.save(), options] as const;
  const users = recommender.space.dimensions[USER].members.filter((id) => id !== "");
  const ahead: Promise<UserList[]>[] = [];
  for (let from = 0; from < users.length; from += USERS_A_JOB) {
    const lists = executor.run({ task: "lists", users: users.slice(from, from + USERS_A_JOB), query }, inputs);
    // A fault is thrown when its turn comes.
    lists.catch(() => {});
    if (ahead.push(lists) === JOBS_AHEAD) yield* ahead.splice(0, 1);
  }
  yield* ahead;
}
