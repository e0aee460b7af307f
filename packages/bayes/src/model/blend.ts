import type { Interval } from "@ctxrec/core";
import { ITEM } from "@ctxrec/data";
import { probit } from "simple-statistics";
import type { Catalogue } from "../design/catalogue";
import type { Component, Fit, PairWeights } from "../state/posterior";
import type { Batch } from "./batch";
import { type Moments, predictive } from "./predictive";

/** At least 0 for each cell whose user has rated its item. */
export const knownPairs = ({ space }: Catalogue, batch: Batch): Int32Array =>
  batch.groupsOf(space.dimensions.slice(0, ITEM + 1).map(({ name }) => name)).codes;

/** The known pairs, if the component's weight depends on them. */
export function knownPairsFor({ weights }: Component, catalogue: Catalogue, batch: Batch): Int32Array | undefined {
  return weights[0] === weights[1] ? undefined : knownPairs(catalogue, batch);
}

/** In place. */
function weigh(values: Float64Array, [ofNew, ofKnown]: PairWeights, known: Int32Array | undefined): Float64Array {
  if (!known) return ofKnown === 1 ? values : rescale(values, 0, ofKnown);
  for (let row = 0; row < values.length; row++) values[row] *= known[row] >= 0 ? ofKnown : ofNew;
  return values;
}

function rescale(values: Float64Array, centre: number, sd: number): Float64Array {
  for (let row = 0; row < values.length; row++) values[row] = centre + sd * values[row];
  return values;
}

function add(sums: Float64Array, values: Float64Array): Float64Array {
  for (let row = 0; row < sums.length; row++) sums[row] += values[row];
  return sums;
}

function addSquares(sums: Float64Array, values: Float64Array, times: number): Float64Array {
  for (let row = 0; row < sums.length; row++) sums[row] = Math.max(0, sums[row] + times * values[row] * values[row]);
  return sums;
}

/** The mean of each cell's rating under the components' mixture and, on request, its variance. */
export function blend(fit: Fit, catalogue: Catalogue, batch: Batch, withVariances: boolean): Moments {
  const { centre, sd, steps, components } = fit;
  let firsts: Float64Array | undefined;
  let seconds: Float64Array | undefined;
  for (const component of components) {
    const { means, variances } = predictive(component.posterior, steps, batch, withVariances);
    const known = knownPairsFor(component, catalogue, batch);
    const addWeighed = (sums: Float64Array | undefined, values: Float64Array) =>
      sums ? add(sums, weigh(values, component.weights, known)) : weigh(values, component.weights, known);
    if (withVariances && variances) seconds = addWeighed(seconds, addSquares(variances, means, 1));
    firsts = addWeighed(firsts, means);
  }
  const means = firsts as Float64Array;
  const variances = seconds && rescale(addSquares(seconds, means, -1), 0, sd ** 2);
  return { means: rescale(means, centre, sd), variances };
}

/** The central interval of a normal with the mixture's mean and variance. */
export function intervalOf({ means, variances }: Moments, probability: number): Interval {
  const reach = probit((1 + probability) / 2);
  const [low, high] = [means.slice(), means.slice()];
  for (let row = 0; variances && row < means.length; row++) {
    low[row] -= reach * Math.sqrt(variances[row]);
    high[row] += reach * Math.sqrt(variances[row]);
  }
  return { low, high, scores: means };
}
