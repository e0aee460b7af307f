import { type Estimator, estimators, type Registry, type Setting, type Spec, withOptions } from "@ctxrec/core";
import type { Space } from "@ctxrec/data";
import { parseJson } from "@ctxrec/io";
import type { Command } from "commander";
import { type Pair, pairs } from "./values";

export interface EstimatorFlags {
  estimator?: string;
  set?: Pair[];
}

export const addSetFlag = (command: Command): Command =>
  command.option("--set <option=value>", "an option of the estimator; base.k=30 reaches inside (repeatable)", pairs);

export const addEstimatorFlags = (command: Command): Command =>
  addSetFlag(command.option("-e, --estimator <name|json>", "the method (default: bayes, or implicit without ratings)"));

export const defaultEstimator = (space: Space): string => (space.implicit ? "implicit" : "bayes");

/** Numbers, true, false, null, lists, objects and quoted text are JSON. Anything else is text. */
export function parseValue(text: string, source: string): unknown {
  const isJson = /^(["[{].*|true|false|null)$/s.test(text.trim());
  if (isJson) return parseJson(text, source);
  return /^[+-]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : text;
}

/** The estimator that one `-e` names, with every `--set` applied. */
export function resolveEstimator(registry: Registry, given: string, set: readonly Pair[] = []): Estimator {
  const spec = given.trimStart().startsWith("{") ? (parseJson(given, "-e") as Spec) : given;
  const settings = set.map(([path, text]): Setting => [path, parseValue(text, `--set ${path}`)]);
  return registry.resolve(estimators, withOptions(registry, spec, settings));
}
