import { addProduct, createMatrix, crossProduct, fillNormal, type Matrix, type Workspace } from "@ctxrec/kernels";
import { addScaled, inner, resize } from "../../small-matrix";
import type { Sweep } from "../sweep";
import type { SideFeatures } from "./side-features";

/** Only where the chain starts, since each sweep draws them again. Attributes start as the weaker evidence. */
const FIRST_PENALTY = { ratings: 4, attributes: 10 };

/** Slices of up to this many rows stay in the cache. Past it, two that share cache lines share their trips to memory. */
const CACHED_ROWS = 250_000;

/** The chunks of `sweepSparseRidge`. They change no result. */
export function slicesOf(width: number, rows: number): number[] {
  const step = rows > CACHED_ROWS ? 2 : 1;
  return Array.from({ length: Math.ceil(width / 8 / step) + 1 }, (_, k) => Math.min(k * step, width / 8));
}

/** The covariance of the members' coefficients around their prior means. */
export interface Shape {
  readonly size: number;
  readonly precision: Float64Array;
  readonly root: Float64Array;
}

/**
 * Prior means for the users' or the items' coefficients: a ridge regression on who rated what and on attributes
 * (compare Rendle, Zhang and Koren 2019). Its weights have the members' covariance over their family's penalty.
 */
export class SidePrior {
  readonly means: Matrix;
  readonly featureCount: number;
  private readonly weights: Matrix;
  private readonly penalties: Float32Array;

  constructor(
    private readonly workspace: Workspace,
    private readonly features: SideFeatures,
    private readonly targets: Matrix,
  ) {
    this.featureCount = features.starts[features.starts.length - 1];
    this.means = createMatrix(workspace, targets.height, targets.width);
    this.weights = createMatrix(workspace, this.featureCount, targets.width);
    this.penalties = workspace
      .floats(this.featureCount)
      .fill(FIRST_PENALTY.attributes)
      .fill(FIRST_PENALTY.ratings, 0, features.starts[2]);
  }

  /** Draws the weights and the penalties. Returns the weights' penalised scatter, which informs the covariance. */
  draw(sweep: Sweep, { size, precision, root }: Shape): Float64Array {
    const { workspace, featureCount, weights, penalties, targets } = this;
    const { width, height } = targets;
    const free = workspace.mark();
    const [normals, jitter] = [0, 1].map(() => createMatrix(workspace, featureCount, width));
    fillNormal(workspace, normals.data, sweep.key());
    addProduct(workspace, jitter, normals, createMatrix(workspace, width, width, resize(root, size, width)));
    const slices = slicesOf(width, Math.max(height, featureCount));
    workspace.run("sweepSparseRidge", slices, {
      ...this.features.arrays,
      width,
      height,
      featureCount,
      penalties,
      jitter: jitter.data,
      targets: targets.data,
      fitted: this.means.data,
      weights: weights.data,
      overshoot: sweep.overshoot,
      work: workspace.floats(height * width),
    });
    free();

    const scatter = new Float64Array(size * size);
    const { starts } = this.features;
    for (let family = 0; family + 1 < starts.length; family++) {
      const [from, to] = [starts[family], starts[family + 1]];
      if (from === to) continue;
      const own = { height: to - from, width, data: weights.data.subarray(from * width, to * width) };
      const products = resize(crossProduct(workspace, own, own), width, size);
      const penalty = sweep.gamma(1 + (own.height * size) / 2, 0.05 + inner(products, precision) / 2);
      penalties.fill(penalty, from, to);
      addScaled(scatter, penalty, products);
    }
    return scatter;
  }
}
