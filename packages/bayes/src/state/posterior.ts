// What a fit keeps. Ratings are standardised throughout.
import type { Encoding } from "../design/features";
import type { Term } from "../terms/term";
import type { Frequencies } from "./frequencies";
import type { Pairings } from "./pairing";
import type { Table } from "./table";

/** A normal posterior for the coefficients of each group. */
export type Coefficients = {
  readonly means: Table;
  /** Each group's posterior variance over the prior's: 1 without ratings, and toward 0 with many. */
  readonly varianceRatios: Table;
  /** Of the coefficients, across the groups. */
  readonly covariance: Float64Array;
  /** What a group without ratings adds to the variance of a typical cell. */
  readonly variance: number;
};

export type TermPosterior = Coefficients & {
  readonly term: Term;
  /** The share of training rows that it applied to. */
  readonly coverage: number;
  /** For intercepts that every row has, their mean over the rows; else 0. */
  readonly offset: number;
};

/** The users' or the items' half of the latent factors. The blank row of its means is the typical member's. */
export type FactorSide = Coefficients & {
  /** For each context, the vector that each of its values adds to a member's. */
  readonly contexts: readonly Table[];
};

/** The posterior mean of the factors' product, as the product of two matrices of low rank. */
export type FactorPosterior = {
  /** The names of the contexts that have vectors. */
  readonly contexts: readonly string[];
  readonly sides: readonly FactorSide[];
};

/** One chain's summary. */
export type Posterior = {
  readonly terms: readonly TermPosterior[];
  readonly factors?: FactorPosterior;
  /** The variance of the noise. */
  readonly noise: number;
  /** Each user's multiple of it, where users differ. */
  readonly userNoise?: Table;
  /** For each context, how much a typical cell varies over its values. */
  readonly contextVariances: readonly number[];
  /** For the ordered probit, the latent ratings at which one step gives way to the next. */
  readonly cuts?: readonly number[];
};

/** One source of variance, over one chain's kept sweeps. */
export type Trace = {
  readonly name: string;
  readonly dimensions: readonly number[];
  /** The variance that it gives the ratings. */
  readonly variances: Float32Array;
  /** The standard deviation of its coefficients. */
  readonly sds: Float32Array;
};

/** One for pairs of user and item that have no rating yet, and one for those that have. */
export type PairWeights = readonly [fresh: number, known: number];

/** One model of the blend. */
export type Component = { readonly name: string; readonly posterior: Posterior; readonly weights: PairWeights };

export type Fit = {
  readonly centre: number;
  readonly sd: number;
  /** The distinct ratings in order, where they are few. */
  readonly steps: readonly number[];
  readonly encodings: readonly Encoding[];
  readonly pairings: Pairings;
  /** For the groupings that users share, by the JSON of their keys. */
  readonly frequencies: Readonly<Record<string, Frequencies>>;
  readonly components: readonly Component[];
  /** The first component's traces, for each of its chains. */
  readonly chains: readonly (readonly Trace[])[];
};

export const widthOf = ({ means }: Coefficients): number => means.blank.length;

export const mapPosteriors = (fit: Fit, change: (posterior: Posterior) => Posterior): Fit => ({
  ...fit,
  components: fit.components.map((component) => ({ ...component, posterior: change(component.posterior) })),
});

/** The keys of a pair of user and item. */
export const PAIR = ["user", "item"];

/** Every list of keys that the fit's answers depend on. */
export const groupingsOf = ({ components }: Pick<Fit, "components">): (readonly string[])[] =>
  components.flatMap(({ posterior: { terms, factors }, weights }) => [
    ...terms.map(({ term }) => term.by),
    ...(factors ? [...PAIR, ...factors.contexts] : []).map((key) => [key]),
    ...(weights[0] === weights[1] ? [] : [PAIR]),
  ]);
