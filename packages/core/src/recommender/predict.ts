import type { Cells, Unknown } from "@ctxrec/data";
import { blankCells } from "@ctxrec/data/internal";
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

/** The answers to a batch of cells, each of which is one question's. */
function predictions(questions: readonly Question[], cells: Cells, probability: number): Prediction[] {
  const { model, fallback } = questions[0].fitted;
  const { estimate, low, high, liked, declined } = answerCells(model, fallback, cells, probability);
  const sources = model.source?.(cells);
  return questions.map(({ unknown }, row) => {
    const source = declined[row] ? FALLBACK : sources?.[row];
    return {
      estimate: estimate[row],
      ...(low && high && { low: low[row], high: high[row] }),
      ...(liked && { liked: liked[row] === 1 }),
      ...(source && { source }),
      unknown,
    };
  });
}

export const predictOne = (question: Question, probability: number): Prediction =>
  predictions([question], question.cells, probability)[0];

/** Answers in one batch, unless a question brings ratings, and so a model, of its own. */
export function predictMany(questions: readonly Question[], probability: number): Prediction[] {
  if (questions.length === 0 || questions.some(({ fitted }) => fitted !== questions[0].fitted))
    return questions.map((question) => predictOne(question, probability));
  const batch = blankCells(questions[0].fitted.space, questions.length);
  for (const [row, { cells }] of questions.entries()) {
    for (const [d, codes] of cells.codes.entries()) {
      batch.codes[d][row] = codes[0];
      batch.values[d]?.set(cells.values[d] as Float64Array, row);
    }
  }
  return predictions(questions, batch, probability);
}
