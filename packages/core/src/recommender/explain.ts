import { ITEM } from "@ctxrec/data";
import { explainBiases } from "@ctxrec/stats/internal";
import { type Reason, type WordedReason, wordReason } from "../reasons/reason";
import { rawScores } from "./answers";
import { type Prediction, predictOne } from "./predict";
import type { Question } from "./questions";

export interface Explanation extends Prediction {
  readonly reasons: readonly WordedReason[];
  /** The reasons in words, one on each line: `+0.60: you, with kids`. */
  readonly text: string;
  /** From a model with a ranker: why the item stands where it does in this asker's list, the weightiest reason first. */
  readonly listReasons?: readonly WordedReason[];
}

function fallbackReasons({ fitted: { fallback, space }, cells }: Question): Reason[] {
  if (fallback.scores === "rating") return explainBiases(fallback.biases, space, cells);
  return [{ kind: "declined" }];
}

function lineOf({ text, effect }: WordedReason): string {
  if (effect === undefined) return text;
  const size = Math.abs(effect).toFixed(2);
  return `${effect < 0 && Number(size) > 0 ? "-" : "+"}${size}: ${text}`;
}

export function explainOne(question: Question, probability: number): Explanation {
  const { fitted, cells } = question;
  const { model } = fitted;
  const prediction = predictOne(question, probability);
  const declined = new Uint8Array(1);
  const excess = rawScores(model, fitted.fallback, cells, declined)[0] - prediction.estimate;
  const given: Reason[] = declined[0]
    ? fallbackReasons(question)
    : (model.explain?.(cells) ?? [{ kind: "unexplained" }]);
  const addsUp = given.some(({ effect }) => effect !== undefined);
  const clamped: Reason = { kind: "clamped", ...(addsUp && { effect: -excess }) };
  const reasons = (excess === 0 ? given : [...given, clamped]).map(wordReason);
  const listed = cells.codes[ITEM][0] >= 0 ? fitted.ranking?.explain?.(cells) : undefined;
  // These are shown to shoppers, so no evidence, which may name other users, goes with them.
  const listReasons = listed?.map(({ evidence, ...reason }) => wordReason(reason));
  return { ...prediction, reasons, text: reasons.map(lineOf).join("\n"), ...(listReasons && { listReasons }) };
}
