import {
  type Estimator,
  estimators,
  type Ranker,
  type Registry,
  rankers,
  type Setting,
  type Spec,
  withOptions,
} from "@ctxrec/core";
import type { Space } from "@ctxrec/data";
import { parseJson } from "@ctxrec/io";
import type { Command } from "commander";
import { type Pair, pairs } from "./values";

export interface EstimatorFlags {
  estimator?: string;
  set?: Pair[];
  ranker?: boolean;
}

const FOR_LOGS = "implicit";
const RANKER = "ranker";

export const addSetFlag = (command: Command): Command =>
  command.option("--set <option=value>", "an option of the estimator; base.k=30 reaches inside (repeatable)", pairs);

export const addRankerFlag = (command: Command): Command =>
  command.option("--ranker", "order the lists of the method that -e names by what people will choose and like");

export const addEstimatorFlags = (command: Command): Command =>
  addRankerFlag(
    addSetFlag(
      command.option(
        "-e, --estimator <name|json>",
        "the method (default: bayes with the ranker, or implicit without ratings)",
      ),
    ),
  );

export const defaultEstimator = (space: Space): string => (space.implicit ? FOR_LOGS : "bayes");

/** Numbers, true, false, null, lists, objects and quoted text are JSON. Anything else is text. */
export function parseValue(text: string, source: string): unknown {
  const isJson = /^(["[{].*|true|false|null)$/s.test(text.trim());
  if (isJson) return parseJson(text, source);
  return /^[+-]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : text;
}

function specOf(given: string): Spec {
  return given.trimStart().startsWith("{") ? (parseJson(given, "-e") as Spec) : { use: given };
}

/** The estimator that one `-e` names, with every `--set` applied. */
export function resolveEstimator(registry: Registry, given: string, set: readonly Pair[] = []): Estimator {
  const { ranker, ...spec } = specOf(given);
  const settings = set.map(([path, text]): Setting => [path, parseValue(text, `--set ${path}`)]);
  return registry.resolve(estimators, withOptions(registry, spec, settings));
}

export interface Method {
  readonly estimator: Estimator;
  readonly ranker?: Ranker;
}

/** What one `-e` stands for. It has a ranker with `--ranker`, or where its JSON has the key `ranker`. */
export function resolveMethod(
  registry: Registry,
  given: string,
  { set, ranker }: Omit<EstimatorFlags, "estimator">,
): Method {
  const spec = specOf(given).ranker ?? (ranker ? RANKER : undefined);
  const estimator = resolveEstimator(registry, given, set);
  if (spec === undefined || estimator.toJSON().use === FOR_LOGS) return { estimator };
  return { estimator, ranker: registry.resolve(rankers, spec) };
}

/** What is fitted without `-e`. The estimator for logs is its own ranker. */
export function defaultMethod(registry: Registry, space: Space, flags: Omit<EstimatorFlags, "estimator">): Method {
  return resolveMethod(registry, defaultEstimator(space), { ...flags, ranker: true });
}

/** The JSON for which `-e` gives this method again. */
export const methodSpec = (estimator: Spec, ranker?: Ranker): Spec => ({
  ...estimator,
  ...(ranker && { ranker: ranker.toJSON() }),
});
