import { InputError, UNKNOWN } from "@ctxrec/data";
import { countCodes, rowsWhere, unknownName } from "@ctxrec/data/internal";
import { createRandom } from "@ctxrec/stats";
import * as z from "zod";
import { encodeField, inferField, isMissing, type TableRow } from "./encode-rows";
import { coverOf, type Examples, prepareExamples } from "./grow-rule";
import { learnClass, type Settings } from "./ripper";
import { rowSet, without } from "./row-set";
import { firstRules, type Operator, type Rule } from "./table";
import { namedValue, sentenceOf } from "./wording";

export const learnerOptions = {
  negativeTests: z.boolean().default(true).describe("Allow tests that a set lacks an element"),
  optimisations: z.int().min(0).max(10).default(2).describe("Passes that replace or revise each rule"),
};

const schema = z.strictObject({
  /** The column that holds the class. */
  target: z.string(),
  /** The cost of a false positive over that of a false negative. */
  lossRatio: z.number().positive().default(1),
  seed: z.number().default(1),
  ...learnerOptions,
});

export type LearnOptions = z.input<typeof schema>;

export interface TableRule {
  readonly label: string;
  /** "yes if outlook is overcast" */
  readonly text: string;
  readonly tests: readonly { readonly column: string; readonly operator: Operator; readonly value: string | number }[];
  /** The training rows for which this is the first rule that holds. */
  readonly covered: number;
  /** The share of those that have its label. */
  readonly precision: number;
}

export interface RuleList {
  /** The first that holds decides. */
  readonly rules: readonly TableRule[];
  /** The label where none holds: the commonest. */
  readonly otherwise: string;
  classify(row: TableRow): string;
}

/** Learns each class but the last against those after it, on the examples that earlier rules leave. */
function learnClasses(examples: Examples, classes: Int32Array, order: readonly number[], settings: Settings) {
  const learned: { code: number; rule: Rule }[] = [];
  const rowsOfClass = (code: number) => rowsWhere(examples.size, (row) => classes[row] === code);
  let left = rowSet(
    examples.size,
    rowsWhere(examples.size, (row) => classes[row] !== UNKNOWN),
  );
  for (const code of order.slice(0, -1)) {
    const negatives = without(left, rowSet(examples.size, rowsOfClass(code)));
    const steps = learnClass(examples, { positives: without(left, negatives), negatives }, settings);
    let step = steps.next();
    while (!step.done) step = steps.next();
    for (const rule of step.value) {
      learned.push({ code, rule });
      left = without(left, coverOf(examples, rule));
    }
  }
  return learned;
}

/**
 * RIPPER on any table. Numbers and dates get thresholds, arrays are sets, and other values are categories.
 * Null, NaN and empty text are missing. Rows without a class are left out.
 */
export function learnRules(rows: readonly TableRow[], options: LearnOptions): RuleList {
  const parsed = schema.safeParse(options);
  if (!parsed.success) throw new InputError(`learnRules options: ${z.prettifyError(parsed.error)}`);
  const { target, seed, negativeTests, ...settings } = parsed.data;
  const names = new Set<string>();
  for (const row of rows) for (const name of Object.keys(row)) names.add(name);
  if (rows.length > 0 && !names.delete(target)) throw unknownName("target column", target, [...names]);
  const labelled = rows.filter((row) => !isMissing(row[target]));
  const labels = [...new Set(labelled.map((row) => String(row[target])))];
  if (labels.length === 0)
    throw new InputError(`no row has a value for "${target}", so there is nothing to learn from`);
  const classes = Int32Array.from(rows, (row) =>
    isMissing(row[target]) ? UNKNOWN : labels.indexOf(String(row[target])),
  );
  const counts = countCodes(classes, labels.length);
  const rarestFirst = [...labels.keys()].sort((a, b) => counts[a] - counts[b]);
  const otherwise = labels[rarestFirst[labels.length - 1]];

  const fields = [...names].map((name) => inferField(rows, name));
  const columns = fields.map((field) => encodeField(rows, field));
  const examples = prepareExamples(rows.length, columns, negativeTests);
  const learned = learnClasses(examples, classes, rarestFirst, { ...settings, random: createRandom(seed) });
  const rules = learned.map(({ rule }) => rule);
  const first = firstRules((index) => columns[index], rules, rows.length);

  return {
    otherwise,
    rules: learned.map(({ code, rule }, index) => {
      const covered = classes.filter((found, row) => found !== UNKNOWN && first[row] === index);
      const tests = rule.map(({ column, operator, value }) => {
        const { values } = columns[column];
        return { column: values.name, operator, value: namedValue(values, value) };
      });
      const conditions = tests.map(({ column: name, ...test }) => ({ feature: "attribute" as const, name, ...test }));
      return {
        label: labels[code],
        text: sentenceOf(labels[code], conditions),
        tests,
        covered: covered.length,
        precision: covered.filter((found) => found === code).length / (covered.length || 1),
      };
    }),
    classify(row) {
      const [index] = firstRules((column) => encodeField([row], fields[column]), rules, 1);
      return index < 0 ? otherwise : labels[learned[index].code];
    },
  };
}
