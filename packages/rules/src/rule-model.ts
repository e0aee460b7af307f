import { applyChange, type Model, type Reason } from "@ctxrec/core";
import { type Cells, type Dataset, ITEM, type NumberAttribute, rowsWhere, selectCells } from "@ctxrec/data";
import { evidenceOf } from "./features/feature";
import { featuresOf } from "./features/feature-sets";
import { neighbourChance } from "./features/neighbours";
import type { Learned } from "./fit-rules";
import { type Column, firstRules } from "./learner/table";
import type { RipperOptions } from "./options";
import type { RuleSet } from "./rule-set";
import { describeRules, explainRule } from "./sentences";

/** Where the features hold the chance from similar users, it ranks cells under one rule: this much for each percent. */
const TIE_BREAK = 1e-6;

/** The features of a question come from the training ratings, so the model keeps them. */
export type RuleState = { readonly learned: Learned; readonly ratings: Omit<Dataset, "space"> };

/** The rule that answers a cell: its place in a set, or -1 where none holds. */
interface Verdicts {
  readonly set: RuleSet;
  readonly rows: Int32Array;
  readonly fired: Int32Array;
  column(feature: number): Column;
}

export function ruleModel(learned: Learned, data: Dataset, options: RipperOptions): Model {
  const { main, forNewItems, layout } = learned;
  const features = featuresOf(options.features, data.space, layout);
  const evidence = evidenceOf(data, options.likedShare);
  // Only the features that a rule tests are ever worked out.
  const readers: ((cells: Cells) => Column)[] = [];
  const tieBreaker = features.indexOf(neighbourChance);

  function apply(set: RuleSet, cells: Cells, rows: Int32Array): Verdicts {
    const part = selectCells(cells, rows);
    const columns: Column[] = [];
    const column = (index: number) => {
      readers[index] ??= features[index].learn(evidence);
      columns[index] ??= readers[index](part);
      return columns[index];
    };
    return {
      set,
      rows,
      column,
      fired: firstRules(
        column,
        set.rules.map(({ tests }) => tests),
        rows.length,
      ),
    };
  }

  function judge(cells: Cells): Verdicts[] {
    const { offsets } = evidence.rowsOf(ITEM);
    const items = cells.codes[ITEM];
    const setOf = (row: number) =>
      forNewItems && !(offsets[items[row]] < offsets[items[row] + 1]) ? forNewItems : main;
    return [main, forNewItems].flatMap((set) =>
      set
        ? apply(
            set,
            cells,
            rowsWhere(cells.size, (row) => setOf(row) === set),
          )
        : [],
    );
  }

  return {
    score(cells) {
      const scores = new Float64Array(cells.size);
      for (const { set, rows, fired, column } of judge(cells)) {
        const chances =
          tieBreaker >= 0 && rows.length > 0 ? (column(tieBreaker).values as NumberAttribute).numbers : [];
        for (let k = 0; k < rows.length; k++)
          scores[rows[k]] =
            (fired[k] < 0 ? set.otherwise : set.rules[fired[k]]).precision + TIE_BREAK * (chances[k] ?? 0);
      }
      return scores;
    },
    liked(cells) {
      const liked = new Uint8Array(cells.size);
      for (const { set, rows, fired } of judge(cells))
        for (let k = 0; k < rows.length; k++) liked[rows[k]] = Number(fired[k] >= 0 || set.otherwise.liked);
      return liked;
    },
    explain: (cell): Reason[] =>
      judge(cell).flatMap(({ set, fired }) =>
        Array.from(fired, (index) => explainRule(features, set, index, set !== main)),
      ),
    describe: () => describeRules(features, learned),
    update: (change) => ruleModel(learned, applyChange(data, change), options),
    save(): RuleState {
      const { size, codes, values, ratings } = data;
      return { learned, ratings: { size, codes, values, ratings } };
    },
  };
}
