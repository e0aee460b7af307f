import type { Unknown } from "@ctxrec/core";
import { counted, quote } from "@ctxrec/data/internal";
import { note } from "./terminal";

const MOST_NAMED = 3;

function describe(dimension: string, values: readonly Unknown[]): string {
  const slips = values.filter(({ suggestion }) => suggestion);
  const named = [...new Set([...slips.slice(0, MOST_NAMED), ...values])]
    .slice(0, MOST_NAMED)
    .map(({ value, suggestion }) => quote(value) + (suggestion ? ` (did you mean ${quote(suggestion)}?)` : ""));
  const more = values.length > MOST_NAMED ? ` and ${counted(values.length - MOST_NAMED, "other")}` : "";
  return `The model has no ratings for ${dimension} ${named.join(", ")}${more}.`;
}

/** Gathers what the queries named and the model does not know, to tell it once at the end. */
export function watchUnknowns() {
  const seen = new Map<string, Map<string, Unknown>>();
  return {
    /** Returns the cell for the `unknown` column. */
    add(unknown: readonly Unknown[]): string {
      if (unknown.length === 0) return "";
      for (const entry of unknown)
        seen.set(entry.dimension, (seen.get(entry.dimension) ?? new Map()).set(entry.value, entry));
      return [...new Set(unknown.map(({ dimension }) => dimension))].join("|");
    },
    tell(): void {
      for (const [dimension, values] of seen) note(describe(dimension, [...values.values()]));
    },
  };
}
