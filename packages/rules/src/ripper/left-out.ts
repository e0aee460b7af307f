// A test on an unknown context fails, so a question that leaves one out would get the `otherwise` line, which was measured
// where the context went against the rules. It gets the average of its verdicts in the situations that occur instead.
import { type Cells, type Dataset, selectCells, UNKNOWN } from "@ctxrec/data";
import { combineCodes, countCodes, gather, rowsWhere } from "@ctxrec/data/internal";
import { codingOf } from "@ctxrec/stats/internal";
import type { Evidence } from "../features/evidence";
import type { Feature } from "../features/feature";
import { type Column, firstRules } from "../learner/table";
import { isNearlyAlwaysGiven } from "./partial-rules";
import type { RuleSet } from "./rule-set";

/** A budget of effort. Past it, situations are sampled in proportion to their ratings. */
const MOST_SITUATIONS = 32;

/** One row of each combination of these contexts, with its share of the ratings. */
function situationsOf(data: Dataset, contexts: readonly number[]): { row: number; share: number }[] {
  const { codes, count } = combineCodes(
    data.size,
    contexts.map((d) => codingOf(data, d)),
  );
  if (count <= MOST_SITUATIONS)
    return Array.from(countCodes(codes, count), (size, code) => ({
      row: codes.indexOf(code),
      share: size / data.size,
    }));
  const sorted = codes.toSorted();
  return Array.from({ length: MOST_SITUATIONS }, (_, k) => ({
    row: codes.indexOf(sorted[Math.floor(((k + 0.5) * data.size) / MOST_SITUATIONS)]),
    share: 1 / MOST_SITUATIONS,
  }));
}

/** The cells with the contexts that they leave out taken from one row. */
function filled(cells: Cells, contexts: readonly number[], data: Dataset, row: number): Cells {
  const fill = <T extends Int32Array | Float64Array>(own: T, from: T, d: number) =>
    contexts.includes(d) ? (own.map((each, k) => (cells.codes[d][k] < 0 ? from[row] : each)) as T) : own;
  return {
    size: cells.size,
    codes: cells.codes.map((own, d) => fill(own, data.codes[d], d)),
    values: cells.values.map((own, d) => own && fill(own, data.values[d] as Float64Array, d)),
  };
}

type Columns = (feature: number) => Column;

/** The cells under no rule that leave a tested context out: their precision, and how often a rule would hold. */
export function averageLeftOut(
  set: RuleSet,
  features: readonly Feature[],
  { data, once }: Evidence,
  asked: { cells: Cells; fired: Int32Array; column: Columns; columnsOf(cells: Cells): Columns },
): { rows: Int32Array; precisions: Float64Array; held: Float64Array } {
  const rules = set.rules.map(({ tests }) => tests);
  const tested = new Set(rules.flat().flatMap(({ column }) => features[column].context ?? []));
  const contexts = [...tested].filter((d) => once(`given ${d}`, () => isNearlyAlwaysGiven(data, d)));
  const { cells, fired } = asked;
  const leftOut = contexts.filter((d) => cells.codes[d].includes(UNKNOWN));
  // Most cells fail every rule whatever the context.
  const rest = rules.map((tests) => tests.filter(({ column }) => features[column].context === undefined));
  const possible = firstRules(asked.column, leftOut.length > 0 ? rest : [], cells.size);
  const rows = rowsWhere(
    cells.size,
    (row) => possible[row] >= 0 && fired[row] < 0 && leftOut.some((d) => cells.codes[d][row] < 0),
  );
  const [precisions, held] = [new Float64Array(rows.length), new Float64Array(rows.length)];
  if (rows.length === 0) return { rows, precisions, held };
  const open = selectCells(cells, rows);
  for (const { row, share } of once(`situations ${contexts}`, () => situationsOf(data, contexts))) {
    const inSituation = asked.columnsOf(filled(open, contexts, data, row));
    function column(feature: number): Column {
      if (features[feature].context !== undefined) return inSituation(feature);
      const { values, holders } = asked.column(feature);
      return { values, holders: gather(holders, rows, new Int32Array(rows.length)) };
    }
    const first = firstRules(column, rules, rows.length);
    for (let k = 0; k < first.length; k++) {
      precisions[k] += share * (first[k] < 0 ? set.otherwise : set.rules[first[k]]).precision;
      held[k] += first[k] < 0 ? 0 : share;
    }
  }
  return { rows, precisions, held };
}
