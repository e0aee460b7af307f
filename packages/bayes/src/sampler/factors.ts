import { ITEM, USER } from "@ctxrec/data";
import { combine, createMatrix, crossProduct, evenChunks, type Matrix, type Workspace } from "@ctxrec/kernels";
import type { Design } from "../design/design";
import type { FactorPosterior, FactorSide } from "../posterior";
import { inner } from "../square";
import { FactorSampler } from "./factor-side";
import { compress } from "./low-rank";
import type { Residuals } from "./residuals";
import type { SideFeatures } from "./side-features";
import { type Block, partOf, type Sweep } from "./sweep";
import { measuresDoubts, type Vectors } from "./vectors";

/** The stretches of a large set hold about this many numbers, and at least two stretches. */
const KEPT_NUMBERS = 3e6;
const LEAST_RANK = 64;

/**
 * The latent factors, and the posterior mean of their product. Factors rotate between draws, so their own means would
 * not do. Draws are averaged only over stretches too short for that to matter: single sweeps on a small set, and longer
 * ones on a large set, where rotation is slow. The stretches stand side by side and are compressed at the end.
 */
export class Factors implements Block {
  readonly parts = [partOf("factors", [USER, ITEM])];
  readonly contexts: readonly Block[];
  private readonly workspace: Workspace;
  private readonly sides: FactorSampler[];
  /** For each side, what its rows are made of: the context vectors that meet the other side, then its members. */
  private readonly sources: Vectors[][];
  private readonly sums: Matrix[];
  private readonly stretches: Matrix[];
  private readonly stretchCount: number;
  private readonly rank: number;
  private length = 0;
  private readonly variances = [0, 0];
  private measured = 0;

  constructor(design: Design, residuals: Residuals, size: number, sweep: Sweep, side: readonly SideFeatures[]) {
    this.workspace = design.workspace;
    this.sides = [USER, ITEM].map(
      (dimension) => new FactorSampler(design, residuals, size, dimension, side[dimension]),
    );
    this.sides[ITEM].scatterStart(sweep);
    this.contexts = this.sides.flatMap(({ contexts }) => contexts);
    this.sources = this.sides.map((own, k) => [
      ...this.sides[1 - k].contexts.map(({ vectors }) => vectors),
      own.vectors,
    ]);

    const { width } = this.sides[USER].vectors;
    const heights = this.sources.map((sources) => sources.reduce((sum, { draws }) => sum + draws.height, 1));
    const members = heights[USER] + heights[ITEM];
    const kept = sweep.count - sweep.burnIn;
    const affordable = Math.floor(KEPT_NUMBERS / (members * width));
    const shortest = design.data.size > 30_000 ? 5 : 1;
    this.stretchCount = Math.max(1, Math.min(Math.floor(kept / shortest), Math.max(2, affordable)));
    this.rank = Math.min(this.stretchCount * width, Math.max(LEAST_RANK, 2 * width));
    this.sums = heights.map((height) => createMatrix(this.workspace, height, width));
    this.stretches = heights.map((height) => createMatrix(this.workspace, height, this.stretchCount * width));
  }

  draw(sweep: Sweep): void {
    const [users, items] = this.sides;
    users.draw(sweep, items);
    items.draw(sweep, users);
    this.parts[0].variance = inner(users.moments, items.moments);
    this.parts[0].spread = Math.sqrt(users.covariance.spread * items.covariance.spread);
    if (sweep.kept) this.keep(sweep);
    if (!measuresDoubts(sweep)) return;
    this.measured++;
    this.sides.forEach(({ vectors, covariance }, k) => {
      vectors.measureDoubts(this.sides[1 - k].moments);
      this.variances[k] += inner(covariance.matrix, this.sides[1 - k].moments);
    });
  }

  private keep({ index, burnIn, count }: Sweep): void {
    const { workspace, stretchCount } = this;
    const kept = count - burnIn;
    const stretchAt = (sweep: number) => Math.floor(((sweep - burnIn) * stretchCount) / kept);
    this.length++;
    this.sums.forEach(({ data, width, height }, side) => {
      let start = width;
      for (const { draws, means } of this.sources[side]) {
        const sums = data.subarray(start, start + draws.data.length);
        // The items were drawn given the users' draws, so over a short stretch only those pair with the items' means.
        combine(
          workspace,
          sums,
          this.length > 1 ? 1 : 0,
          sums,
          1,
          (side === USER && kept / stretchCount < 4 ? draws : means).data,
        );
        start += sums.length;
      }
      if (stretchAt(index + 1) === stretchAt(index)) return;
      const { data: out, width: outStride } = this.stretches[side];
      const scale = 1 / (side === USER ? kept : this.length);
      const args = { scale, a: data, aStride: width, width, out: out.subarray(stretchAt(index) * width), outStride };
      workspace.run("copyRows", evenChunks(height, width), args);
    });
    if (stretchAt(index + 1) > stretchAt(index)) this.length = 0;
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
    const variance = this.variances[side] / this.measured;
    return { rows, doubts: vectors.summariseDoubts(variance), covariance, variance };
  }

  summarise(sweep: Sweep): FactorPosterior {
    const compressed = compress(this.workspace, this.stretches[USER], this.stretches[ITEM], this.rank, sweep.key());
    return {
      rank: this.rank,
      contexts: this.sides[USER].contexts.map(({ name, vectors }) => ({ name, count: vectors.draws.height })),
      sides: compressed.map((matrix, side) => this.summariseSide(side, matrix)),
    };
  }
}
