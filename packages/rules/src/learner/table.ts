import type { CategoryAttribute, NumberAttribute, SetAttribute } from "@ctxrec/data";
import { countTo } from "@ctxrec/data/internal";

export type Values = CategoryAttribute | NumberAttribute | SetAttribute;

/** One feature of the examples. Examples that share a holder, such as their user, share one copy of its set. */
export interface Column {
  readonly values: Values;
  /** Whose value each example has, or UNKNOWN. Columns with the same holders should share this array. */
  readonly holders: Int32Array;
}

export type Operator = "is" | "has" | "lacks" | "<=" | ">=";

/** `value` is a threshold for a number, else the code of a value. */
export type Test = { readonly column: number; readonly operator: Operator; readonly value: number };

/** A conjunction. */
export type Rule = readonly Test[];

type Discrete = CategoryAttribute | SetAttribute;

/** Whether a holder's category is a value, or its set has it. */
export function holds(values: Discrete, holder: number, value: number): boolean {
  if (values.type === "category") return values.codes[holder] === value;
  const { offsets, codes } = values;
  for (let k = offsets[holder]; k < offsets[holder + 1]; k++) if (codes[k] === value) return true;
  return false;
}

export function holderCount(values: Values): number {
  if (values.type === "category") return values.codes.length;
  return values.type === "set" ? values.offsets.length - 1 : values.numbers.length;
}

const UNTRIED = 0;
const PASSED = 1;
const FAILED = 2;

/** Those of `rows` that pass a test. A missing value fails every test. */
export function rowsPassing({ values, holders }: Column, test: Test, rows: Int32Array): Int32Array {
  const kept = new Int32Array(rows.length);
  let count = 0;
  if (values.type === "number" || values.type === "date") {
    const { numbers } = values;
    const sign = test.operator === "<=" ? -1 : 1;
    const least = sign * test.value;
    for (let k = 0; k < rows.length; k++) {
      const holder = holders[rows[k]];
      kept[count] = rows[k];
      if (holder >= 0) count += +(sign * numbers[holder] >= least);
    }
    return kept.subarray(0, count);
  }
  const verdictOn = (holder: number) =>
    holds(values as Discrete, holder, test.value) === (test.operator !== "lacks") ? PASSED : FAILED;
  // A set is searched once, however many rows share it. A few rows must not pay for a large catalogue.
  const verdicts = new Uint8Array(Math.min(holderCount(values), 16 * rows.length));
  for (let k = 0; k < rows.length; k++) {
    const holder = holders[rows[k]];
    if (holder < 0) continue;
    if (verdicts[holder] === UNTRIED) verdicts[holder] = verdictOn(holder);
    kept[count] = rows[k];
    count += (verdicts[holder] ?? verdictOn(holder)) & PASSED;
  }
  return kept.subarray(0, count);
}

/** Those of `rows` that a rule covers. */
const rowsCovered = (column: (index: number) => Column, rule: Rule, rows: Int32Array): Int32Array =>
  rule.reduce((left, test) => (left.length > 0 ? rowsPassing(column(test.column), test, left) : left), rows);

/** Each row's first rule, or -1 where none covers it. */
export function firstRules(column: (index: number) => Column, rules: readonly Rule[], size: number): Int32Array {
  const first = new Int32Array(size).fill(-1);
  const rows = countTo(size);
  for (let index = rules.length - 1; index >= 0; index--)
    for (const row of rowsCovered(column, rules[index], rows)) first[row] = index;
  return first;
}
