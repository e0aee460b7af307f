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
  private readonly weights: Float32Array;
  private readonly weightSums: Float64Array;
  private readonly varianceSums: Float64Array;
  /** How many users there are with each number of rows, by half of it. */
  private readonly activities = new Map<number, number>();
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
    this.weights = residuals.userWeights;
    for (let user = 0; byUser && user < users; user++)
      this.activities.set(this.halfRowsOf(user), (this.activities.get(this.halfRowsOf(user)) ?? 0) + 1);
    this.weightSums = new Float64Array(byUser ? users : 0);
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

  private halfRowsOf(user: number): number {
    return (this.offsets[user + 1] - this.offsets[user]) / 2;
  }

  /** Half of a user's squared residuals, in units of the noise. */
  private misfitOf(user: number): number {
    return (this.residuals.precision * this.squares[user]) / this.weights[user] ** 2 / 2;
  }

  /** With the weights integrated out, under a prior that is flat in its logarithm. */
  private evidence(shape: number): number {
    let sum = this.weights.length * (shape * Math.log(shape) - gammaln(shape));
    for (const [halfRows, users] of this.activities) sum += users * gammaln(shape + halfRows);
    for (let user = 0; user < this.weights.length; user++)
      sum -= (shape + this.halfRowsOf(user)) * Math.log(shape + this.misfitOf(user));
    return sum;
  }

  private reweigh(sweep: Sweep): void {
    const { residuals, weights } = this;
    const proposed = this.shape * Math.exp(0.4 * sweep.random.normal());
    if (proposed > 3 && proposed < 300 && sweep.accepts(this.evidence(proposed) - this.evidence(this.shape)))
      this.shape = proposed;
    const drawn = new Float32Array(weights.length);
    for (let user = 0; user < weights.length; user++) {
      const shape = this.shape + this.halfRowsOf(user);
      const rate = this.shape + this.misfitOf(user);
      drawn[user] = sweep.gamma(shape, rate);
      if (!sweep.kept) continue;
      this.weightSums[user] += shape / rate;
      this.varianceSums[user] += rate / (shape - 1) / residuals.precision;
    }
    this.setWeights(drawn);
    if (sweep.kept) this.kept.weighings++;
  }

  private setWeights(next: Float32Array): void {
    const { residuals, offsets, weights } = this;
    const { workspace, values, rowWeights } = residuals;
    weights.set(next);
    workspace.run("reweighRuns", this.chunks, { offsets, next: weights, values, weights: rowWeights });
    residuals.weighing++;
  }

  /** It leaves each user's weight at its posterior mean, for the terms' summaries. */
  summarise(): Pick<Posterior, "noise" | "userNoise"> {
    const { count, variance, weighings } = this.kept;
    const noise = variance / count;
    if (weighings > 0) this.setWeights(new Float32Array(this.weightSums).map((sum) => sum / weighings));
    return {
      noise,
      userNoise:
        weighings > 0
          ? tableOf(
              new Float32Array(this.varianceSums).map((sum) => sum / weighings / noise),
              1,
            )
          : undefined,
    };
  }
}
