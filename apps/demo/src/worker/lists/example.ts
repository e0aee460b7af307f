// One estimate, taken apart.
import type { Query, Recommender, WordedReason } from "@ctxrec/core";
import { wordReason } from "@ctxrec/core/internal";
import { ITEM } from "@ctxrec/data";
import { inNaturalOrder } from "../../words/order";
import { areEqual } from "./question";

const MOST_REASONS = 8;
const MOST_VALUES = 12;

const sizeOf = ({ effect = Infinity }: WordedReason) => Math.abs(effect);

/** Folds the smallest reasons into one, so that they still add up. */
export function shortened(reasons: readonly WordedReason[]): readonly WordedReason[] {
  if (reasons.length <= MOST_REASONS + 1) return reasons;
  const largest = reasons
    .filter(({ kind }) => kind !== "rest")
    .sort((a, b) => sizeOf(b) - sizeOf(a) || 0)
    .slice(0, MOST_REASONS);
  const stays = (reason: WordedReason) => largest.includes(reason) || reason.effect === undefined || reason.evidence;
  const folded = reasons.filter((reason) => !stays(reason));
  const effect = folded.reduce((sum, { effect = 0 }) => sum + effect, 0);
  return [...reasons.filter(stays), ...(folded.length > 0 ? [wordReason({ kind: "rest", effect })] : [])];
}

export function partsOf(recommender: Recommender, query: Query) {
  const { estimate, reasons } = recommender.explain(query);
  return { estimate, scale: recommender.ratings.scale, reasons: shortened(reasons) };
}

/** How the estimate moves as one context at a time takes each of its values. Any method can show this. */
export function shiftsOf(recommender: Recommender, query: Query): { context: string; change: number }[] {
  const { estimate } = recommender.predict(query);
  return recommender.space.dimensions
    .filter(({ type, members }, d) => d > ITEM && type === "category" && members.length <= MOST_VALUES)
    .flatMap(({ name, members }) => {
      const values = inNaturalOrder(members, String);
      const answers = recommender.predict(
        values.map((value) => ({ ...query, context: { ...query.context, [name]: value } })),
      );
      return answers.flatMap((answer, k) =>
        areEqual(answer.estimate, estimate)
          ? []
          : [{ context: `${name}: ${values[k]}`, change: answer.estimate - estimate }],
      );
    });
}
