import type { Model } from "@ctxrec/core";
import type { Cells } from "@ctxrec/data";
import { scatter } from "@ctxrec/data/internal";
import type { RatingStore } from "@ctxrec/stats";
import { featuresOf } from "../features/feature-sets";
import { neighbourChance } from "../features/neighbours";
import type { RipperOptions } from "../options";
import type { Learned } from "./fit";
import { withoutUsers } from "./forget";
import { judgeOf, numbersIn, type Verdicts } from "./judge";
import { describeRules, explainRule } from "./sentences";
import { ruleState } from "./state";

/** Breaking a tie adds at most this to a rule's precision. */
const TIE_BREAK = 1e-4;

export function ruleModel(learned: Learned, ratings: RatingStore, options: RipperOptions): Model {
  const { sets, layout } = learned;
  const features = featuresOf(options.features, ratings.space, layout);
  let built: ReturnType<typeof judgeOf> | undefined;
  function judge(cells: Cells): Verdicts[] {
    built ??= judgeOf(sets, features, ratings, options.likedShare);
    return built(cells);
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
        const { rows, precisions } = verdicts;
        const percents = tieBreakers(verdicts);
        for (let k = 0; k < rows.length; k++) {
          const mean = percents.reduce((sum, column) => sum + column[k] / percents.length, 0);
          scores[rows[k]] = precisions[k] + (TIE_BREAK * mean) / 100;
        }
      }
      return scores;
    },
    liked(cells) {
      const liked = new Uint8Array(cells.size);
      for (const verdicts of judge(cells)) scatter(verdicts.liked, verdicts.rows, liked);
      return liked;
    },
    explain: (cell) => judge(cell).map((verdicts) => explainRule(features, verdicts)),
    describe: () => describeRules(features, sets),
    update(change) {
      const { forget, added } = change;
      const left = forget.length > 0 ? withoutUsers(sets, features, forget, [ratings.space, added.space]) : sets;
      return ruleModel({ layout, sets: left }, ratings.with(change), options);
    },
    rows: () => ratings.current(),
    save: () => ruleState.write({ learned, ratings: ratings.save() }),
  };
}
