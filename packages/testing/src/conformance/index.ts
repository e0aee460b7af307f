import type { Estimator } from "@ctxrec/core";
import { answering } from "./answering";
import { awkwardData } from "./awkward-data";
import { determinism, fitting } from "./fitting";
import { recommending } from "./recommending";
import { createSubject, Skipped, type Subject } from "./subject";
import { updating } from "./updating";

export interface Check {
  readonly name: string;
  /**
   * Rejects, saying what is wrong, if the estimator breaks the invariant. A check that does not apply says so: to the
   * test's context, which Vitest and node:test pass, or else on the console.
   */
  run(context?: { skip?(reason: string): unknown }): Promise<void>;
}

export interface ConformanceOptions {
  /** Also requires the same answers from shuffled rows and renamed ids. For estimators that draw nothing at random. */
  readonly deterministic?: boolean;
}

/** What every estimator must do, for any test runner: `for (const { name, run } of conformance(e)) test(name, run)`. */
export function conformance(estimator: Estimator, { deterministic = false }: ConformanceOptions = {}): Check[] {
  let subject: Subject | undefined;
  const invariants = {
    ...fitting,
    ...answering,
    ...recommending,
    ...updating,
    ...awkwardData,
    ...(deterministic && determinism),
  };
  return Object.entries(invariants).map(([name, check]) => ({
    name,
    // With a default, so that no runner takes the parameter for a callback to wait for.
    async run(context = {}) {
      subject ??= createSubject(estimator);
      await check(subject).catch((error) => {
        if (!(error instanceof Skipped)) throw error;
        if (context.skip) context.skip(error.message);
        else console.info(`Skipped "${name}": ${error.message}`);
      });
    },
  }));
}
