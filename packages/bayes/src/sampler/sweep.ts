import { createRandom, deriveSeed, mix, type Random } from "@ctxrec/stats";
import { randomGamma } from "d3-random";

const OPTIMISING_SWEEPS = 12;

/** Where a chain stands, and its source of chance. */
export class Sweep {
  index = 0;
  readonly burnIn: number;
  readonly random: Random;
  private readonly gammas;
  private readonly seed: number;
  private keys = 0;

  constructor(
    readonly count: number,
    seed: number,
  ) {
    this.burnIn = Math.floor(count * 0.25);
    this.seed = deriveSeed(seed, "kernels");
    this.random = createRandom(seed);
    this.gammas = randomGamma.source(this.random.uniform);
  }

  get kept(): boolean {
    return this.index >= this.burnIn;
  }

  /** Far from the mode a Metropolis step would be refused, so the first sweeps take their variances straight uphill. */
  get optimising(): boolean {
    return this.index < Math.max(OPTIMISING_SWEEPS, this.burnIn / 2);
  }

  /** A new stream for a kernel, which derives each group's draws from it and the group's number. */
  key(): number {
    return mix(this.seed, this.keys++);
  }

  gamma(shape: number, rate: number): number {
    return this.gammas(shape, 1 / rate)();
  }

  /** The Metropolis test. */
  accepts(logRatio: number): boolean {
    return Math.log(this.random.uniform()) < logRatio;
  }
}

/** A part of the model that one Gibbs step draws. */
export interface Block {
  /** What it reports of its latest draw. */
  readonly sources: readonly VarianceSource[];
  draw(sweep: Sweep): void;
}

export interface VarianceSource {
  readonly name: string;
  readonly dimensions: readonly number[];
  /** That it gives the ratings. */
  variance: number;
  /** Of its coefficients. */
  sd: number;
}

export const sourceOf = (name: string, dimensions: readonly number[]): VarianceSource => ({
  name,
  dimensions,
  variance: 0,
  sd: 0,
});
