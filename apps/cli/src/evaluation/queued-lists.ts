import type { Query, Recommender, RecommendOptions } from "@ctxrec/core";
import { listsForAll, type UserList } from "@ctxrec/evaluate";
import { openQueue } from "../flags/queue";

type Print = (first: UserList[], later: AsyncIterable<UserList[]>) => Promise<void>;

/** Has workers make the lists for all users. `first` reaches a list with a result, which shows the columns. */
export async function withQueuedLists(
  url: string,
  recommender: Recommender,
  [query, options]: [Query, RecommendOptions],
  print: Print,
): Promise<void> {
  const executor = await openQueue(url);
  try {
    const batches = listsForAll(recommender, executor, query, options);
    const first: UserList[] = [];
    for (let next = await batches.next(); !next.done; next = await batches.next()) {
      first.push(...next.value);
      if (next.value.some(({ results }) => results.length > 0)) break;
    }
    await print(first, batches);
  } finally {
    await executor.close();
  }
}
