// The Gaussian update of all terms at once. With the rows' features X, their noise N, and the covariance C that the
// coefficients would have without these rows (the cavity of expectation propagation, Minka 2001):
//
//   means += C X' α
//
// A row that leaves has α = -miss / noise, which takes its evidence back out. For the others, (X C X' + N) α is what
// they still miss after that.
import { cholesky } from "@ctxrec/stats";
import { inner, trace } from "../small-matrix";
import { type Coefficients, widthOf } from "../state/posterior";
import { valueAt, withRows } from "../state/table";

/** First the rows that leave, then known rows that stay, then the new ones. */
export interface Observations {
  readonly leaving: number;
  readonly staying: number;
  /** Each rating less its estimate; 0 for a row that stays, whose evidence the means hold already. */
  readonly misses: Float64Array;
  readonly noises: Float64Array;
}

/** Each row's group and features in one term. */
export interface TermRows {
  readonly codes: Int32Array;
  featuresOf(row: number): ArrayLike<number>;
  /** Whether all the rows of this row's group are here, so that its cavity is the prior. */
  isWhole?(row: number): boolean;
}

const roots = new WeakMap<Float64Array, Float64Array>();

/** One term's part in an update. Its features are whitened, so that the change of each group has a standard prior. */
export class Correction {
  private readonly width: number;
  private readonly root: Float64Array;
  private readonly features: Float32Array;
  /** Each row's place among the groups that the rows touch, or -1. */
  private readonly places: Int32Array;
  private readonly groups: number[];
  private readonly sums: Float64Array;
  /** For each of those groups, its variance ratio in the cavity, and after the update. */
  private readonly cavities: number[];
  private readonly ratios: number[];

  constructor(
    private readonly target: Coefficients,
    { codes, featuresOf, isWhole }: TermRows,
    { leaving, staying, noises }: Observations,
  ) {
    const { covariance, varianceRatios } = target;
    const width = widthOf(target);
    const places = new Map<number, number>();
    this.width = width;
    this.places = codes.map((code) => {
      if (code >= 0 && !places.has(code)) places.set(code, places.size);
      return places.get(code) ?? -1;
    });
    this.groups = [...places.keys()];
    this.sums = new Float64Array(places.size * width);
    this.root = roots.get(covariance) ?? cholesky(covariance, width, 1e-4);
    roots.set(covariance, this.root);
    this.features = new Float32Array(codes.length * width);

    // One ratio stands for a group's whole covariance, so a row counts as informing all directions alike.
    const directions = trace(covariance, width) ** 2 / inner(covariance, covariance) || 1;
    const [lost, kept, gained] = [0, 1, 2].map(() => new Float64Array(places.size));
    for (let row = 0; row < codes.length; row++) {
      if (codes[row] < 0) continue;
      if (isWhole?.(row)) kept[this.places[row]] = Infinity;
      const precisions = row < leaving ? lost : row < leaving + staying ? kept : gained;
      precisions[this.places[row]] += this.whiten(featuresOf(row), row) / noises[row] / directions;
    }
    const left = this.groups.map((group, place) => Math.max(1, 1 / valueAt(varianceRatios, group) - lost[place]));
    this.cavities = left.map((precision, place) => 1 / Math.max(1, precision - kept[place]));
    this.ratios = left.map((precision, place) => 1 / (precision + gained[place]));
  }

  /** Returns the squared length of the row. */
  private whiten(given: ArrayLike<number>, row: number): number {
    const { width, root, features } = this;
    let square = 0;
    for (let j = 0; j < width; j++) {
      let sum = 0;
      for (let i = j; i < width; i++) sum += given[i] * root[i * width + j];
      features[row * width + j] = sum;
      square += sum * sum;
    }
    return square;
  }

  /** Leaves each group's whitened C X' `values` in `sums`. */
  private gather(values: Float64Array): void {
    const { width, places, features, sums, cavities } = this;
    sums.fill(0);
    for (let row = 0; row < places.length; row++) {
      const place = places[row];
      if (place < 0) continue;
      const value = values[row] * cavities[place];
      for (let k = 0; k < width; k++) sums[place * width + k] += features[row * width + k] * value;
    }
  }

  /** Adds X C X' `values` to `out`. */
  addCovarianceTimes(values: Float64Array, out: Float64Array): void {
    const { width, places, features, sums } = this;
    this.gather(values);
    for (let row = 0; row < places.length; row++) {
      const place = places[row];
      let sum = 0;
      for (let k = 0; place >= 0 && k < width; k++) sum += features[row * width + k] * sums[place * width + k];
      out[row] += sum;
    }
  }

  applied(solution: Float64Array): Pick<Coefficients, "means" | "varianceRatios"> {
    const { width, groups, sums, root, ratios } = this;
    const { means, varianceRatios } = this.target;
    this.gather(solution);
    const moved = (group: number, place: number) =>
      means.blank.map((_, i) => {
        let mean = valueAt(means, group, i);
        for (let j = 0; j <= i; j++) mean += root[i * width + j] * sums[place * width + j];
        return mean;
      });
    return {
      means: withRows(
        means,
        groups.map((group, place) => [group, moved(group, place)]),
      ),
      varianceRatios: withRows(
        varianceRatios,
        groups.map((group, place) => [group, [ratios[place]]]),
      ),
    };
  }
}

const MOST_STEPS = 100;

/** α, by conjugate gradients. */
export function solve(corrections: readonly Correction[], { leaving, misses, noises }: Observations): Float64Array {
  const times = (values: Float64Array) => {
    const image = values.map((value, row) => value * noises[row]);
    for (const correction of corrections) correction.addCovarianceTimes(values, image);
    return image.fill(0, 0, leaving);
  };
  const solution = misses.map((miss, row) => (row < leaving ? -miss / noises[row] : 0));
  const residual = times(solution).map((moved, row) => (row < leaving ? 0 : misses[row] - moved));
  const direction = residual.slice();
  let square = inner(residual, residual);
  for (let step = 0, enough = square * 1e-8; step < MOST_STEPS && square > enough; step++) {
    const image = times(direction);
    const length = square / inner(direction, image);
    for (let row = 0; row < image.length; row++) {
      solution[row] += length * direction[row];
      residual[row] -= length * image[row];
    }
    const previous = square;
    square = inner(residual, residual);
    for (let row = 0; row < image.length; row++) direction[row] = residual[row] + (square / previous) * direction[row];
  }
  return solution;
}
