import { cholesky } from "@ctxrec/stats";
import { identity, inverseTransposed, timesTransposed, trace, transpose } from "../small-matrix";
import type { Sweep } from "./sweep";

/** A full covariance under an inverse-Wishart prior, whose own scale is learned. */
export class Covariance {
  precision: Float64Array;
  matrix: Float64Array;
  /** R with R'R = the covariance, so that a row of standard normals times R has it. */
  root: Float64Array;
  private readonly freedom: number;
  /** The variance that the prior expects on the diagonal. */
  private scale: number;

  constructor(
    readonly size: number,
    private readonly usual: number,
  ) {
    this.freedom = size + 2;
    this.scale = usual;
    this.precision = identity(size, 1 / usual);
    this.matrix = identity(size, usual);
    this.root = identity(size, Math.sqrt(usual));
  }

  /**
   * Draws it given the sum of the outer products of `count` vectors, by Bartlett's decomposition, from the last row up.
   */
  draw(scatter: Float64Array, count: number, sweep: Sweep): void {
    const { size, freedom } = this;
    const posterior = scatter.slice();
    const bartlett = new Float64Array(size * size);
    for (let i = 0; i < size; i++) {
      posterior[i * size + i] = posterior[i * size + i] * (1 + 1e-5) + freedom * this.scale;
      bartlett[i * size + i] = Math.sqrt(sweep.gamma((freedom + count - (size - 1 - i)) / 2, 0.5));
      for (let j = 0; j < i; j++) bartlett[i * size + j] = sweep.random.normal();
    }
    const lower = timesTransposed(cholesky(posterior, size), inverseTransposed(bartlett, size), size);
    const upper = inverseTransposed(lower, size);
    this.precision = timesTransposed(upper, upper, size);
    this.matrix = timesTransposed(lower, lower, size);
    this.root = transpose(lower, size);
    const rate = 0.5 / this.usual + (freedom * trace(this.precision, size)) / 2;
    this.scale = Math.max(1e-7, sweep.gamma(0.5 + (freedom * size) / 2, rate));
  }

  get sd(): number {
    return Math.sqrt(trace(this.matrix, this.size) / this.size);
  }
}
