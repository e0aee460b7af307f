import { checkOptions, type Encoder, InputError, ITEM, USER } from "@ctxrec/data";
import { clampToScale } from "../recommender/answers";
import type { Fitted } from "../recommender/fitted";
import type { Question } from "../recommender/questions";
import type { Met } from "./grid";
import { type RecommendOptions, recommendOptionsSchema } from "./options";
import { type Entry, entriesOf, type List, type Result } from "./results";
import { rollUpGrid, valuesOf } from "./roll-up";
import { cut, scoreGrid } from "./score-grid";
import { type Selection, select } from "./selection";

function metIn(question: Question, asked?: Met): Met {
  const met = asked ?? (question.gives(USER) && question.gives(ITEM) ? "never" : "anywhere");
  const isNew = (codes: Int32Array, d: number) => d > ITEM && codes[question.row] < 0 && question.gives(d);
  return met === "context" && question.cells.codes.some(isNew) ? "never" : met;
}

function checkOpen(question: Question, { targets }: Selection): void {
  const taken = targets.find(({ dimension }) => question.gives(dimension));
  if (!taken) return;
  const { name } = question.fitted.space.dimensions[taken.dimension];
  throw new InputError(
    `the query gives the ${name}, which is what it asks to rank. Leave it out, or name another target`,
  );
}

/** Reads the options and applies the filters once. The function that it returns makes the list for each question. */
export function planLists<Name extends string>(
  fitted: Fitted,
  encoder: Encoder,
  given: RecommendOptions,
): (question: Question) => List<Name> {
  const options = checkOptions("recommend", recommendOptionsSchema, given);
  const { liked, n = liked ? Infinity : 10, rankBy, probability, minEstimate } = options;
  const selection = select(fitted, encoder, options);
  const { grid, targets } = selection;

  function entriesFor(question: Question): Entry[] {
    checkOpen(question, selection);
    grid.ask(question.cells, question.row);
    const scores = scoreGrid(question.fitted, grid, { met: metIn(question, options.met), rankBy, probability, liked });
    for (const position of selection.denied) grid.keys[position] = Number.NaN;
    if (!selection.rollsUp) {
      const best = cut(fitted, grid.keys, scores, n, minEstimate);
      return entriesOf(question.fitted, selection, best, scores, probability);
    }
    const groups = rollUpGrid(grid, scores, targets);
    const shown = clampToScale(fitted.fallback, groups.scores);
    return cut(fitted, groups.keys, groups.scores, n, minEstimate).map((group) =>
      Object.fromEntries([...valuesOf(group, targets), ["score", shown[group]]]),
    );
  }

  return (question) => ({
    results: entriesFor(question) as Result<Name>[],
    unknown: [...question.unknown, ...selection.unknown],
  });
}
