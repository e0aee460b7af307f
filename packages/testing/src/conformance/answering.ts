import { wordReason } from "@ctxrec/core";
import { selectCells, USER } from "@ctxrec/data";
import { answersOf, ensureFinite, ensureSame, explanationsOf } from "./observe";
import { ensure, firstRows, type Invariants } from "./subject";

/** Single precision may add up in another order when the batch changes. */
const ROUNDING = 1e-5;

export const answering: Invariants = {
  async "answers for unknown users, items and contexts"({ model, questions }) {
    ensureFinite(await model(), questions);
  },

  async "never declines, if it says so"({ estimator, model, questions }) {
    if (estimator.declines === false) ensure(!(await model()).score(questions).includes(Number.NaN), "a score is NaN");
  },

  async "answers a cell alike in any batch"({ model, questions }) {
    const fitted = await model();
    const rows = firstRows(questions.size);
    const together = answersOf(fitted, questions);
    const alone = rows.map((row) => answersOf(fitted, selectCells(questions, [row]))[0]);
    const reversed = answersOf(fitted, selectCells(questions, rows.toReversed())).toReversed();
    ensureSame(alone, together, "a cell alone gets another answer", ROUNDING);
    ensureSame(reversed, together, "the order of a batch changes an answer", ROUNDING);
    answersOf(fitted, selectCells(questions, []));
  },

  async "gives wider intervals for higher probabilities"({ model, questions }) {
    const fitted = await model();
    const [narrow, wide] = [0.5, 0.95].map((probability) => fitted.interval?.(questions, probability));
    if (!narrow || !wide) return;
    for (const row of firstRows(questions.size)) {
      const ends = [wide.low[row], narrow.low[row], narrow.high[row], wide.high[row]];
      ensure(!ends.some((end, k) => end < ends[k - 1]), `the intervals of cell ${row} do not nest: ${ends}`);
    }
  },

  async "names no other user in the words of an explanation"({ model, questions, data }) {
    const { members } = data.space.dimensions[USER];
    explanationsOf(await model(), questions).forEach((reasons, row) => {
      const others = new Set(members.filter((_, user) => user !== questions.codes[USER][row]));
      for (const { text } of reasons.map(wordReason))
        ensure(
          !text.split(/\W+/).some((word) => others.has(word)),
          `"${text}" names another user; put ids in evidence`,
        );
    });
  },
};
