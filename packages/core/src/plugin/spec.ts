import { InputError } from "@ctxrec/data";
import { estimators } from "./estimator";
import type { Spec } from "./plugin";
import type { Registry } from "./registry";

/** An option's path, with dots for nested options, and its value: `["base.k", 30]`. */
export type Setting = readonly [path: string, value: unknown];

function assign(holder: unknown, [name, ...rest]: string[], value: unknown, path: string): Record<string, unknown> {
  if (typeof holder !== "object" || holder === null || Array.isArray(holder))
    throw new InputError(`cannot set "${path}": the option before "${name}" has no options of its own`);
  const current = new Map(Object.entries(holder)).get(name) ?? {};
  return { ...holder, [name]: rest.length === 0 ? value : assign(current, rest, value, path) };
}

/** An estimator's spec with some options changed. Outer options are set first, so `base` comes before `base.k`. */
export function withOptions(registry: Registry, spec: string | Spec, settings: readonly Setting[]): Spec {
  const depthOf = (path: string) => path.split(".").length;
  let result = typeof spec === "string" ? { use: spec } : spec;
  let depth = 1;
  for (const [path, value] of settings.toSorted(([a], [b]) => depthOf(a) - depthOf(b))) {
    // Resolving spells out the nested parts that were only named, or left to their defaults.
    if (depthOf(path) > depth) result = registry.resolve(estimators, result).toJSON();
    depth = depthOf(path);
    result = assign(result, path.split("."), value, path) as Spec;
  }
  return result;
}
