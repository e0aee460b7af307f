// Eq. 5 of Adomavicius and Tuzhilin (2005), on residuals from a baseline that joins in as a neighbour of residual 0:
//   estimate(p) = baseline(p) + Σ W(q) · (rating(q) − baseline(q)) / (shrinkage + Σ W(q)), over the k nearest q ≠ p.
import type { Cells, Dataset } from "@ctxrec/data";
import { type Biases, residualsOf } from "@ctxrec/stats";
import { meanOf } from "@ctxrec/stats/internal";
import type { Options } from "./options";
import type { NeighbourCache } from "./search/neighbour-cache";
import type { RecentRatings } from "./search/recent";
import { Search } from "./search/search";
import type { Metric, Weights } from "./terms";

export function distanceAt(cost: number, { metric }: Options): number {
  // Rounding can leave a cost of zero a hair below it.
  const least = Math.max(cost, 0);
  return metric === "euclidean" ? Math.sqrt(least) : least;
}

export const weightAt = (cost: number, options: Options): number => options.weighting.weigh(distanceAt(cost, options));

export class Neighbours {
  readonly search: Search;
  readonly options: Options;
  /** The biases, or the mean alone where raw ratings are averaged. */
  readonly baseline: Biases;
  readonly residuals: Float64Array;
  /** The weight of each of the last question's neighbours. */
  readonly weights: Float64Array;
  /** Their sum, with the baseline's. */
  total = 0;
  /** What the taper took off each. */
  private floor = 0;
  /** The slope of the offset in each neighbour's cost. */
  private readonly gradients: Float64Array;

  constructor(data: Dataset, biases: Biases, metric: Metric, items?: NeighbourCache) {
    const { options } = metric;
    const residuals = residualsOf(biases, data);
    this.options = options;
    this.search = new Search(data, residuals, metric, items);
    this.baseline = options.residuals ? biases : { ...biases, mean: meanOf(data.ratings) || 0, dimensions: [] };
    this.residuals = options.residuals ? residuals : residualsOf(this.baseline, data);
    this.weights = new Float64Array(this.search.capacity);
    this.gradients = new Float64Array(this.weights.length);
  }

  /** Whether the first of the last question's rows is the one left out, whose weight the others lose. */
  private get tapers(): boolean {
    return this.options.taper && this.search.size === this.search.capacity;
  }

  /** What the neighbours add to the baseline of one cell. */
  offset(cells: Cells, at: number, weights: Weights, recent?: RecentRatings): number {
    this.search.find(cells, at, weights, recent);
    const { size } = this.search;
    const { rows, costs } = this.search.nearest;
    let total = weights.shrinkage;
    let sum = 0;
    const floor = this.tapers ? weightAt(costs[0], this.options) : 0;
    for (let k = 0; k < size; k++) {
      const weight = weightAt(costs[k], this.options) - floor;
      this.weights[k] = weight;
      total += weight;
      sum += weight * (recent ? recent.residualAt(rows[k]) : this.residuals[rows[k]]);
    }
    this.floor = floor;
    this.total = total;
    return total > 0 ? sum / total : 0;
  }

  /** Writes the slope of the last question's offset in the logarithm of each term's weight, then of the shrinkage. */
  slopes(offset: number, weights: Weights, into: Float64Array): void {
    const { search, total, options, gradients } = this;
    const { size } = search;
    const { rows, costs } = search.nearest;
    into.fill(0);
    if (!(total > 0)) return;
    let gaps = 0;
    for (let k = size - 1; k >= 0; k--) {
      const gap = k === 0 && this.tapers ? -gaps : this.residuals[rows[k]] - offset;
      const step = 1e-6 * costs[k] + 1e-12;
      const weight = this.weights[k] + this.floor;
      gradients[k] = (gap * (weightAt(costs[k] + step, options) - weight)) / (step * total);
      gaps += gap;
    }
    search.addUnitCosts(gradients, into);
    for (let term = 0; term < weights.terms.length; term++) into[term] *= weights.terms[term];
    into[weights.terms.length] = (-offset * weights.shrinkage) / total;
  }
}
