import type { Ranker, Registry, Spec } from "@ctxrec/core";
import { type Setting, withOptions } from "@ctxrec/core/internal";
import type { Space } from "@ctxrec/data";
import { parseJson } from "@ctxrec/io/internal";
import type { Command } from "commander";
import { defaultSpec, type Method, methodOf, RANKER } from "ctxrec/internal";
import { type Pair, pairs } from "./values";

export interface EstimatorFlags {
  estimator?: string;
  set?: Pair[];
  ranker?: boolean;
}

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

/** Numbers, true, false, null, lists, objects and quoted text are JSON. Anything else is text. */
export function parseValue(text: string, source: string): unknown {
  const isJson = /^(["[{].*|true|false|null)$/s.test(text.trim());
  if (isJson) return parseJson(text, source);
  return /^[+-]?((0|[1-9]\d*)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : text;
}

type Changes = Omit<EstimatorFlags, "estimator">;

function withFlags(registry: Registry, given: Spec, flags: Changes): Method {
  const { ranker = flags.ranker ? RANKER : undefined, ...spec } = given;
  const settings = (flags.set ?? []).map(([path, text]): Setting => [path, parseValue(text, `--set ${path}`)]);
  return methodOf(registry, { ranker, ...withOptions(registry, spec, settings) });
}

/** What one `-e` stands for, with every `--set` applied to its estimator. */
export const resolveMethod = (registry: Registry, given: string, flags: Changes): Method =>
  withFlags(registry, given.trimStart().startsWith("{") ? (parseJson(given, "-e") as Spec) : { use: given }, flags);

/** What is fitted without `-e`. */
export const defaultMethod = (registry: Registry, space: Space, flags: Changes): Method =>
  withFlags(registry, defaultSpec(space), flags);

/** The JSON for which `-e` gives this method again. */
export const methodSpec = (estimator: Spec, ranker?: Ranker): Spec => ({
  ...estimator,
  ...(ranker && { ranker: ranker.toJSON() }),
});
