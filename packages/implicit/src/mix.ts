import { LeastSquares } from "@ctxrec/stats";
import type { Contest } from "./contests";
import type { Signal } from "./signals";

const STEPS = 8;
/** The precision of a normal prior on each weight. */
const PULL = 2;

/** Each entrant's chance of being chosen. */
function chancesOf(signals: Float64Array, weights: Float64Array): Float64Array {
  const width = weights.length;
  const scores = new Float64Array(signals.length / width);
  for (let k = 0; k < scores.length; k++)
    for (let j = 0; j < width; j++) scores[k] += signals[k * width + j] * weights[j];
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** One step of Newton's method toward the likeliest weights. Those that are `pinned` stay. */
function newtonStep(contests: readonly Contest[], weights: Float64Array, priors: readonly number[], pinned: boolean[]) {
  const width = weights.length;
  const newton = new LeastSquares(width, 0);
  priors.forEach((prior, j) => {
    const unit = priors.map((_, k) => Number(k === j));
    newton.add(unit, 0, pinned[j] ? 1e15 : PULL, PULL * (prior - weights[j]));
  });
  for (const signals of contests) {
    const chances = chancesOf(signals, weights);
    const mean = new Float64Array(width);
    for (let k = 0; k < chances.length; k++) {
      newton.add(signals, k * width, chances[k], Number(k === 0) - chances[k]);
      for (let j = 0; j < width; j++) mean[j] += chances[k] * signals[k * width + j];
    }
    newton.add(mean, 0, -1, 0);
  }
  return newton.solve();
}

/**
 * The weights under which the chosen items are likeliest: a conditional logit. None may be negative, because the
 * contests hold only plausible items, and a negative weight would lift the implausible ones that they never saw.
 */
export function fitMix(
  contests: readonly Contest[],
  signals: readonly Pick<Signal, "prior" | "fixed">[],
): Float64Array {
  const priors = signals.map(({ prior }) => prior);
  const pinned = signals.map(({ fixed = false }) => fixed);
  const weights = Float64Array.from(priors);
  for (let step = 0; step < STEPS; step++) {
    const change = newtonStep(contests, weights, priors, pinned);
    const longest = Math.max(...change.map(Math.abs));
    for (const j of weights.keys()) {
      if (pinned[j]) continue;
      // Far from the optimum, a full step can overshoot.
      weights[j] = Math.max(0, weights[j] + change[j] / Math.max(1, longest));
      pinned[j] = weights[j] === 0;
    }
    if (longest < 0.02) break;
  }
  return weights;
}
