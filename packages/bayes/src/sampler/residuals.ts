import type { Coding } from "@ctxrec/data/internal";
import { combine, evenChunks, groupChunks, type Workspace } from "@ctxrec/kernels";
import { blocksOf } from "@ctxrec/kernels/internal";
import { CLOCK } from "../design/catalogue";
import type { Design } from "../design/design";

/** About what one row costs a pass, in the kernels' operations. */
const ROW_COST = 16;

/** What every block of a chain reads and writes: each row's residual, with its weight in it. */
export class Residuals {
  readonly workspace: Workspace;
  readonly values: Float32Array;
  /** 1 for every row, unless users differ in noise. */
  readonly weights: Float32Array;
  /** Bounds of rows that never part a user's. */
  readonly chunks: number[];
  /** Counts the changes of the weights. */
  weighing = 0;
  precision = 1;

  /** Only one term works at a time, so all share these. `sums` is left zero, and a zero stands before `changes`. */
  readonly sums: Float32Array;
  readonly changes: Float32Array;
  private readonly spare: Float32Array;

  constructor(design: Design, targets: Float32Array) {
    this.workspace = design.workspace;
    this.values = this.workspace.floats(targets);
    this.weights = this.workspace.floats(targets.length).fill(1);
    this.spare = this.workspace.floats(targets.length);
    const mostGroups = Math.max(
      targets.length,
      ...design.catalogue.levels.map(({ values }) => values.length),
      ...CLOCK.map(({ count }) => count),
    );
    this.sums = this.workspace.floats(mostGroups + 32);
    this.changes = this.workspace.floats(mostGroups + 4).subarray(4);
    this.chunks = groupChunks(design.userOffsets, ROW_COST, 0, 16).map((user) => design.userOffsets[user]);
  }

  /** Null while they are all 1, which spares the kernels reading them. */
  get unevenWeights(): Float32Array | null {
    return this.weighing > 0 ? this.weights : null;
  }

  /** A feature times the weights. It lasts until the next call. */
  weighted(feature: Float32Array | null): Float32Array | null {
    if (!feature || this.weighing === 0) return feature ?? this.unevenWeights;
    this.workspace.run("pointwise", blocksOf(feature, 8), { a: feature, b: this.weights, out: this.spare });
    return this.spare;
  }
}

/** Carries residuals to groups, and the groups' changes back, for one coding of the rows. */
export class GroupSums {
  /** Each group's weighted residuals, after `collect`. Its user clears it. */
  readonly sums: Float32Array;
  /** Each group's weights. */
  readonly totals: Float32Array;
  /** What `subtractChanges` takes from the residuals. */
  readonly changes: Float32Array;
  private readonly bounds: number[];
  /** Where chunks could meet in a group, each sums into a lane of its own. */
  private readonly lanes: Float32Array[];
  private readonly stride: number;
  private weighing = -1;

  constructor(
    private readonly residuals: Residuals,
    private readonly coding: Coding,
    byUser: boolean,
    private readonly feature: Float32Array | null = null,
  ) {
    const { workspace, values } = residuals;
    const padded = Math.ceil(coding.count / 16) * 16 + 16;
    this.bounds = byUser
      ? residuals.chunks
      : evenChunks(values.length, ROW_COST, Math.min(8, Math.floor(values.length / padded / 2)));
    this.stride = byUser ? 0 : padded;
    const count = byUser ? 1 : this.bounds.length - 1;

    this.lanes = Array.from({ length: count }, (_, k) =>
      residuals.sums.subarray(k * padded, k * padded + coding.count),
    );
    this.sums = this.lanes[0];
    this.totals = workspace.table(coding.count);
    this.changes = residuals.changes;
  }

  private add(values: Float32Array): void {
    const { workspace } = this.residuals;
    const { sums, stride, feature: factors } = this;
    workspace.run("sumByCode", this.bounds, { codes: this.coding.codes, values, factors, sums, stride });
    for (let k = 1; k < this.lanes.length; k++) {
      combine(workspace, sums, 1, sums, 1, this.lanes[k]);
      combine(workspace, this.lanes[k], 0, sums, 0, sums);
    }
  }

  /** Brings the totals up to date with the weights. */
  weigh(): void {
    const { residuals, sums, totals } = this;
    if (this.weighing === residuals.weighing) return;
    this.weighing = residuals.weighing;
    this.add(residuals.weighted(this.feature) ?? residuals.weights);
    combine(residuals.workspace, totals, 1, sums, 0, sums);
    this.clear();
  }

  collect(): void {
    this.weigh();
    this.add(this.residuals.values);
  }

  clear(): void {
    combine(this.residuals.workspace, this.sums, 0, this.sums, 0, this.sums);
  }

  subtractChanges(): void {
    const { workspace, chunks, values } = this.residuals;
    const factors = this.residuals.weighted(this.feature);
    workspace.run("subtractByCode", chunks, {
      codes: this.coding.codes,
      changes: this.changes,
      factors,
      residuals: values,
    });
  }
}
