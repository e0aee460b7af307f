import type { Test, Values } from "./table";

const VERBS = { is: "is", has: "has", lacks: "lacks", "<=": "is at most", ">=": "is at least" };

/** The value that a test names: a threshold, a date, a category or an element. */
export function namedValue(values: Values, { value }: Test): string | number {
  if (values.type === "category" || values.type === "set") return values.values[value];
  return values.type === "date" ? new Date(value).toISOString().slice(0, 10) : value;
}

/** "at least 3", for a test on a number. */
export const boundOf = ({ operator, value }: Test): string => `at ${operator === "<=" ? "most" : "least"} ${value}`;

/** "genres has Animation", "age is at most 12". */
export const phraseOf = (values: Values, test: Test): string =>
  `${values.name} ${VERBS[test.operator]} ${namedValue(values, test)}`;

export const sentenceOf = (label: string, phrases: readonly string[]): string => `${label} if ${phrases.join(" and ")}`;
