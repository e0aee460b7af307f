import { cholesky, solveCholesky } from "./cholesky";

/** The normal equations of a small weighted regression, built a row at a time. For one-off solves outside a kernel. */
export class LeastSquares {
  private readonly gram: Float64Array;
  private readonly moments: Float64Array;

  /** `ridge` is added to the diagonal of `precision`, a symmetric matrix that is zero when absent. */
  constructor(
    private readonly width: number,
    ridge: number,
    precision?: ArrayLike<number>,
  ) {
    this.gram = precision ? Float64Array.from(precision) : new Float64Array(width * width);
    this.moments = new Float64Array(width);
    for (let k = 0; k < width; k++) this.gram[k * width + k] += ridge;
  }

  /** Adds the row whose features start at `start`. `target` has the weight in it already. */
  add(features: ArrayLike<number>, start: number, weight: number, target: number): void {
    const { width, gram, moments } = this;
    for (let i = 0; i < width; i++) {
      const feature = features[start + i];
      if (feature === 0) continue;
      moments[i] += target * feature;
      for (let j = 0; j <= i; j++) gram[i * width + j] += weight * feature * features[start + j];
    }
  }

  /** Solves in place, so call it once. */
  solve(): Float64Array {
    return solveCholesky(cholesky(this.gram, this.width, 0), this.moments);
  }
}
