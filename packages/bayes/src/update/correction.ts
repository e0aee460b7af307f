import { cholesky } from "@ctxrec/stats";
import { inner, trace } from "../small-matrix";

/** Coefficients that new ratings may move. `means` and `varianceRatios` are written to. */
export interface Movable {
  readonly width: number;
  readonly means: Float32Array;
  readonly varianceRatios: Float32Array;
  readonly covariance: Float64Array;
}

/** One term's part in an update. Its features are whitened, so that the change of each group has a standard prior. */
export class Correction {
  private readonly root: Float64Array;
  private readonly features: Float32Array;
  /** Each row's place among the groups that the rows touch, or -1. */
  private readonly places: Int32Array;
  private readonly groups: number[];
  private readonly sums: Float64Array;

  /** `featureOf` gives a row's k-th feature. */
  constructor(
    private readonly target: Movable,
    codes: Int32Array,
    featureOf: (row: number, k: number) => number,
  ) {
    const { width, covariance, varianceRatios } = target;
    const places = new Map<number, number>();
    this.places = codes.map((code) => {
      if (code >= 0 && !places.has(code)) places.set(code, places.size);
      return places.get(code) ?? -1;
    });
    this.groups = [...places.keys()];
    this.sums = new Float64Array(places.size * width);
    this.root = cholesky(covariance, width, 1e-4);
    this.features = new Float32Array(codes.length * width);
    for (let row = 0; row < codes.length; row++) {
      for (let i = 0; codes[row] >= 0 && i < width; i++) {
        const feature = featureOf(row, i) * Math.sqrt(varianceRatios[codes[row]]);
        for (let j = 0; j <= i; j++) this.features[row * width + j] += feature * this.root[i * width + j];
      }
    }
  }

  private gather(values: Float64Array): void {
    const { places, features, sums } = this;
    const { width } = this.target;
    sums.fill(0);
    for (let row = 0; row < places.length; row++)
      for (let k = 0; places[row] >= 0 && k < width; k++)
        sums[places[row] * width + k] += features[row * width + k] * values[row];
  }

  /** Adds the rows' covariance under this term, times `values`, to `out`. */
  addCovarianceTimes(values: Float64Array, out: Float64Array): void {
    const { places, features, sums } = this;
    const { width } = this.target;
    this.gather(values);
    for (let row = 0; row < places.length; row++)
      for (let k = 0; places[row] >= 0 && k < width; k++)
        out[row] += features[row * width + k] * sums[places[row] * width + k];
  }

  /** Moves the means by the solution, and lowers the varianceRatios as if the new rows informed all directions alike. */
  apply(solution: Float64Array, noises: Float64Array): void {
    const { places, groups, features, sums, root } = this;
    const { width, means, varianceRatios, covariance } = this.target;
    const directions = trace(covariance, width) ** 2 / inner(covariance, covariance) || 1;
    const gains = new Float64Array(groups.length).fill(1);
    for (let row = 0; row < places.length; row++)
      for (let k = 0; places[row] >= 0 && k < width; k++)
        gains[places[row]] += features[row * width + k] ** 2 / noises[row] / directions;
    this.gather(solution);
    groups.forEach((group, place) => {
      const scale = Math.sqrt(varianceRatios[group]);
      for (let i = 0; i < width; i++)
        for (let j = 0; j <= i; j++) means[group * width + i] += scale * root[i * width + j] * sums[place * width + j];
      varianceRatios[group] /= gains[place];
    });
  }
}

const MOST_STEPS = 100;

/** The joint Gaussian update of all terms: solves (covariance + noise) x = misses by conjugate gradients. */
export function correct(corrections: readonly Correction[], misses: Float64Array, noises: Float64Array): void {
  const solution = new Float64Array(misses.length);
  const residual = misses.slice();
  const direction = misses.slice();
  let square = inner(residual, residual);
  for (let step = 0, enough = square * 1e-8; step < MOST_STEPS && square > enough; step++) {
    const image = direction.map((value, row) => value * noises[row]);
    for (const correction of corrections) correction.addCovarianceTimes(direction, image);
    const length = square / inner(direction, image);
    for (let row = 0; row < image.length; row++) {
      solution[row] += length * direction[row];
      residual[row] -= length * image[row];
    }
    const previous = square;
    square = inner(residual, residual);
    for (let row = 0; row < image.length; row++) direction[row] = residual[row] + (square / previous) * direction[row];
  }
  for (const correction of corrections) correction.apply(solution, noises);
}
