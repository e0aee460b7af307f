// What a fit keeps. Ratings are standardised throughout, and everything here is plain data for the model file.
import type { Encoding } from "../design/features";
import type { Pairings } from "../design/groupings";
import type { Term } from "../terms/term";

export type TermPosterior = {
  readonly term: Term;
  /** The number of its feature columns. */
  readonly width: number;
  /** Each group's mean coefficients. */
  readonly means: Float32Array;
  /** How unsure each group's coefficients are, as a share of how unsure those of a group without ratings are. */
  readonly varianceRatios: Float32Array;
  /** Of the groups' coefficients, width × width. */
  readonly covariance: Float64Array;
  /** What a group without ratings adds to the variance of a typical cell. */
  readonly variance: number;
  /** The share of training rows that it applied to. */
  readonly coverage: number;
  /** For intercepts that every row has, their mean over the rows. Such terms can trade constants, so it means nothing. */
  readonly offset?: number;
};

/** The users' or the items' half of the latent factors. */
export type FactorSide = {
  /** First the typical member, then a row for each context value, then the members. */
  readonly rows: Float32Array;
  readonly varianceRatios: Float32Array;
  /** Of the members' rows, around the typical one. */
  readonly covariance: Float64Array;
  readonly variance: number;
};

/** The posterior mean of the factors' product, as a product of two matrices of `rank` columns. */
export type FactorPosterior = {
  readonly rank: number;
  /** The levels whose values have rows, in order, and how many values each had. */
  readonly contexts: readonly { readonly name: string; readonly count: number }[];
  readonly sides: readonly FactorSide[];
};

/** One chain's summary. */
export type Posterior = {
  readonly terms: readonly TermPosterior[];
  readonly factors?: FactorPosterior;
  /** The variance of the noise. */
  readonly noise: number;
  /** Each user's multiple of it, where users differ. */
  readonly userNoise?: Float32Array;
  /** For the ordered probit, the latent ratings at which one step gives way to the next. */
  readonly cuts?: readonly number[];
};

/** One part of the model, over one chain's kept sweeps. */
export type Trace = {
  readonly name: string;
  readonly dimensions: readonly number[];
  /** The variance that it gives the ratings. */
  readonly variances: Float32Array;
  /** The standard deviation of its coefficients. */
  readonly sds: Float32Array;
};

/** A value for pairs of user and item that have no rating yet, and one for those that have. */
export type PairWeights = readonly [fresh: number, known: number];

export type Component = { readonly name: string; readonly posterior: Posterior; readonly weights: PairWeights };

export type Fit = {
  readonly centre: number;
  readonly sd: number;
  /** The distinct ratings in order, where they are few. */
  readonly steps: readonly number[];
  readonly encodings: readonly Encoding[];
  readonly pairings: Pairings;
  readonly components: readonly Component[];
  /** The first component's traces, for each of its chains. */
  readonly chains: readonly (readonly Trace[])[];
};
