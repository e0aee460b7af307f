// Many lists, in their order, on as many threads as will repay their start. This thread prints, and lists too.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { ListBatch } from "@ctxrec/core";
import { listsIn } from "@ctxrec/core/internal";
import type { AnyList } from "./output/lists";

export interface Helper {
  run(from: number, to: number): Promise<AnyList[]>;
  close(): void;
}

export interface Sharing {
  /** Helpers start once the work that is left would take this thread longer than this. */
  readonly worthMs: number;
  start(): Promise<Helper[]>;
}

const HELPERS_JOB_MS = 25;
/** Short, since a helper that has finished gets its next job only between two of this thread's. */
const OWN_JOB_MS = 5;
const MOST_LISTS = 1000;
const TIMED_LISTS = 50;
/** Finished lists may wait behind a helper's, such as while it starts, up to about this many results. */
const MOST_WAITING = 500_000;

interface Part {
  lists?: AnyList[];
  readonly done?: Promise<unknown>;
}

const resultsIn = (lists: readonly AnyList[] = []) => lists.reduce((sum, { results }) => sum + results.length + 1, 0);

/** The lists from `first` on. */
export async function* sharedLists(
  batch: ListBatch<AnyList>,
  first: number,
  { worthMs, start }: Sharing,
): AsyncGenerator<AnyList[]> {
  const parts: Part[] = [];
  let [next, waiting] = [first, 0];
  /** A helper stands here once for each job that it has room for. */
  const free: Helper[] = [];

  function finish(part: Part, lists: AnyList[]): Part {
    waiting += resultsIn(lists);
    return Object.assign(part, { lists });
  }

  function delegate(helper: Helper, count: number): void {
    const [from, to] = [next, next + count];
    const part: Part = {
      done: helper.run(from, to).then(
        (lists) => [finish(part, lists), free.push(helper)],
        // This thread does the job of a helper that failed, and so meets any fault of the lists for itself.
        () => finish(part, [...listsIn(batch, from, to)]),
      ),
    };
    // A fault is thrown when its turn comes.
    part.done?.catch(() => {});
    parts.push(part);
    next = to;
  }

  function ownLists(count: number): AnyList[] {
    next += count;
    return [...listsIn(batch, next - count, next)];
  }

  // The first lists are slow, while code is compiled and indexes are built, so the quickest batch sets the pace. A third
  // of the stake is spent on timing.
  let [spent, pace] = [0, Infinity];
  while (next < batch.size && (spent <= worthMs / 3 || pace * (batch.size - next) <= worthMs)) {
    const started = performance.now();
    const lists = ownLists(TIMED_LISTS);
    const ms = performance.now() - started;
    [spent, pace] = [spent + ms, Math.min(pace, ms / TIMED_LISTS)];
    yield lists;
  }
  if (next >= batch.size) return;

  const listsFor = (jobMs: number) => Math.min(Math.ceil(jobMs / pace), MOST_LISTS);
  const helpers = await start();
  // A helper gets no lists until it has opened the model, so that nothing waits for one that came too late.
  for (const helper of helpers)
    helper.run(0, 1).then(
      () => free.push(helper, helper),
      () => {},
    );
  try {
    while (next < batch.size || parts.length > 0) {
      const hasRoom = () => next < batch.size && waiting < MOST_WAITING;
      // Jobs shrink toward the end, where a helper's last one would be waited for.
      const share = () => Math.ceil((batch.size - next) / (4 * (helpers.length + 1)));
      while (hasRoom() && free.length > 0)
        delegate(free.shift() as Helper, Math.min(listsFor(HELPERS_JOB_MS), share()));
      if (hasRoom()) parts.push(finish({}, ownLists(listsFor(OWN_JOB_MS))));
      await (hasRoom() ? nextTurn() : parts[0].done);
      while (parts[0]?.lists) {
        const { lists = [] } = parts.shift() as Part;
        waiting -= resultsIn(lists);
        yield lists;
      }
    }
  } finally {
    for (const helper of helpers) helper.close();
  }
}
