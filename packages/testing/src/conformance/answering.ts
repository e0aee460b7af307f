import { answerCells, createRun, fit, wordReason } from "@ctxrec/core/internal";
import { selectCells, UNKNOWN, USER } from "@ctxrec/data";
import { meanOf } from "@ctxrec/stats/internal";
import { answersOf, ensureFinite, ensureSame, explanationsOf } from "./observe";
import { ensure, firstRows, type Invariants, needs, needsRatings } from "./subject";

/** Single precision may add up in another order when the batch changes. */
const ROUNDING = 1e-5;

export const answering: Invariants = {
  async "answers for unknown users, items and contexts"({ model, questions }) {
    ensureFinite(await model(), questions);
  },

  async "averages a context that is left out over its values, as often as they occur"({ estimator, simulate }) {
    needsRatings(estimator);
    // One row in twelve has the rare value, which costs 3 stars. Weighing both values alike would be off by 1.25.
    const plain = simulate({ contexts: [2], unknown: 0, repeats: 0, signal: 0.3 });
    const [users, items] = plain.codes;
    const isRare = Int32Array.from(users.keys(), (row) => Number(row % 12 === 0));
    const ratings = plain.ratings.map((rating, row) => rating + 1 - 3 * isRare[row]);
    const data = { ...plain, codes: [users, items, isRare], ratings };
    const { model, fallback } = await fit(estimator, data, createRun({ threads: 1 }));
    const { estimate } = answerCells(model, fallback, { ...data, codes: [users, items, isRare.map(() => UNKNOWN)] });
    const [found, mean] = [meanOf(estimate), meanOf(ratings)];
    ensure(
      Math.abs(found - mean) < 0.1,
      `the estimates average ${found.toFixed(2)}, and the ratings ${mean.toFixed(2)}`,
    );
  },

  async "never declines, if it says so"({ estimator, model, questions }) {
    needs(estimator.declines === false, "it may decline");
    ensure(!(await model()).score(questions).includes(Number.NaN), "a score is NaN");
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
    const [narrow, wide] = [0.5, 0.95].map((probability) =>
      needs(fitted.interval?.(questions, probability), "it gives no intervals"),
    );
    for (const row of firstRows(questions.size)) {
      const ends = [wide.low[row], narrow.low[row], narrow.high[row], wide.high[row]];
      ensure(!ends.some((end, k) => end < ends[k - 1]), `the intervals of cell ${row} do not nest: ${ends}`);
    }
  },

  async "names no other user in the words of an explanation"({ model, questions, data }) {
    const { members } = data.space.dimensions[USER];
    needs((await model()).explain, "it gives no explanations");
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
