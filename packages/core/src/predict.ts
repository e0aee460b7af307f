import type { Unknown } from "@ctxrec/data";
import { answerCells } from "./answers";
import type { Question } from "./questions";

export const FALLBACK = "fallback";

export interface Prediction {
  /** Within the scale of the training ratings. From a model that only ranks, its score. */
  readonly estimate: number;
  /** The ends of an interval for the rating itself. */
  readonly low?: number;
  readonly high?: number;
  readonly liked?: boolean;
  /** The part of the model that answered, such as a segment, or `fallback` where the model declined. */
  readonly source?: string;
  /** The ids and values in the query that the model has no ratings for. */
  readonly unknown: readonly Unknown[];
}

export function predictOne({ fitted, cells, unknown }: Question, probability: number): Prediction {
  const { estimate, low, high, liked, declined } = answerCells(fitted.model, fitted.fallback, cells, probability);
  const source = declined[0] ? FALLBACK : fitted.model.source?.(cells)[0];
  return {
    estimate: estimate[0],
    ...(low && high && { low: low[0], high: high[0] }),
    ...(liked && { liked: liked[0] === 1 }),
    ...(source && { source }),
    unknown,
  };
}
