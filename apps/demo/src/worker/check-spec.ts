// Finds the option at fault, and says what it takes in plain words.
import { type Registry, rankers, type Spec } from "@ctxrec/core";
import { slotOf } from "@ctxrec/core/internal";
import * as z from "zod";
import { type Fault, faultOf } from "../words/fault";
import { formatNumber, inWords } from "../words/format";
import { formOf, type JsonSchema } from "./catalogue";

const either = (choices: readonly string[]) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(choices);

function rangeOf({ minimum, exclusiveMinimum, maximum, exclusiveMaximum }: JsonSchema): string {
  const bound = (words: string, limit: unknown) =>
    typeof limit === "number" && Math.abs(limit) < Number.MAX_SAFE_INTEGER ? ` ${words} ${formatNumber(limit)}` : "";
  const low = bound("from", minimum) || bound("above", exclusiveMinimum);
  return low + (bound("up to", maximum) || bound(low ? "and below" : "below", exclusiveMaximum));
}

function expected(schema: JsonSchema): string {
  const { type, anyOf, items, additionalProperties } = schema;
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  if (anyOf) return either(anyOf.map(expected));
  if (choices) return either(choices.map((choice) => `“${choice}”`));
  if (type === "integer" || type === "number") return `a ${type === "integer" ? "whole " : ""}number${rangeOf(schema)}`;
  if (type === "array") return `a list with commas, each ${expected((items ?? {}) as JsonSchema)}`;
  if (type === "object") return `name=value pairs, each with ${expected((additionalProperties ?? {}) as JsonSchema)}`;
  return type === "boolean" ? "yes or no" : "a name";
}

const isSpec = (value: unknown): value is Spec => typeof (value as Spec | undefined)?.use === "string";

function faultIn(registry: Registry, kind: string, spec: Spec, path: string): Fault | undefined {
  const options = registry.list(kind).find(({ id }) => id === spec.use)?.options ?? z.object();
  for (const [name, schema] of Object.entries({ ranker: rankers.slot, ...options.shape })) {
    const [slot, value] = [slotOf(schema), spec[name]];
    if (slot) {
      const nested = isSpec(value) && faultIn(registry, slot, value, `${path}${name}.`);
      if (nested) return nested;
      continue;
    }
    const [issue] = z.safeParse(schema, value, { jitless: true }).error?.issues ?? [];
    if (!issue) continue;
    // A check of the author's own has its own words.
    const advice = issue.code === "custom" ? `: ${issue.message}` : ` takes ${expected(formOf(options)[name])}.`;
    return { message: `“${inWords(name)}”${advice}`, fields: [path + name] };
  }
}

/** What is wrong with a spec, if anything. `resolve` has the last word. */
export function checkSpec(registry: Registry, kind: string, spec: Spec, resolve: () => unknown): Fault | undefined {
  try {
    return faultIn(registry, kind, spec, "") ?? void resolve();
  } catch (error) {
    return faultOf(error);
  }
}
