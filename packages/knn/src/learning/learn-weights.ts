// Minimises Σ (rating − estimate)² / variance + PRIOR · |θ − θ₀|² over held-out ratings, where θ holds the logarithms of
// the weights. Each step solves (J'J + DAMPING · I) · move = J' · errors on one batch (Levenberg's damped Gauss-Newton).
// The constants were set by hand, on the development sets of docs/results.md.
import type { Run } from "@ctxrec/core";
import { stepOf } from "@ctxrec/core/internal";
import { type Dataset, ITEM } from "@ctxrec/data";
import { createRandom, LeastSquares } from "@ctxrec/stats";
import { weightAt } from "../neighbours";
import type { Options } from "../options";
import type { Metric, Term, Weights } from "../terms";
import { type HeldOutRating, holdOut } from "./held-out";

/** A user's own ratings of an item drown out all else, so the pairs that have some get weights of their own. */
export type Learned = { readonly newPair: Weights; readonly knownPair?: Weights };

const LEAST_QUESTIONS = 100;
const STEPS = 32;
const BATCH = 256;
const PACE = 0.7;
const DAMPING = 1;
/** The precision of a normal prior on the logarithm of each term's weight, around its start. */
const PRIOR = 1;

/** Every free term at 1, and the baseline as heavy as the user's rating of an unrelated item. */
function startOf(terms: readonly Term[], options: Options, level = 1): Weights {
  const weights = Float64Array.from(terms, ({ fixed }) => fixed ?? level);
  const unrelated = weights.reduce((sum, weight, k) => sum + (terms[k].dimension === ITEM ? weight : 0), 0);
  const weight = weightAt(Math.max(unrelated, level), options);
  // A steep weighting would leave no neighbour any weight, and so nothing to learn from.
  if (options.learn && weight < 0.01 && level > 0.1) return startOf(terms, options, level / 2);
  return { terms: weights, shrinkage: options.shrinkage ?? weight };
}

/** Damped Gauss-Newton steps on the logarithms of the free weights, a batch at a time, which slow to a halt. */
async function descend(
  questions: HeldOutRating[],
  start: Weights,
  free: readonly boolean[],
  run: Run,
): Promise<Weights> {
  if (questions.length < LEAST_QUESTIONS) return start;
  const initial = Float64Array.of(...start.terms, start.shrinkage);
  const moves = new Float64Array(initial.length);
  const slopes = new Float64Array(initial.length);
  const variance = questions.reduce((sum, { residual }) => sum + residual ** 2, 0) / questions.length || 1;
  const batch = Math.min(BATCH, questions.length);
  const prior = (PRIOR * batch) / questions.length;
  let weights = start;
  createRandom(run.seed).shuffle(questions);
  for (let step = 0; step < STEPS; step++) {
    await run.tick(step / STEPS);
    const system = new LeastSquares(moves.length, DAMPING);
    for (let k = 0; k < batch; k++) {
      const { neighbours, cells, at, residual } = questions[(step * batch + k) % questions.length];
      const offset = neighbours.offset(cells, at, weights);
      neighbours.slopes(offset, weights, slopes);
      for (let j = 0; j < slopes.length; j++) if (!free[j]) slopes[j] = 0;
      system.add(slopes, 0, 1 / variance, (residual - offset) / variance);
    }
    for (const term of start.terms.keys())
      system.add(slopes.fill(0).fill(1, term, term + 1), 0, prior, -prior * moves[term]);
    const move = system.solve();
    const pace = (PACE * Math.min(1, 2 * (1 - step / STEPS)) ** 1.5) / Math.max(1, ...move.map(Math.abs));
    if (!move.every(Number.isFinite)) continue;
    for (let j = 0; j < moves.length; j++) moves[j] += pace * move[j];
    const next = initial.map((weight, j) => weight * Math.exp(moves[j]));
    weights = { terms: next.slice(0, -1), shrinkage: next[next.length - 1] };
  }
  return weights;
}

/** The weights that give the least squared error on held-out training ratings. */
export async function learnWeights(data: Dataset, metric: Metric, run: Run): Promise<Learned> {
  const { terms, options } = metric;
  const start = startOf(terms, options);
  const free = [...terms.map(({ fixed }) => fixed === undefined), options.shrinkage === undefined];
  if (!options.learn || !free.includes(true)) return { newPair: start };
  const questions = await holdOut(data, metric, stepOf(run, 0, 0.2));
  const [fresh, known] = [false, true].map((wanted) =>
    questions.filter(({ neighbours, cells, at }) => neighbours.search.knowsPair(cells, at) === wanted),
  );
  if (known.length < LEAST_QUESTIONS) return { newPair: await descend(fresh, start, free, stepOf(run, 0.2, 1)) };
  return {
    newPair: await descend(fresh, start, free, stepOf(run, 0.2, 0.6)),
    knownPair: await descend(known, start, free, stepOf(run, 0.6, 1)),
  };
}
