// A user or an item without ratings cannot take its prior from the chain. That takes a new member for one that nobody
// chose to rate, is as sure of it as if it knew who had, and lets attributes say only what who rated what leaves. So its
// mean is a regression of the finished rows on the attributes alone, and its variance is that of all the members.
import { ITEM } from "@ctxrec/data";
import { createMatrix, crossProduct, type Matrix, type Workspace } from "@ctxrec/kernels";
import { inner } from "../../small-matrix";
import type { FactorPosterior, FactorSide } from "../../state/posterior";
import { tableOf } from "../../state/table";
import type { Vectors } from "../vectors";
import type { FactorSampler } from "./factor-side";
import type { SideFeatures } from "./side-features";
import { slicesOf } from "./side-prior";

/**
 * Of that regression: a value that this many members have is half believed. 3 to 10 did alike on new MovieLens items.
 */
const PENALTY = 5;
const PASSES = 8;

/** The mean of the rows of the members with ratings, each weighed once or by its ratings. */
function meanRow(workspace: Workspace, rows: Matrix, { offsets, active }: Vectors, byRatings: boolean): Float32Array {
  const shares = createMatrix(workspace, rows.height, 8);
  for (let member = 0; member < rows.height; member++) {
    const ratings = offsets[member + 1] - offsets[member];
    shares.data[8 * member] = byRatings ? ratings / offsets[rows.height] : Math.sign(ratings) / active;
  }
  return new Float32Array(crossProduct(workspace, shares, rows).subarray(0, rows.width));
}

/** Each member's row as its attributes predict it. */
function regressed(workspace: Workspace, { starts, arrays }: SideFeatures, { height, width, data }: Matrix): Matrix {
  const [first, featureCount] = [starts[1], starts[starts.length - 1] - starts[1]];
  const [fitted, work] = [0, 1].map(() => createMatrix(workspace, height, width));
  const [weights, jitter] = [0, 1].map(() => createMatrix(workspace, featureCount, width).data);
  const args = {
    ...arrays,
    offsets: arrays.offsets.subarray(first),
    learnedEnds: arrays.learnedEnds.subarray(first),
    families: arrays.families.subarray(first),
    squares: arrays.squares.subarray(first),
    penalties: workspace.floats(featureCount).fill(PENALTY),
    ...{
      width,
      height,
      featureCount,
      jitter,
      weights,
      targets: data,
      fitted: fitted.data,
      work: work.data,
      fitsAll: 1,
    },
  };
  const slices = slicesOf(width, height);
  for (let pass = 0; pass < PASSES; pass++) workspace.run("sweepSparseRidge", slices, args);
  return fitted;
}

function summariseMembers(workspace: Workspace, { vectors, dimension, side }: FactorSampler, members: Matrix) {
  const { width, data } = members;
  const { idle, active } = vectors;
  const free = workspace.mark();
  // Well-liked items get the most ratings, so a rating of a new item is most like a rating of any. Users count once
  // each, so that no busy account speaks for a new one.
  const byRatings = dimension === ITEM;
  const mean = meanRow(workspace, members, vectors, false);
  const typical = byRatings ? meanRow(workspace, members, vectors, true) : mean;
  for (const member of idle) data.fill(0, member * width, (member + 1) * width);
  const moments = crossProduct(workspace, members, members).map((sum) => sum / active);
  const covariance = moments.map((moment, k) => moment - mean[Math.floor(k / width)] * mean[k % width]);

  for (const member of idle) data.set(typical, member * width);
  if (idle.length > 0 && side.starts.length > 3) {
    const fitted = regressed(workspace, side, members);
    const average = meanRow(workspace, fitted, vectors, byRatings);
    for (const member of idle)
      for (let k = 0; k < width; k++) data[member * width + k] += fitted.data[member * width + k] - average[k];
  }
  free();
  return { means: { values: data.slice(), blank: [...typical] }, moments, covariance };
}

/** Each half of the mean product has the rows of the contexts that meet the other side, then those of its members. */
export function summariseFactors(
  workspace: Workspace,
  samplers: readonly FactorSampler[],
  halves: readonly Matrix[],
): FactorPosterior {
  const parts = halves.map(({ data, width }, side) => {
    let start = 0;
    const contexts = samplers[1 - side].contexts.map(({ vectors: { draws } }) => {
      start += draws.height * width;
      return tableOf(data.slice(start - draws.height * width, start), 0, width);
    });
    const members = { height: samplers[side].vectors.draws.height, width, data: data.subarray(start) };
    return { contexts, ...summariseMembers(workspace, samplers[side], members) };
  });
  const sides = parts.map(({ moments: _, ...own }, side): FactorSide => {
    const { vectors } = samplers[side];
    const variance = Math.max(0, inner(own.covariance, parts[1 - side].moments)) + vectors.meanVariance();
    return { ...own, variance, varianceRatios: vectors.summariseVariances(variance) };
  });
  return { contexts: samplers[0].contexts.map(({ name }) => name), sides };
}
