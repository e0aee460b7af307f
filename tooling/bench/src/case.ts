import baselines from "@ctxrec/baselines";
import bayes from "@ctxrec/bayes";
import { createRegistry, type Dataset, estimators } from "@ctxrec/core";
import implicit from "@ctxrec/implicit";
import knn from "@ctxrec/knn";
import reduction from "@ctxrec/reduction";
import rules from "@ctxrec/rules";
import { SHAPES as PRESETS, simulate } from "@ctxrec/testing";

export const SHAPES = { ...PRESETS, millionItems: (rows: number) => ({ rows, items: 1e6 }) };

export const TASKS = ["fit", "predict", "recommend", "bulk", "rerank", "feedback", "save", "load", "evaluate"] as const;
export type Task = (typeof TASKS)[number];

/** `predict` asks this many questions, and `bulk` makes as many top tens at once. */
export const QUESTIONS = 5000;
/** The other tasks make this many: plain, diverse, or each after an event. */
export const LISTS = 100;

/** One estimator on one simulated set. */
export interface Case {
  readonly estimator: string;
  readonly shape: keyof typeof SHAPES;
  readonly rows: number;
  readonly tasks: readonly Task[];
  readonly threads?: number;
}

/** What one interface took for each task that it has. */
export interface Timing {
  readonly ms: Partial<Record<Task, number>>;
  readonly megabytes?: number;
}

export const registry = createRegistry([bayes, implicit, knn, reduction, rules, baselines], {
  reduction: { base: "mf" },
  liked: { base: "bayes" },
});

/** What `ctxrec fit` gives for ratings: bayes with the ranker. */
export const DEFAULT = "default";

export const estimatorOf = ({ estimator }: Case) =>
  registry.resolve(estimators, estimator === DEFAULT ? "bayes" : estimator);

export const needsLog = (given: Case): boolean => estimatorOf(given).learnsFrom === "log";

export const dataFor = (given: Case): Dataset =>
  simulate({ ...SHAPES[given.shape](given.rows), implicit: needsLog(given) });

/** Users and contexts of the training rows, each with the item of another row. */
export function questionsOn({ space, codes, size }: Dataset, count: number) {
  const memberAt = (dimension: number, row: number) =>
    space.dimensions[dimension].members[codes[dimension][row % size]];
  return Array.from({ length: count }, (_, row) => ({
    user: memberAt(0, row),
    item: memberAt(1, row + 1),
    context: Object.fromEntries(space.dimensions.slice(2).map(({ name }, k) => [name, memberAt(k + 2, row) ?? null])),
  }));
}

export async function timed<T>(ms: Timing["ms"], task: Task, work: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await work();
  ms[task] = performance.now() - start;
  return result;
}
