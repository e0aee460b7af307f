import { createRandom, deriveSeed, mix, type Random } from "@ctxrec/stats";
import { randomGamma } from "d3-random";

const CLIMB = 12;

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
  get climbing(): boolean {
    return this.index < Math.max(CLIMB, this.burnIn / 2);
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
  readonly parts: readonly Part[];
  draw(sweep: Sweep): void;
}

export interface Part {
  readonly name: string;
  readonly dimensions: readonly number[];
  /** That it gives the ratings. */
  variance: number;
  /** Of its coefficients. */
  spread: number;
}

export const partOf = (name: string, dimensions: readonly number[]): Part => ({
  name,
  dimensions,
  variance: 0,
  spread: 0,
});
