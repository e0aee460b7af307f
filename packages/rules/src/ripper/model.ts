import { applyChange, type Model } from "@ctxrec/core";
import { type Cells, type Dataset, ITEM, type NumberAttribute, rowsWhere, selectCells } from "@ctxrec/data";
import { evidenceOf, labelsOf } from "../features/feature";
import { featuresOf } from "../features/feature-sets";
import { neighbourChance } from "../features/neighbours";
import { PAIR_FEATURES } from "../features/pairs";
import { type Column, firstRules } from "../learner/table";
import type { RipperOptions } from "../options";
import type { Learned, RuleSets } from "./fit";
import { allRules, type RuleSet } from "./rule-set";
import { describeRules, explainRule } from "./sentences";

/** Breaking a tie adds at most this to a rule's precision. */
const TIE_BREAK = 1e-4;

/** The features of a question come from the training ratings, so the model keeps them. */
export type RuleState = { readonly learned: Learned; readonly ratings: Omit<Dataset, "space"> };

/** The cells that one rule set answers. */
interface Verdicts {
  readonly kind: keyof RuleSets;
  readonly set: RuleSet;
  readonly rows: Int32Array;
  /** For each of `rows`, the rule that holds, or -1. */
  readonly fired: Int32Array;
  column(feature: number): Column;
}

const numbersIn = ({ values }: Column) => (values as NumberAttribute).numbers;

export function ruleModel(learned: Learned, data: Dataset, options: RipperOptions): Model {
  const { sets, layout } = learned;
  const features = featuresOf(options.features, data.space, layout);
  const evidence = evidenceOf(data, labelsOf(data, options.likedShare));
  const readers: ((cells: Cells) => Column)[] = [];

  /** A feature is worked out only once a question needs it. */
  function columnsOf(cells: Cells): Verdicts["column"] {
    const columns: Column[] = [];
    return (feature) => {
      readers[feature] ??= features[feature].learn(evidence);
      columns[feature] ??= readers[feature](cells);
      return columns[feature];
    };
  }

  function kindsOf(cells: Cells): (row: number) => keyof RuleSets {
    const { offsets } = evidence.rowsOf(ITEM);
    const items = cells.codes[ITEM];
    const pairs = sets.knownPair && numbersIn(columnsOf(cells)(features.indexOf(PAIR_FEATURES[0])));
    return (row) => {
      if (pairs && !Number.isNaN(pairs[row])) return "knownPair";
      const rated = items[row] >= 0 && offsets[items[row]] < offsets[items[row] + 1];
      return sets.newItem && !rated ? "newItem" : "main";
    };
  }

  function judge(cells: Cells): Verdicts[] {
    const kindOf = kindsOf(cells);
    return (["main", "newItem", "knownPair"] as const).flatMap((kind) => {
      const set = sets[kind];
      const rows = rowsWhere(cells.size, (row) => kindOf(row) === kind);
      if (!set || rows.length === 0) return [];
      const column = columnsOf(selectCells(cells, rows));
      return {
        kind,
        set,
        rows,
        column,
        fired: firstRules(
          column,
          allRules(set).map(({ tests }) => tests),
          rows.length,
        ),
      };
    });
  }

  /** Cells under one rule are ranked by the chance from similar users, and the shares that the rules want high. */
  function tieBreakers({ set, column }: Verdicts): Float64Array[] {
    const wanted = set.rules.flatMap(({ tests }) => tests.filter(({ operator }) => operator === ">="));
    return [features.indexOf(neighbourChance), ...wanted.map((test) => test.column)]
      .filter((feature) => features[feature]?.inPercent)
      .map((feature) => numbersIn(column(feature)));
  }

  return {
    score(cells) {
      const scores = new Float64Array(cells.size);
      for (const verdicts of judge(cells)) {
        const { set, rows, fired } = verdicts;
        const rules = allRules(set);
        const percents = tieBreakers(verdicts);
        for (let k = 0; k < rows.length; k++) {
          const mean = percents.reduce((sum, column) => sum + column[k] / percents.length, 0);
          scores[rows[k]] = (fired[k] < 0 ? set.otherwise : rules[fired[k]]).precision + (TIE_BREAK * mean) / 100;
        }
      }
      return scores;
    },
    liked(cells) {
      const liked = new Uint8Array(cells.size);
      for (const { set, rows, fired } of judge(cells))
        for (let k = 0; k < rows.length; k++) liked[rows[k]] = Number(fired[k] >= 0 || set.otherwise.liked);
      return liked;
    },
    explain: (cell) => judge(cell).map(({ kind, set, fired }) => explainRule(features, kind, set, fired[0])),
    describe: () => describeRules(features, sets),
    update: (change) => ruleModel(learned, applyChange(data, change), options),
    save(): RuleState {
      const { size, codes, values, ratings } = data;
      return { learned, ratings: { size, codes, values, ratings } };
    },
  };
}
