// Stacking (Wolpert 1992): the blend's weights are those that minimise its squared error on held-out ratings.
import type { PairWeights } from "../state/posterior";

/** The prior weights count for as much as this many standardised squared errors. Set on the sets of docs/results.md. */
const FIRMNESS = 15;

/** Weights of at least 0 that add up to 1 and minimise w'Ew, plus a pull toward the prior. */
function bestWeights(errors: Float64Array, prior: readonly number[]): number[] {
  const count = prior.length;
  const weights = [...prior];
  const slope = (i: number) =>
    weights.reduce((sum, weight, j) => sum + errors[i * count + j] * weight, FIRMNESS * (weights[i] - prior[i]));
  for (let round = 0; round < 50; round++) {
    for (let i = 0; i < count; i++) {
      for (let j = 0; j < i; j++) {
        const curvature = errors[i * count + i] + errors[j * count + j] - 2 * errors[i * count + j] + 2 * FIRMNESS;
        const moved = Math.max(-weights[i], Math.min(weights[j], (slope(j) - slope(i)) / curvature));
        weights[i] += moved;
        weights[j] -= moved;
      }
    }
  }
  return weights;
}

/** Learns a blend from its components' errors on validation ratings, apart for new pairs and for known ones. */
export class Stacking {
  private readonly errors: Float64Array[];

  constructor(private readonly priors: readonly PairWeights[]) {
    this.errors = [0, 1].map(() => new Float64Array(priors.length ** 2));
  }

  add(misses: readonly number[], known: boolean): void {
    const errors = this.errors[Number(known)];
    for (let k = 0; k < errors.length; k++)
      errors[k] += misses[Math.floor(k / misses.length)] * misses[k % misses.length];
  }

  weights(): PairWeights[] {
    const [fresh, known] = this.errors.map((errors, kind) =>
      bestWeights(
        errors,
        this.priors.map((prior) => prior[kind]),
      ),
    );
    return fresh.map((weight, component) => [weight, known[component]]);
  }
}
