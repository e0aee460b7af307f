// How much model and how much sampling the ratings get. The constants were set on the sets of docs/results.md, as the
// least that comes within 0.3% of the RMSE of chains three times as long.
import { type Dataset, ITEM, USER } from "@ctxrec/data";
import { countCodes } from "@ctxrec/data/internal";
import type { Options } from "../options";
import type { PairWeights } from "../state/posterior";

export interface Effort {
  /** The ratings of the average user or item, among those that have any. */
  readonly density: number;
  readonly factors: number;
  readonly sweeps: number;
}

/** Kernels pad the factors to a multiple of this, so a number in between would cost as much. */
const STEP = 8;

/** Each step of factors takes ten more ratings a member, up to 32. A set of under 100,000 cannot tell over 16 apart. */
function factorsFor(rows: number, density: number): number {
  const byDensity = 1 + density / 10 + 10_000 / rows;
  return STEP * Math.floor(Math.min(4, byDensity, 2 + rows / 100_000));
}

/** The posterior narrows as the ratings grow, so fewer draws give its mean as well: 79 at 4,000 and 37 at a million. */
const sweepsFor = (rows: number): number => Math.round(36 + 60 / (1 + rows / 10_000));

/** Monte Carlo error may add this share to the blend's squared error, which is half as much of its RMSE. */
const TOLERANCE = 0.003;

/**
 * Independent chains add Σ weight² × error to a blend, so each may have an error of the tolerance over its weight. Chains
 * without factors run on: they are cheap, and serve new pairs, whose error the training rows do not show.
 */
export function toleranceFor(
  { sweeps, terms, chains }: Options,
  weights: PairWeights,
  factors: number,
): number | undefined {
  const isDefault = sweeps === undefined && terms === "default" && chains === 1;
  return isDefault && factors > 0 ? TOLERANCE / Math.max(...weights) : undefined;
}

export function effortFor({ codes, space, size }: Dataset, { factors, sweeps, terms }: Options): Effort {
  const rated = (d: number) => countCodes(codes[d], space.dimensions[d].members.length).filter(Boolean).length;
  const density = size / (rated(USER) + rated(ITEM));
  const byDefault = terms === "default";
  return {
    density,
    factors: factors ?? (byDefault ? factorsFor(size, density) : 0),
    // Whoever lists the terms is likely to read the summaries, which need more draws than the estimates do.
    sweeps: sweeps ?? (byDefault ? 1 : 3) * sweepsFor(size),
  };
}
