import type { Interval } from "@ctxrec/core";
import { probit } from "simple-statistics";
import { type Component, type Fit, PAIR } from "../state/posterior";
import type { Batch } from "./batch";
import { type Moments, predictive } from "./predictive";

/** A component's weight for each cell, by whether its user has rated its item. */
export function weightsOf({ weights: [fresh, known] }: Component, batch: Batch): Float64Array {
  const weights = new Float64Array(batch.cells.size).fill(fresh);
  if (fresh === known) return weights;
  const { codes } = batch.groupsOf(PAIR);
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) weights[row] = known;
  return weights;
}

/** The mean of each cell's rating under the components' mixture and, on request, its variance. */
export function blend({ centre, sd, steps, components }: Fit, batch: Batch, withVariances: boolean): Moments {
  const { size } = batch.cells;
  const means = new Float64Array(size);
  const squares = withVariances ? new Float64Array(size) : undefined;
  for (const component of components) {
    const weights = weightsOf(component, batch);
    if (!weights.some((weight) => weight > 0)) continue;
    const { means: own, variances } = predictive(component.posterior, steps, batch, withVariances);
    for (let row = 0; row < size; row++) means[row] += weights[row] * own[row];
    if (squares && variances)
      for (let row = 0; row < size; row++) squares[row] += weights[row] * (variances[row] + own[row] ** 2);
  }
  if (squares)
    for (let row = 0; row < size; row++) squares[row] = sd ** 2 * Math.max(0, squares[row] - means[row] ** 2);
  for (let row = 0; row < size; row++) means[row] = centre + sd * means[row];
  return { means, variances: squares };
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
