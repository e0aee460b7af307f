// The Gibbs step for a vector of coefficients in each group. With the group's features F, weights W and residuals r,
// the noise precision τ and the prior N(μ, Λ⁻¹):
//
//   β ~ N(A⁻¹ (τ F'W r + Λ μ), A⁻¹),    A = τ F'W F + Λ
import {
  type Arguments,
  addProduct,
  combine,
  createMatrix,
  crossProduct,
  evenChunks,
  groupChunks,
  type Matrix,
  type Workspace,
} from "@ctxrec/kernels";
import { paddedWidth } from "@ctxrec/kernels/internal";
import { sumOf } from "@ctxrec/stats/internal";
import { resize } from "../small-matrix";
import { type Table, tableOf } from "../state/table";
import type { Covariance } from "./covariance";
import type { Residuals } from "./residuals";
import type { Sweep } from "./sweep";

export type Units = Omit<Arguments<"solveGroups">, "width" | "offsets" | "precision" | "coefficients">;

/** With the covariance and its root too, groups of few rows are drawn more quickly. */
type Prior = Pick<Covariance, "precision"> & Partial<Pick<Covariance, "matrix" | "root">>;

/** A vector of coefficients for each group, and the Gibbs step that serves every such term. */
export class Vectors {
  readonly draws: Matrix;
  /** The conditional means behind the latest draws. */
  readonly means: Matrix;
  readonly width: number;
  /** The groups without rows. They stay at zero, and say nothing about the prior. */
  readonly idle: number[] = [];
  private readonly workspace: Workspace;
  private readonly squares: Float32Array[];
  private readonly chunks: number[];
  private readonly squaredDeviations: Float32Array;
  private measured = 0;

  constructor(
    private readonly residuals: Residuals,
    readonly size: number,
    readonly offsets: Int32Array,
  ) {
    const groups = offsets.length - 1;
    this.workspace = residuals.workspace;
    this.width = paddedWidth(size);
    this.draws = createMatrix(this.workspace, groups, this.width);
    this.means = createMatrix(this.workspace, groups, this.width);
    this.squares = [0, 1, 2].map(() => this.workspace.floats(this.width ** 2));
    this.chunks = groupChunks(offsets, this.width ** 2 / 2, this.width ** 3 / 2 + 16 * this.width ** 2);
    this.squaredDeviations = new Float32Array(groups);
    for (let group = 0; group < groups; group++) if (offsets[group] === offsets[group + 1]) this.idle.push(group);
  }

  get active(): number {
    return this.draws.height - this.idle.length;
  }

  /** `units` says where each unit's features and residuals are. */
  draw(sweep: Sweep, prior: Prior, units: Units, noise = 1): void {
    const { size, width, offsets, squares } = this;
    const noisePrecision = this.residuals.precision;
    const scaled = (into: Float32Array, from: Float64Array, scale: number) => {
      into.set(resize(from, size, width));
      combine(this.workspace, into, scale, into, 0, into);
      return into;
    };
    this.workspace.run("solveGroups", this.chunks, {
      ...units,
      width,
      offsets,
      precision: scaled(squares[0], prior.precision, 1 / noisePrecision),
      covariance: prior.matrix && scaled(squares[1], prior.matrix, noisePrecision),
      root: prior.root && scaled(squares[2], prior.root, Math.sqrt(noisePrecision)),
      coefficients: this.draws.data,
      means: this.means.data,
      residual: 1,
      skipsIdle: 1,
      noise: noise * Math.sqrt((1 - sweep.overshoot ** 2) / noisePrecision),
      overshoot: sweep.overshoot,
      key: sweep.key(),
    });
  }

  clearIdle(out: Float32Array): void {
    const { workspace, offsets, width, idle } = this;
    if (idle.length > 0) workspace.run("clearIdle", [0, offsets.length - 1], { offsets, width, out });
  }

  /** The sum of the outer products of the draws, around `centres` if given, over the groups that have rows. */
  scatter(centres?: Matrix): Float64Array {
    const { workspace, draws, width } = this;
    const free = workspace.mark();
    const gaps = createMatrix(workspace, draws.height, width);
    combine(workspace, gaps.data, 1, draws.data, centres ? -1 : 0, (centres ?? draws).data);
    this.clearIdle(gaps.data);
    const scatter = resize(crossProduct(workspace, gaps, gaps), width, this.size);
    free();
    return scatter;
  }

  /** Adds each draw's squared distance from its conditional mean, in the metric of the features' second moments. */
  measureVariances(moments: Float64Array): void {
    const { workspace, draws, width, squaredDeviations } = this;
    const free = workspace.mark();
    const [deviations, weighted] = [0, 1].map(() => createMatrix(workspace, draws.height, width));
    const out = workspace.floats(draws.height);
    combine(workspace, deviations.data, 1, draws.data, -1, this.means.data);
    addProduct(
      workspace,
      weighted,
      deviations,
      createMatrix(workspace, width, width, resize(moments, this.size, width)),
    );
    workspace.run("matchedDots", evenChunks(draws.height, width), { a: deviations.data, b: weighted.data, width, out });
    for (let group = 0; group < squaredDeviations.length; group++) squaredDeviations[group] += out[group];
    this.measured++;
    free();
  }

  /** Over the groups with rows. */
  meanVariance(): number {
    const idle = this.idle.reduce((sum, group) => sum + this.squaredDeviations[group], 0);
    return Math.max(0, sumOf(this.squaredDeviations) - idle) / this.measured / this.active;
  }

  /** As shares of the variance that a group without rows has. */
  summariseVariances(variance: number): Table {
    const varianceRatios = this.squaredDeviations.map(
      (sum) => Math.max(0, Math.min(1, sum / this.measured / variance)) || 0,
    );
    for (const group of this.idle) varianceRatios[group] = 1;
    return tableOf(varianceRatios, 1);
  }
}

/** Posterior variances need only a rough average, so they are measured on about this many sweeps. */
export function measuresVariances({ index, burnIn, count, kept }: Sweep): boolean {
  return kept && (count - 1 - index) % Math.max(4, Math.ceil((count - burnIn) / 24)) === 0;
}
