import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { faultOf } from "../words/fault";
import type { Job, JobState } from "./job";

export const useJob = <T>(job: Job<T>): JobState<T> => useSyncExternalStore(job.subscribe, () => job.state);

export interface Answer<T> {
  readonly value?: T;
  readonly error?: string;
}

/**
 * The answer to the latest `ask`, which must be memoised. The old answer stays until the new one comes, and questions
 * that are overtaken while the worker is busy are never sent.
 */
export function useAnswer<T>(ask: () => Promise<T>): Answer<T> & { readonly pending: boolean } {
  const [{ asked, ...answer }, setAnswer] = useState<Answer<T> & { asked?: unknown }>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    queue.current = queue.current.then(async () => {
      if (!wanted) return;
      const next = await ask().then(
        (value) => ({ value }),
        (error) => ({ error: faultOf(error).message }),
      );
      setAnswer({ ...next, asked: ask });
    });
    return () => {
      wanted = false;
    };
  }, [ask]);
  return { ...answer, pending: asked !== ask };
}

function onHashChange(listener: () => void) {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export const useHash = (): string => useSyncExternalStore(onHashChange, () => location.hash.slice(1));
