import { createRandom, deriveSeed, type Random } from "@ctxrec/stats";
import { mix } from "@ctxrec/stats/internal";
import { randomGamma } from "d3-random";
import type { Layer } from "./group-sums";

const OPTIMISING_SWEEPS = 12;
/** From 0.7 to 0.9 did alike on MovieLens, where 42 sweeps then give what about 80 plain ones do. */
const OVERSHOOT = 0.8;
/** The start is too far off to overshoot from. */
const PLAIN_SWEEPS = 3;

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

  /**
   * Whether the steps run that only keep a chain mixing: re-centring, and the factors' covariances. On every second
   * sweep they leave the estimates with no more Monte Carlo error than on each.
   */
  get isThorough(): boolean {
    return this.optimising || this.index % 2 === 0;
  }

  /**
   * Overrelaxation (Adler 1981): β' = μ - ρ (β - μ) + √(1 - ρ²) σ z, where μ and σ are the conditional's. It keeps the
   * posterior, moves faster along its ridges, and makes the errors of successive draws cancel. This is ρ.
   */
  get overshoot(): number {
    return this.index < PLAIN_SWEEPS ? 0 : OVERSHOOT;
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
  /** The residuals that it draws from, unless they are the rows'. */
  readonly layer?: Layer;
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
