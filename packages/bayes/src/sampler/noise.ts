import { groupChunks } from "@ctxrec/kernels";
import { gammaln } from "simple-statistics";
import type { Design } from "../design/design";
import type { Posterior } from "../state/posterior";
import { tableOf } from "../state/table";
import type { Residuals } from "./residuals";
import { type Block, type Sweep, sourceOf } from "./sweep";

/** New weights make every term add up its own again, so they are drawn only this often. */
const REWEIGH_EVERY = 5;

/** The noise's precision and, where users may differ, a gamma-distributed weight for each. */
export class Noise implements Block {
  readonly sources = [sourceOf("noise", [])];
  private readonly offsets: Int32Array;
  private readonly chunks: number[];
  private readonly squares: Float32Array;
  private readonly weights: Float64Array;
  private readonly varianceSums: Float64Array;
  /** The shape of the weights' gamma prior, and its rate too. The higher it is, the more alike the users are. */
  private shape = 10;
  private readonly kept = { count: 0, variance: 0, weighings: 0 };

  constructor(
    { workspace, userOffsets }: Design,
    private readonly residuals: Residuals,
    private readonly byUser: boolean,
    /** With a single cut, nothing else sets the scale of the latent ratings. */
    private readonly pinned: boolean,
  ) {
    const users = userOffsets.length - 1;
    this.offsets = userOffsets;
    this.chunks = groupChunks(userOffsets, 16, 16);
    this.squares = workspace.floats(users);
    this.weights = new Float64Array(users).fill(1);
    this.varianceSums = new Float64Array(byUser ? users : 0);
  }

  draw(sweep: Sweep): void {
    const { residuals, offsets, squares, weights, kept } = this;
    residuals.workspace.run("sumSquares", this.chunks, { offsets, values: residuals.values, out: squares });
    let sum = 0;
    let plain = 0;
    for (let user = 0; user < squares.length; user++) {
      sum += squares[user] / weights[user];
      plain += (offsets[user + 1] - offsets[user]) / weights[user];
    }
    const { length } = residuals.values;
    residuals.precision = this.pinned ? 2 : sweep.gamma(1 + length / 2, 0.25 + sum / 2);
    this.sources[0].variance = plain / length / residuals.precision;
    this.sources[0].sd = Math.sqrt(this.sources[0].variance);
    if (this.byUser && sweep.index % REWEIGH_EVERY === REWEIGH_EVERY - 1) this.reweigh(sweep);
    if (!sweep.kept) return;
    kept.count++;
    kept.variance += this.sources[0].variance;
  }

  /** Each user's rows, and half their squared residuals in units of the noise. */
  private misfitOf(user: number): [rows: number, misfit: number] {
    return [
      this.offsets[user + 1] - this.offsets[user],
      (this.residuals.precision * this.squares[user]) / this.weights[user] ** 2 / 2,
    ];
  }

  /** With the weights integrated out, under a prior that is flat in its logarithm. */
  private evidence(shape: number): number {
    const constant = shape * Math.log(shape) - gammaln(shape);
    let sum = 0;
    for (let user = 0; user < this.weights.length; user++) {
      const [rows, misfit] = this.misfitOf(user);
      sum += constant + gammaln(shape + rows / 2) - (shape + rows / 2) * Math.log(shape + misfit);
    }
    return sum;
  }

  private reweigh(sweep: Sweep): void {
    const { residuals, offsets, weights } = this;
    const proposed = this.shape * Math.exp(0.4 * sweep.random.normal());
    if (proposed > 3 && proposed < 300 && sweep.accepts(this.evidence(proposed) - this.evidence(this.shape)))
      this.shape = proposed;
    for (let user = 0; user < weights.length; user++) {
      const [rows, misfit] = this.misfitOf(user);
      const [posteriorShape, rate] = [this.shape + rows / 2, this.shape + misfit];
      const weight = Math.fround(sweep.gamma(posteriorShape, rate));
      for (let row = offsets[user]; row < offsets[user + 1]; row++) {
        residuals.values[row] *= weight / weights[user];
        residuals.rowWeights[row] = weight;
      }
      weights[user] = weight;
      if (sweep.kept) this.varianceSums[user] += rate / (posteriorShape - 1) / residuals.precision;
    }
    residuals.weighing++;
    if (sweep.kept) this.kept.weighings++;
  }

  summarise(): Pick<Posterior, "noise" | "userNoise"> {
    const { count, variance, weighings } = this.kept;
    const noise = variance / count;
    return {
      noise,
      userNoise:
        weighings > 0
          ? tableOf(
              Float32Array.from(this.varianceSums, (sum) => sum / weighings / noise),
              1,
            )
          : undefined,
    };
  }
}
