// Bayesian probabilistic matrix factorisation (Salakhutdinov and Mnih 2008), with a vector for each context value:
//
//   f(u, i, c) = p_u · q_i + Σ_k (p_u · a_{c_k} + b_{c_k} · q_i)
//
// Given the items' factors q, each user's p_u is a ridge regression on the residuals, and the other way round.
import { ITEM, USER } from "@ctxrec/data";
import type { Workspace } from "@ctxrec/kernels";
import type { Design } from "../../design/design";
import { inner } from "../../small-matrix";
import type { FactorPosterior } from "../../state/posterior";
import type { Residuals } from "../residuals";
import { type Block, type Sweep, sourceOf } from "../sweep";
import { measuresVariances } from "../vectors";
import { FactorSampler } from "./factor-side";
import { MeanProduct } from "./mean-product";
import type { SideFeatures } from "./side-features";
import { summariseFactors } from "./summary";

export class Factors implements Block {
  readonly sources = [sourceOf("factors", [USER, ITEM])];
  readonly contexts: readonly Block[];
  private readonly workspace: Workspace;
  private readonly sides: FactorSampler[];
  readonly product: MeanProduct;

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
    users.vectors.measureVariances(items.moments);
    items.vectors.measureVariances(users.moments);
  }

  summarise(sweep: Sweep): FactorPosterior {
    return summariseFactors(this.workspace, this.sides, this.product.compressed(sweep));
  }
}
