// The Monte Carlo error of the estimates, from a sample of the training rows. If a and b are a row's mean fit over the
// first and the second half of the kept sweeps, the mean over both is off by about |a - b| / 2. Drift shows in it too.
import type { Residuals } from "./residuals";

const SAMPLE = 1024;
/** With fewer kept sweeps, the variances and the summaries would rest on too little. */
const FEWEST = 16;

export class Settling {
  private readonly rows: Int32Array;
  /** After each kept sweep, each sampled row's sum of fits so far. */
  private readonly sums: Float32Array[];

  /** `latents` are the probit's. Ratings do not change, so without it the residuals alone tell how the fits move. */
  constructor(
    private readonly residuals: Residuals,
    private readonly tolerance: number,
    private readonly latents?: Float32Array,
  ) {
    const { length } = residuals.values;
    const size = Math.min(SAMPLE, length);
    this.rows = new Int32Array(size).map((_, k) => (k * length) / size);
    this.sums = [new Float32Array(size)];
  }

  /** Takes in a kept sweep, and says whether the chain has run long enough. */
  isSettled(noise: number): boolean {
    const { rows, sums, latents } = this;
    const { values, rowWeights: weights } = this.residuals;
    const all = sums[sums.length - 1].slice();
    for (let k = 0; k < rows.length; k++) all[k] += (latents?.[rows[k]] ?? 0) - values[rows[k]] / weights[rows[k]];
    const kept = sums.push(all) - 1;
    if (kept < FEWEST) return false;
    const half = kept >> 1;
    let squares = 0;
    for (let k = 0; k < rows.length; k++)
      squares += (sums[half][k] / half - (all[k] - sums[half][k]) / (kept - half)) ** 2;
    return squares / rows.length / 4 < this.tolerance * noise;
  }
}
