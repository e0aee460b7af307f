// Bayesian probabilistic matrix factorisation (Salakhutdinov and Mnih 2008), with a vector for each context value:
//
//   f(u, i, c) = p_u · q_i + Σ_k (p_u · a_{c_k} + b_{c_k} · q_i)
//
// Given the items' factors q, each user's p_u is a ridge regression on the residuals, and the other way round.
import { ITEM, USER } from "@ctxrec/data";
import { createMatrix, crossProduct, type Matrix, type Workspace } from "@ctxrec/kernels";
import type { Design } from "../../design/design";
import { inner } from "../../small-matrix";
import type { FactorPosterior, FactorSide } from "../../state/posterior";
import type { Residuals } from "../residuals";
import { type Block, type Sweep, sourceOf } from "../sweep";
import { measuresVariances } from "../vectors";
import { FactorSampler } from "./factor-side";
import { MeanProduct } from "./mean-product";
import type { SideFeatures } from "./side-features";

export class Factors implements Block {
  readonly sources = [sourceOf("factors", [USER, ITEM])];
  readonly contexts: readonly Block[];
  private readonly workspace: Workspace;
  private readonly sides: FactorSampler[];
  private readonly product: MeanProduct;
  /** For each side, the sum over `measured` sweeps of what a member without ratings adds to a cell's variance. */
  private readonly priorVariances = [0, 0];
  private measured = 0;

  constructor(design: Design, residuals: Residuals, size: number, sweep: Sweep, side: readonly SideFeatures[]) {
    this.workspace = design.workspace;
    this.sides = [USER, ITEM].map(
      (dimension) => new FactorSampler(design, residuals, size, dimension, side[dimension]),
    );
    this.sides[ITEM].scatterStart(sweep);
    this.contexts = this.sides.flatMap(({ contexts }) => contexts);
    const stacked = this.sides.map((own, k) => [...this.sides[1 - k].contexts, own].map(({ vectors }) => vectors));
    this.product = new MeanProduct(design, stacked, sweep);
  }

  draw(sweep: Sweep): void {
    const [users, items] = this.sides;
    users.draw(sweep, items);
    items.draw(sweep, users);
    this.sources[0].variance = inner(users.moments, items.moments);
    this.sources[0].sd = Math.sqrt(users.covariance.sd * items.covariance.sd);
    if (sweep.kept) this.product.add(sweep);
    if (!measuresVariances(sweep)) return;
    this.measured++;
    this.sides.forEach(({ vectors, covariance }, k) => {
      vectors.measureVariances(this.sides[1 - k].moments);
      this.priorVariances[k] += inner(covariance.matrix, this.sides[1 - k].moments);
    });
  }

  private summariseSide(side: number, { data, height, width }: Matrix): FactorSide {
    const { vectors } = this.sides[side];
    const rows = data.slice();
    const members = {
      height: vectors.draws.height,
      width,
      data: data.subarray((height - vectors.draws.height) * width),
    };
    for (const member of vectors.idle) members.data.fill(0, member * width, (member + 1) * width);
    const ones = createMatrix(this.workspace, members.height, 8);
    ones.data.fill(1 / vectors.active);
    const typical = crossProduct(this.workspace, ones, members).subarray(0, width);
    rows.set(typical);
    const covariance = crossProduct(this.workspace, members, members).map(
      (sum, k) => sum / vectors.active - typical[Math.floor(k / width)] * typical[k % width],
    );
    const variance = this.priorVariances[side] / this.measured;
    return { rows, varianceRatios: vectors.summariseVariances(variance), covariance, variance };
  }

  summarise(sweep: Sweep): FactorPosterior {
    const halves = this.product.compressed(sweep);
    return {
      rank: halves[USER].width,
      contexts: this.sides[USER].contexts.map(({ name, vectors }) => ({ name, count: vectors.draws.height })),
      sides: halves.map((matrix, side) => this.summariseSide(side, matrix)),
    };
  }
}
