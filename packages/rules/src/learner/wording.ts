import type { RuleCondition } from "@ctxrec/core";
import { wordCondition } from "@ctxrec/core/internal";
import type { Values } from "./table";

/** The value that a test names: a threshold, a date, a category or an element. */
export function namedValue(values: Values, value: number): string | number {
  if (values.type === "category" || values.type === "set") return values.values[value];
  return values.type === "date" ? new Date(value).toISOString().slice(0, 10) : value;
}

/** A rule as the model's owner reads it. */
export const sentenceOf = (label: string, conditions: readonly RuleCondition[]): string =>
  `${label} if ${conditions.map((condition) => wordCondition(condition, "owner")).join(" and ")}`;
