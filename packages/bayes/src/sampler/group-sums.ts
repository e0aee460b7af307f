import type { Coding } from "@ctxrec/data/internal";
import { evenChunks, type Workspace } from "@ctxrec/kernels";
import { blocksOf } from "@ctxrec/kernels/internal";
import type { Margin } from "../design/margin";

/** About what one row costs a pass, in the kernels' operations. */
export const ROW_COST = 16;

/** The residuals of one margin's cells, with their weights in them. */
export interface Layer {
  readonly margin: Margin;
  readonly values: Float32Array;
  /** Null while they are all 1, which spares the kernels reading them. */
  readonly weights: Float32Array | null;
  /** Bounds of cells that never part those of one member of the margin's leader. */
  readonly chunks: number[];
}

/** What the groupings of one chain share. */
export interface Shared {
  readonly workspace: Workspace;
  /** Only one term works at a time. It is left zero, and a zero stands before it. */
  readonly sums: Float32Array;
  /** 1 for every row, unless users differ in noise. */
  readonly rowWeights: Float32Array;
  /** Counts the changes of the weights. */
  readonly weighing: number;
}

/** Carries a layer's residuals to groups, and the groups' changes back, for one coding of its cells. */
export class GroupSums {
  /** Each group's weighted residuals, after `collect`. Its user puts the group's change in their place. */
  readonly sums: Float32Array;
  /** Each group's weights. */
  readonly totals: Float32Array;
  private readonly bounds: number[];
  private readonly blocks: number[];
  /** Where chunks could meet in a group, each sums into a lane of its own. */
  private readonly lanes: number;
  private readonly stride: number;
  private weighing = -1;

  /** `isLed` says that each group lies within one member of the margin's leader. */
  constructor(
    private readonly residuals: Shared,
    private readonly layer: Layer,
    private readonly coding: Coding,
    isLed: boolean,
    private readonly feature: Float32Array | null = null,
  ) {
    const { size } = layer.margin;
    const padded = Math.ceil(coding.count / 16) * 16 + 16;
    this.bounds = isLed ? layer.chunks : evenChunks(size, ROW_COST, Math.min(8, Math.floor(size / padded / 2)));
    this.stride = isLed ? 0 : padded;
    this.lanes = isLed ? 1 : this.bounds.length - 1;
    this.sums = residuals.sums.subarray(0, coding.count);
    this.blocks = blocksOf(this.sums, 8 * this.lanes);
    this.totals = residuals.workspace.table(coding.count);
  }

  private add(values: Float32Array, out: Float32Array): void {
    const { workspace } = this.residuals;
    const { sums, stride, lanes, feature: factors } = this;
    workspace.run("sumByCode", this.bounds, { codes: this.coding.codes, values, factors, sums, stride });
    if (lanes > 1 || out !== sums) workspace.run("mergeLanes", this.blocks, { sums, stride, count: lanes, out });
  }

  /** Brings the totals up to date with the weights. */
  weigh(): void {
    const { residuals, feature, totals } = this;
    if (this.weighing === residuals.weighing) return;
    this.weighing = residuals.weighing;
    const { workspace } = residuals;
    const { weights } = this.layer;
    if (!feature || !weights) {
      this.add(feature ?? weights ?? residuals.rowWeights, totals);
      return;
    }
    const free = workspace.mark();
    const out = workspace.floats(feature.length);
    workspace.run("pointwise", blocksOf(feature, 8), { a: feature, b: weights, out });
    this.add(out, totals);
    free();
  }

  collect(out = this.sums): void {
    this.weigh();
    this.add(this.layer.values, out);
  }

  subtractChanges(): void {
    const { chunks, values: residuals, weights } = this.layer;
    const { coding, sums: changes, feature: factors } = this;
    const { workspace } = this.residuals;
    workspace.run("subtractByCode", chunks, { codes: coding.codes, changes, factors, weights, residuals });
    workspace.clear(changes);
  }
}
